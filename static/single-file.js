// The one script of the single-file package, in the page and in its worker. scripts/package/single-file.js
// bundles it with the app's own scripts, whose `fetch` becomes the one in embedded.js.

if (self.document) {
  // The app clears the body, and later reads this script to make the worker.
  if (document.currentScript) document.head.append(document.currentScript);
  void import("./app/start.js");
} else {
  void import("./app/worker.js");
}

export {};
