import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import { TOO_NEW } from "./tools/too-new.js";

export default [
  { ignores: [".venv*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2025, globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-throw-literal": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/woodwave/web/static/**"],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error", ...TOO_NEW },
  },
  {
    files: ["src/woodwave/web/static/install/service-worker.js"],
    languageOptions: { globals: globals.serviceworker },
  },
  {
    files: ["tests/static/**", "tools/**"],
    languageOptions: { globals: globals.nodeBuiltin },
  },
];
