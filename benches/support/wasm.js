// Just enough of the wasm format to weigh its functions.

const [CODE, DATA, FUNCTION_NAMES] = [10, 11, 1];

class Reader {
  constructor(bytes) {
    this.bytes = bytes;
  }

  take(count) {
    const taken = this.bytes.subarray(0, count);
    this.bytes = this.bytes.subarray(count);
    return taken;
  }

  number() {
    const digits = this.take(this.bytes.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((value, byte) => value * 128 + (byte % 128), 0);
  }

  sized() {
    return this.take(this.number());
  }

  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  sections() {
    const sections = new Map();
    while (this.bytes.length > 0) sections.set(this.number(), this.sized());
    return sections;
  }
}

/** Its own functions, each with its name and body, and its data. */
export function readWasm(bytes) {
  const module = new WebAssembly.Module(bytes);
  const sections = new Reader(bytes.subarray(8)).sections();
  const naming = new Reader(Buffer.from(WebAssembly.Module.customSections(module, "name")[0])).sections();
  const names = new Map(new Reader(naming.get(FUNCTION_NAMES) ?? Buffer.of(0)).list((it) => [it.number(), String(it.sized())]));
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
  const bodies = new Reader(sections.get(CODE) ?? Buffer.of(0)).list((it) => it.sized());
  return {
    functions: bodies.map((body, place) => ({ name: names.get(imported + place) ?? "", body })),
    data: sections.get(DATA) ?? Buffer.of(),
  };
}
