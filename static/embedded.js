// The single-file package fetches nothing: the wasm files are in its script.

/** @type {Record<string, string>} Each by its name, gzipped and in base64. */
// @ts-expect-error scripts/package/single-file.js defines it.
const files = EMBEDDED_FILES;

/** @param {URL} address */
export async function fetch({ pathname }) {
  const letters = atob(files[pathname.slice(1)]);
  const gzipped = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) gzipped[index] = letters.charCodeAt(index);
  const unpacking = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacking, { headers: { "Content-Type": "application/wasm" } });
}
