// Where the wasm's bytes go: each part's functions, grouped by the source that their names give.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { row, sum } from "./support/figures.js";
import { readWasm } from "./support/wasm.js";

const WHOLE = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/small/sandtable-app.wasm");
const ROWS = 20;

/** A mangled name spells a path as `9sandtable5games`, or within a type as `sandtable..games`. */
function sourceOf(name) {
  if (/serde/.test(name)) return /eserializ|\.\.de\.\.|2de\d/.test(name) ? "serde, reading" : "serde, writing";
  const [, app, dotted, length, rest] = name.match(/sandtable(_app)?(?:\.\.(\w+)|(\d+)(\w+))/) ?? [];
  if (dotted || rest) return `${app ? "app" : "library"}: ${dotted ?? rest.slice(0, length)}`;
  if (/yew/.test(name)) return "Yew, with the views";
  if (/core(\.\.|4)iter/.test(name)) return "iterators";
  return /drop_in_place/.test(name) ? "dropping" : "other crates and std";
}

const kilobytes = (pieces) => gzipSync(Buffer.concat(pieces), { level: 9 }).length / 1000;

function bySource(files) {
  const groups = new Map();
  for (const { functions, data } of files.map((file) => readWasm(readFileSync(file)))) {
    for (const [source, bytes] of [["data, with prose", data], ...functions.map(({ name, body }) => [sourceOf(name), body])]) {
      if (!groups.has(source)) groups.set(source, []);
      groups.get(source).push(bytes);
    }
  }
  return new Map(Array.from(groups, ([source, pieces]) => [source, kilobytes(pieces)]));
}

// Split again, since the site's own files have lost their names.
const folder = mkdtempSync(join(tmpdir(), "sandtable-bytes-"));
execFileSync("wasm-split-cli", [WHOLE, folder]);
const named = (pattern) => readdirSync(folder).filter((name) => pattern.test(name)).map((name) => join(folder, name));
const columns = Object.entries({
  first: named(/^main\./),
  "main game": named(/^split_house_clearing\./),
  "all games": named(/^split_(?!extras)/),
  extras: named(/^split_extras\./),
  shared: named(/^chunk_/),
}).map(([heading, files]) => ({ heading, weights: bySource(files) }));
rmSync(folder, { recursive: true });

const cells = (weigh) => columns.map(({ weights }) => weigh(weights).toFixed(0));
const onTheWay = (source) => sum(columns.slice(0, 2).map(({ weights }) => weights.get(source) ?? 0));
const sources = [...new Set(columns.flatMap(({ weights }) => [...weights.keys()]))].sort((a, b) => onTheWay(b) - onTheWay(a));

console.log("\nWhere the wasm's bytes go, in kB before wasm-opt, gzipped group by group");
row("", ...columns.map(({ heading }) => heading));
for (const source of sources.slice(0, ROWS)) row(source, ...cells((weights) => weights.get(source) ?? 0));
row("the others", ...cells((weights) => sum(sources.slice(ROWS).map((source) => weights.get(source) ?? 0))));
row("in all", ...cells((weights) => sum([...weights.values()])));
