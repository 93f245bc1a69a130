// Prints a page as a browser would by default, with no backgrounds, and reads the PDF back.

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { rendered } from "./rendering.js";

/** In points, as is everything here. A home printer cannot reach the last quarter of an inch. */
const UNPRINTABLE = 18;
/** A line's ink, below and above its baseline, as shares of its size. */
const [DESCENT, ASCENT] = [0.2, 0.75];
/** Runs that follow each other on a line touch. */
const TOUCH = 0.5;

const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");

async function runsOn(page) {
  const [, , width, height] = page.view;
  const { items } = await page.getTextContent();
  const runs = items.filter(({ str }) => str.trim()).map(({ str, width, transform: [, , , scale, left, baseline] }) => {
    const size = Math.abs(scale);
    const [bottom, top] = [baseline - DESCENT * size, baseline + ASCENT * size];
    return { text: str, page: page.pageNumber, size, left, right: left + width, bottom, top };
  });
  // Lettering with a halo is drawn twice, and the halo may come in pieces.
  const isWithin = (run, whole) =>
    whole.text.includes(run.text) && Math.abs(run.top - whole.top) < TOUCH && run.left > whole.left - TOUCH && run.right < whole.right + TOUCH;
  const isAHalo = (run, at) => runs.slice(at + 1).some((later) => isWithin(run, later));
  const isOnThePaper = ({ left, right, bottom, top }) => Math.min(left, bottom, width - right, height - top) >= UNPRINTABLE;
  return runs.filter((run, at) => !isAHalo(run, at)).map((run) => ({ ...run, isOnThePaper: isOnThePaper(run) }));
}

/** The number of pages, and every run of text in the order that it was drawn. */
export async function printed(page, format) {
  await rendered(page);
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })) }).promise;
  const runs = [];
  for (let number = 1; number <= pdf.numPages; number++) runs.push(...(await runsOn(await pdf.getPage(number))));
  const pages = pdf.numPages;
  await pdf.destroy();
  return { pages, runs };
}

export function overprinted({ runs }) {
  const overlap = (one, other) =>
    one.page === other.page &&
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > TOUCH &&
    Math.min(one.top, other.top) - Math.max(one.bottom, other.bottom) > TOUCH;
  return runs.flatMap((run, at) => runs.slice(0, at).filter((other) => overlap(run, other)).map((other) => [other.text, run.text]));
}

/** For each text in turn, the runs that print it, after those of the one before. None if it is missing. */
export function find({ runs }, texts) {
  const owners = runs.flatMap((run) => Array(squeezed(run.text).length).fill(run));
  const whole = runs.map((run) => squeezed(run.text)).join("");
  let from = 0;
  return texts.map(squeezed).map((text) => {
    const at = whole.indexOf(text, from);
    if (at < 0) return [];
    from = at + text.length;
    return [...new Set(owners.slice(at, from))];
  });
}
