import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

/** The bytes of a zip with the site's files at its top, which is where hosts that take a zip look for the page. */
export function siteZip(site) {
  const files = readdirSync(site).filter((name) => !name.startsWith("."));
  return zipSync(Object.fromEntries(files.map((name) => [name, readFileSync(join(site, name))])));
}
