// Folds a built site into one page that needs no other file and no network.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const source = (file) => fileURLToPath(new URL(`../../static/${file}`, import.meta.url));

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

function scriptOf(app) {
  const packed = (name) => [name, gzipSync(readFileSync(join(app, name)), { level: 9 }).toString("base64")];
  const files = Object.fromEntries(readdirSync(app).filter((name) => name.endsWith(".wasm")).map(packed));
  return minified({
    stdin: { contents: readFileSync(source("single-file.js"), "utf8").replaceAll("./app/", "./"), resolveDir: app },
    bundle: true,
    // A page that is opened from disk cannot start a module as a worker.
    format: "iife",
    inject: [source("embedded.js")],
    banner: { js: `const EMBEDDED_FILES = ${JSON.stringify(files)};` },
    define: { "import.meta.url": '"file:///"' },
    // The bindings name the parts' loader once for each part.
    logOverride: { "duplicate-object-key": "silent" },
  });
}

/** The text of the page, from the folder of a built site. */
export function singleFile(site) {
  const script = scriptOf(theOnlyFile(site, /^app-/));
  const style = minified({ entryPoints: [theOnlyFile(site, /\.css$/)] });
  const inline = (type, picture) => `data:image/${type};base64,${readFileSync(join(site, picture), "base64")}`;
  const pictures = readdirSync(join(site, "home")).map((name) => `<link data-for="home/${name}" href="${inline("webp", `home/${name}`)}" />`);

  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />`;
  const endOfHead = `<link rel="icon" href="${inline("svg+xml", "icon.svg")}" />${pictures.join("")}<style>${style}</style></head>`;
  // Last, so that the placeholder shows while the browser reads it.
  const endOfBody = `<script id="script">${script}</script></body>`;

  let page = readFileSync(join(site, "index.html"), "utf8").replace(REFERENCES, "");
  // The script that would show the page's copy of the home screen comes with the app itself.
  page = replaced(page, /<!-- Written by scripts\/render-home\.js -->[^]*<\/template>/, "");
  page = replaced(page, /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, policy);
  page = replaced(page, /<\/body>/, endOfBody);
  return replaced(page, /<\/head>/, endOfHead);
}
