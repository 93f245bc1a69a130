import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtSite } from "./server.js";

const STAMP_WORKER = fileURLToPath(new URL("../../../scripts/stamp-worker.sh", import.meta.url));
const HASH = /-[0-9a-f]{8,16}(?=\.|$)/;

/** In the name of every file that `makeNextBuild` renames. */
export const NEXT = "-next";

/** Makes in `folder` what a later release would be, without compiling one: new names and a new worker. */
export function makeNextBuild(folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(builtSite, folder, { recursive: true });
  const index = join(folder, "index.html");
  let page = readFileSync(index, "utf8");
  for (const name of readdirSync(folder).filter((name) => HASH.test(name))) {
    const renamed = name.replace(HASH, `$&${NEXT}`);
    renameSync(join(folder, name), join(folder, renamed));
    page = page.replaceAll(name, renamed);
  }
  writeFileSync(index, page);
  execFileSync("bash", [STAMP_WORKER], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

/** The part of the app that is fetched first. */
export const wasmIn = (folder) => join(folder, readdirSync(folder).find((name) => name.startsWith("app-")), "sandtable-app_bg.wasm");

/** As an upload that is still going on leaves it. */
export const cutShort = (file) => truncateSync(file, statSync(file).size >> 1);
