// The worker, for the lab and the veteran. Its first message is the app's own wasm and a game, and each later one a job.

/**
 * A build that has been replaced may no longer be there. The page hears of that as an error, and works by itself.
 * @param {[WebAssembly.Module, string]} message
 */
async function load([wasm, game]) {
  try {
    const app = await import("./sandtable-app.js");
    await app.default({ module_or_path: wasm });
    await app.prepare_for_jobs(game);
    return app;
  } catch (error) {
    reportError(error);
  }
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

self.addEventListener("message", async ({ data }) => {
  if (!loading) return void (loading = load(data));
  try {
    const app = await loading;
    if (app) self.postMessage(app.do_job(data));
  } catch (error) {
    self.postMessage(String(error));
  }
});

export {};
