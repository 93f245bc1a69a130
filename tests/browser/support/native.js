import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "./fixtures.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const SANDTABLE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/sandtable");

/** Runs `sandtable simulate`, building it first if need be, and returns its summary. */
export function simulated(args) {
  if (!existsSync(SANDTABLE)) {
    test.setTimeout(900_000);
    execFileSync("cargo", ["build", "--locked", "--bin", "sandtable"], { cwd: ROOT });
  }
  return JSON.parse(execFileSync(SANDTABLE, ["simulate", ...args, "--json"]));
}
