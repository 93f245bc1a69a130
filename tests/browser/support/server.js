import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** The folder of the site that ./dev built for this run. */
export const builtSite =
  process.env.SANDTABLE_SITE ?? fileURLToPath(new URL("../../../target/site/test", import.meta.url));

// Never the root, so that an absolute address anywhere in the site fails.
const SUB_PATH = "/games/sandtable/";

/** Milliseconds by which to hold back each part of the app. It shows up tests that do not wait for one. */
const LAG = Number(process.env.PART_LAG ?? 0);

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
};

/** Serves `folder` at `url`, on a free port of 127.0.0.1, as a static host would. */
export async function serveSite(folder = builtSite) {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`No site in ${folder}: ./dev builds it`);
  const folders = new Map([[SUB_PATH, folder]]);

  function fileAt(address) {
    // Parsing resolves every "..", and nothing is decoded afterwards, so the file is inside its folder.
    const path = new URL(address, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const [deepest] = [...folders.keys()].filter((base) => path.startsWith(base)).sort((a, b) => b.length - a.length);
    if (!deepest) throw new Error(`${path} is outside the site`);
    return join(folders.get(deepest), path.slice(deepest.length));
  }

  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(request.url);
      const body = await readFile(file);
      if (LAG && file.includes("split_")) await setTimeout(LAG);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      // Hosts let browsers keep files for a while, and an update has to get past that.
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");

  await listen(0);
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** Serves another folder in place of the site, or at `below` (such as "beta/") inside it. */
    deploy(replacement, below = "") {
      folders.set(SUB_PATH + below, replacement);
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
    /** Comes back at the same address after `stop`. */
    restart: () => listen(port),
  };
}
