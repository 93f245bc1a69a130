/** The script that wasm-bindgen writes for a build. */
declare module "sandtable-bindings" {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
}
