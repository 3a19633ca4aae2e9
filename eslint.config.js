import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", ".*/", "generated/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["templates/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/**", "tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
