// Keeps one whole build of the site, so that it starts with no network. A newer build installs
// beside it and waits until the player asks for it or closes every tab.

/**
 * @typedef {object} Build
 * @property {string} hash Changes whenever any file does.
 * @property {string[]} files Every file of the site, relative to this one.
 * @property {string[]} linked Those of them that the page names.
 */

// scripts/stamp-worker.sh rewrites this declaration, which must stay on one line.
/** @type {Build} */
const BUILD = { hash: "unstamped", files: [], linked: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";
const ROOT = new URL("./", worker.location.href).href;
// Caches belong to the whole origin, which may hold other copies of the site. The closing space
// tells this copy from one in a folder below it.
const CACHE_PREFIX = `sandtable ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.hash;
const ADDRESSES = new Set(BUILD.files.map(addressOf));

/** @param {string} file */
function addressOf(file) {
  return new URL(file, ROOT).href;
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(addressOf(file), { cache: "reload" });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  const body = await response.blob();
  if (file === PAGE) {
    // In mid-deployment a host can serve another build's page, which would never start from this cache.
    const page = await body.text();
    if (!BUILD.linked.every((name) => page.includes(name))) throw new Error(`${file} is from another build`);
  }
  // A copy, because some hosts redirect index.html, and a navigation refuses a redirected response.
  return { file, response: new Response(body, { headers: response.headers }) };
}

/** Stores nothing until everything has arrived. On failure the browser keeps the old worker. */
async function storeBuild() {
  const downloads = await Promise.all(BUILD.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ file, response }) => cache.put(addressOf(file), response)));
}

async function dropOtherBuilds() {
  // One of them belongs to a still newer worker, which will clear up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function respond(address, request) {
  const stored = await caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherBuilds(), worker.clients.claim()]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === ROOT ? addressOf(PAGE) : origin + pathname;
  if (event.request.method === "GET" && ADDRESSES.has(address)) {
    event.respondWith(respond(address, event.request));
  }
});
