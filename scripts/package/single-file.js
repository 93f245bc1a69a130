// Folds a built site into one page that needs no other file and no network.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const STARTER = fileURLToPath(new URL("../../static/start-single-file.js", import.meta.url));
const WORKER = fileURLToPath(new URL("../../static/worker-single-file.js", import.meta.url));

/** Every tag of the site's page that refers to another file. */
const REFERENCES = /\s*(<link\b[^>]*>|<script\b[^>]*><\/script>|<meta [^>]*(og:image|twitter:card)[^>]*>)/g;

function theOnlyFile(site, pattern) {
  const names = readdirSync(site).filter((name) => pattern.test(name));
  if (names.length !== 1) throw new Error(`${site} has ${names.length} files like ${pattern}, and should have one`);
  return resolve(site, names[0]);
}

function replaced(page, pattern, replacement) {
  if (!pattern.test(page)) throw new Error(`The site's page has nothing like ${pattern}`);
  // As a function, so that a "$" in the replacement means nothing.
  return page.replace(pattern, () => replacement);
}

/** esbuild escapes whatever would end an inline script or style early. */
function minified(options) {
  return buildSync({ ...options, minify: true, write: false }).outputFiles[0].text;
}

function policyFor(script, style) {
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "style-src-attr 'unsafe-inline'",
    "img-src data: blob:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** The text of the page, from the folder of a built site. */
export function singleFile(site) {
  const alias = { "sandtable-bindings": theOnlyFile(site, /^sandtable-app.*\.js$/) };
  const script = minified({ entryPoints: [STARTER], alias, bundle: true, format: "esm" });
  // A page that is opened from disk cannot start a module as a worker.
  const worker = minified({ entryPoints: [WORKER], alias, bundle: true, format: "iife", define: { "import.meta.url": '""' } });
  const style = minified({ entryPoints: [theOnlyFile(site, /\.css$/)] });
  const wasm = gzipSync(readFileSync(theOnlyFile(site, /\.wasm$/)), { level: 9 }).toString("base64");
  const icon = readFileSync(join(site, "icon.svg"), "base64");

  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />`;
  // In the head, since the app clears the body.
  const workerTag = `<script type="text/plain" id="worker">${worker}</script>`;
  const endOfHead = `<link rel="icon" href="data:image/svg+xml;base64,${icon}" /><style>${style}</style>${workerTag}</head>`;
  // Last, so that the placeholder shows while the browser reads them.
  const endOfBody = `<script type="text/plain" id="wasm">${wasm}</script><script type="module">${script}</script></body>`;

  let page = readFileSync(join(site, "index.html"), "utf8").replace(REFERENCES, "");
  page = replaced(page, /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, policy);
  page = replaced(page, /<\/body>/, endOfBody);
  return replaced(page, /<\/head>/, endOfHead);
}
