import { execFileSync } from "node:child_process";

/** What a command of the native benchmarks prints as JSON. */
export function askTheCore(command) {
  const cargo = ["bench", "--quiet", "--bench", "core", "--", command];
  return JSON.parse(execFileSync("cargo", cargo, { maxBuffer: 2 ** 26, stdio: ["ignore", "pipe", "inherit"] }));
}
