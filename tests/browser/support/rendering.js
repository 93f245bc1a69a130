// When it has been busy, Yew puts off the rest of a render with a zero timeout. Until that has run the page is
// half old and half new, for longer the busier the machine is. A screen or a sheet may also be waiting for its
// part of the app.

/** Milliseconds by which to hold back what is put off, as a busy machine would. It shows up tests that race. */
const LAG = Number(process.env.RENDER_LAG ?? 0);

function countWhatIsPutOff(lag) {
  const later = window.setTimeout.bind(window);
  let putOff = 0;
  Object.assign(window, {
    setTimeout(task, delay, ...rest) {
      // A part comes only when it is needed, so that no fetch is cut off by a reload.
      if (task.name === "fetch_the_rest" && !window.fetchesTheRest) return 0;
      const timer = later(task, delay || lag, ...rest);
      if (!delay) {
        putOff++;
        later(() => putOff--, lag);
      }
      return timer;
    },
    async rendered() {
      while (putOff > 0 || document.querySelector("#loading, .fetching")) await new Promise((resolve) => later(resolve));
    },
  });
}

/** Lets `rendered` know when nothing is put off, in a page or in every page of a context. */
export const trackRendering = (scope) => scope.addInitScript(countWhatIsPutOff, LAG);

/** Lets the app fetch the rest of itself unasked, as it does for a player. */
export const fetchTheRest = (scope) => scope.addInitScript(() => (window.fetchesTheRest = true));

export const rendered = (page) => page.evaluate(() => window.rendered());

/** Unlike a click, a key does not wait for a closing sheet to get out of the way, and would go to the sheet. */
export async function pressEnter(control) {
  await rendered(control.page());
  await control.press("Enter");
}

/** Presses each key once the focus has settled, and waits for the last to take effect. */
export async function pressKeys(page, ...keys) {
  await rendered(page);
  for (const key of keys) {
    await page.keyboard.press(key);
    await rendered(page);
  }
}

/** Waits for the last click to take effect first, or the reload could come before what it changed is saved. */
export async function reloadPage(page) {
  await rendered(page);
  await page.reload();
}

/** A new table learns its size in one frame, and is fitted to it by the next. */
export async function laidOut(page) {
  await page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) {
      await window.rendered();
      await new Promise(requestAnimationFrame);
    }
    await window.rendered();
  });
}
