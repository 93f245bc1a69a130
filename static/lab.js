// The lab's worker. It loads the app's own build, and has it play one game for each message.

const query = new URL(self.location.href).searchParams;

/** @returns {Promise<{ play_in_the_lab(challenge: string, number: number): string }>} */
async function load() {
  const app = await import(query.get("script") ?? "");
  await app.default({ module_or_path: query.get("wasm") });
  return app;
}

const loading = load();

self.addEventListener("message", async (event) => {
  const [challenge, number] = /** @type {MessageEvent<[string, number]>} */ (event).data;
  try {
    self.postMessage((await loading).play_in_the_lab(challenge, number));
  } catch (error) {
    self.postMessage(String(error));
  }
});

export {};
