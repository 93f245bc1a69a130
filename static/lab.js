// The worker, for the lab and the veteran. Its first message is the app's own wasm, and each later one a job.

/** The page's content security policy does not reach a worker, so this keeps to its own folder by itself. */
function ownScript() {
  const address = new URL(self.location.href).searchParams.get("script") ?? "";
  if (!/^\.\/[\w-]+\.js$/.test(address)) throw new Error(`${address} is not one of the app's files`);
  return address;
}

/**
 * A build that has been replaced may no longer be there. The page hears of that as an error, and works by itself.
 * @param {WebAssembly.Module} wasm
 * @returns {Promise<typeof import("sandtable-bindings") | undefined>}
 */
async function load(wasm) {
  try {
    const app = await import(ownScript());
    await app.default({ module_or_path: wasm });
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
