/** The script that wasm-bindgen writes for a build. */
declare module "sandtable-bindings" {
  export default function init(options: { module_or_path: ArrayBuffer | WebAssembly.Module }): Promise<unknown>;
  export function do_job(job: string): string;
}
