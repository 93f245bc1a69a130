// The lab's worker. It loads the app's own build, and has it play one game for each message.

const query = new URL(self.location.href).searchParams;

/**
 * The page's content security policy does not reach a worker, so this keeps to its own folder by itself.
 * @param {string} parameter
 */
function ownFile(parameter) {
  const address = query.get(parameter) ?? "";
  if (!/^\.\/[\w-]+\.(js|wasm)$/.test(address)) throw new Error(`${address} is not one of the app's files`);
  return address;
}

/** @returns {Promise<{ play_in_the_lab(challenge: string, number: number): string }>} */
async function load() {
  const [script, wasm] = [ownFile("script"), ownFile("wasm")];
  const app = await import(script);
  await app.default({ module_or_path: wasm });
  return app;
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

self.addEventListener("message", async (event) => {
  const [challenge, number] = /** @type {MessageEvent<[string, number]>} */ (event).data;
  try {
    loading ??= load();
    self.postMessage((await loading).play_in_the_lab(challenge, number));
  } catch (error) {
    self.postMessage(String(error));
  }
});

export {};
