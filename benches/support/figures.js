export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const verdict = (isMet) => (isMet ? "met" : "missed");

/** Prints a name and some right-aligned cells. */
export function row(name, ...cells) {
  console.log(`  ${name.padEnd(22)}${cells.map((cell) => String(cell).padStart(11)).join("")}`);
}
