// Works the page's own copy of the home screen while the app loads, and then hands over to the app.

/** Marks this page's entry in the history while it is being loaded a second time. */
const RETRYING = "retrying";
/** Long enough for the first screen to be drawn. */
const BEFORE_THE_REST_MS = 1000;

const root = document.documentElement;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
const pasteBox = () => /** @type {HTMLTextAreaElement | null} */ (find(".paste textarea"));

/** A link needs no more than this: it changes the address, and the app starts there. */
function followTheAddress() {
  root.dataset.starting = /^[#/]*$/.test(location.hash) ? "home" : "elsewhere";
}

function hasPlayedHere() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("sandtable.game."));
  } catch {
    return false;
  }
}

/** The games as they are with the switch the other way wait in a template. */
function flipTheSwitch() {
  const [shown, { content }] = [find(".new-games"), /** @type {HTMLTemplateElement} */ (find(".home + template"))];
  shown?.replaceWith(content);
  if (shown) content.append(shown);
  find(".switch > [aria-pressed=true]")?.focus();
}

/**
 * The app's own control of the same name.
 * @param {HTMLElement} control
 */
function twinOf({ tagName, textContent }) {
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.home ${tagName}`)]);
  return controls.find((control) => control.textContent === textContent);
}

/** Returns a function that starts the app, without losing what the player has done or is doing. */
function workTheHomeScreen() {
  const listening = new AbortController();
  const { signal } = listening;
  let [isUmpired, wantsToOpen, pressedUntil] = [false, false, 0];

  function openWhatIsPasted() {
    wantsToOpen = true;
    root.dataset.starting = "elsewhere";
  }

  /** @param {Event} event @param {string} selector */
  const isOn = ({ target }, selector) => target instanceof Element && target.closest(selector);
  /** @param {KeyboardEvent} event */
  const isEnter = ({ key, shiftKey }) => key === "Enter" && !shiftKey;
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (isOn(event, ".paste button")) openWhatIsPasted();
    if (!isOn(event, ".switch > [aria-pressed=false]")) return;
    isUmpired = !isUmpired;
    flipTheSwitch();
  }

  followTheAddress();
  // His own home screen will offer the game that he left, where this copy offers a new one.
  root.toggleAttribute("data-returning", hasPlayedHere());
  addEventListener("hashchange", followTheAddress, { signal });
  document.addEventListener("click", onClick, { signal });
  document.addEventListener("keydown", (event) => {
    if (!isOn(event, ".paste") || !isEnter(event)) return;
    event.preventDefault();
    openWhatIsPasted();
  }, { signal });
  // A click comes a moment after the finger lifts, and a pointer that leaves the window may never lift.
  for (const [kind, wait] of Object.entries({ pointerdown: 2000, pointerup: 100, pointercancel: 0 })) {
    addEventListener(kind, () => (pressedUntil = performance.now() + wait), { signal });
  }

  return async (/** @type {() => void} */ start) => {
    while (performance.now() < pressedUntil) await new Promise((resolve) => setTimeout(resolve, 20));
    const [copy, pasted, scrolled] = [find(".home"), pasteBox()?.value ?? "", scrollY];
    const focused = find(".home :focus");
    listening.abort();
    start();
    if (root.dataset.starting !== "home" && !wantsToOpen) return;

    const drawing = new MutationObserver(() => {
      const box = pasteBox();
      if (copy?.isConnected || !box) return;
      drawing.disconnect();
      box.value = pasted;
      if (isUmpired) find(".switch > [aria-pressed=false]")?.click();
      if (wantsToOpen) find(".paste button")?.click();
      if (focused) twinOf(focused)?.focus({ preventScroll: true });
      scrollTo(0, wantsToOpen ? root.scrollHeight : scrolled);
    });
    drawing.observe(document.body, { childList: true, subtree: true });
  };
}

/** A host may let the browser keep a file for good, even a half-uploaded one. Says whether all came. */
async function fetchAfresh() {
  const files = performance.getEntriesByType("resource").filter(({ name }) => /\.(js|wasm)$/.test(name));
  const fetches = files.map(async ({ name }) => {
    const response = await fetch(name, { cache: "reload" });
    await response.arrayBuffer();
    return response.ok;
  });
  return files.length > 0 && (await Promise.all(fetches).catch(() => [false])).every(Boolean);
}

async function load() {
  find("#not-started")?.remove();
  const isRetry = history.state === RETRYING;
  if (isRetry) history.replaceState(null, "");
  const handOver = workTheHomeScreen();

  try {
    const app = await import("./sandtable-app.js");
    await app.default();
    await app.prepare();
    await handOver(app.start);
    setTimeout(app.fetch_the_rest, BEFORE_THE_REST_MS);
  } catch (error) {
    console.error(error);
    if (!isRetry && (await fetchAfresh())) {
      history.replaceState(RETRYING, "");
      location.reload();
    } else {
      find("#loading")?.remove();
      find("#not-loaded")?.removeAttribute("hidden");
    }
  }
}

void load();

export {};
