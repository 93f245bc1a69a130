// The worker of the single-file package. scripts/package/single-file.js bundles it with the build's own bindings.
import init, { do_job } from "sandtable-bindings";

/** @type {Promise<unknown> | undefined} */
let loading;

// As in lab.js, the first message is the wasm and each later one a job.
self.addEventListener("message", async ({ data }) => {
  if (!loading) return void (loading = init({ module_or_path: data }).catch(reportError));
  try {
    if (await loading) self.postMessage(do_job(data));
  } catch (error) {
    self.postMessage(String(error));
  }
});
