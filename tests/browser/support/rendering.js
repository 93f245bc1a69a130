// When it has been busy, Yew puts off the rest of a render with a zero timeout. Until that has run the page is
// half old and half new, for longer the busier the machine is.

/** An init script, which lets `rendered` know when nothing is put off. */
export function trackRendering() {
  const later = window.setTimeout.bind(window);
  let putOff = 0;
  Object.assign(window, {
    setTimeout(task, delay, ...rest) {
      const timer = later(task, delay, ...rest);
      if (!delay) {
        putOff++;
        later(() => putOff--);
      }
      return timer;
    },
    async rendered() {
      while (putOff > 0) await new Promise((resolve) => later(resolve));
    },
  });
}

export const rendered = (page) => page.evaluate(() => window.rendered());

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
