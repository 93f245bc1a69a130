// Starts the app, which then replaces the page's placeholder.

/**
 * The build's files have hashed names, which Trunk writes into the page's preloads.
 * @param {string} selector
 */
function preloaded(selector) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;
}

try {
  const app = await import(preloaded("link[rel=modulepreload]"));
  await app.default({ module_or_path: preloaded("link[href$='.wasm']") });
} catch (error) {
  document.getElementById("loading")?.remove();
  document.getElementById("not-loaded")?.removeAttribute("hidden");
  console.error(error);
}

export {};
