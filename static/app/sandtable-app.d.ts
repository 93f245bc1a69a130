// The script that wasm-bindgen writes beside these for a build.

export default function init(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function prepare(): Promise<void>;
export function start(): void;
export function fetch_the_rest(): Promise<void>;
export function prepare_for_jobs(game: string): Promise<void>;
export function do_job(job: string): string;
