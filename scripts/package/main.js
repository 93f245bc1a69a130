// Writes both packages of a built site: node scripts/package/main.js SITE FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withNotices } from "./notices.js";
import { singleFile } from "./single-file.js";
import { siteZip } from "./zip.js";

const [site, folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node scripts/package/main.js SITE FOLDER");
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
const packages = { "sandtable-site.zip": siteZip(site), "sandtable.html": withNotices(singleFile(site), site) };
for (const [name, contents] of Object.entries(packages)) {
  writeFileSync(join(folder, name), contents);
  console.log(`${join(folder, name)} (${Math.round(Buffer.byteLength(contents) / 1000)} KB)`);
}
