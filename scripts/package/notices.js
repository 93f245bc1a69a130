import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The page with the site's notices in it, as plain text that anyone who opens the file in an editor can read. */
export function withNotices(page, site) {
  const notices = readFileSync(join(site, "notices.txt"), "utf8");
  if (/<\/script|<!--/i.test(notices)) throw new Error(`${site}/notices.txt holds markup that would break the page`);
  if (!page.includes("</head>")) throw new Error("The page has no </head>");
  // In the head, since the app clears the body.
  return page.replace("</head>", () => `<script type="text/plain" id="notices">${notices}</script></head>`);
}
