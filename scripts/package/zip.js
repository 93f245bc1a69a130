import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

function contentsOf(path) {
  if (!statSync(path).isDirectory()) return readFileSync(path);
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return Object.fromEntries(names.map((name) => [name, contentsOf(join(path, name))]));
}

/** The bytes of a zip with the site's files at its top, which is where hosts that take a zip look for the page. */
export const siteZip = (site) => zipSync(contentsOf(site));
