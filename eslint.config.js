import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(
  globalIgnores(["dist/", "target/", "test-results/"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["static/app/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["static/app/start.js", "static/single-file.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/embedded.js"], languageOptions: { globals: { ...globals.worker, EMBEDDED_FILES: "readonly" } } },
  // Tests and benchmarks run in Node, and hand functions to the page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
);
