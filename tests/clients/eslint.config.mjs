import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target", "**/dist"] },
  js.configs.recommended,
  { files: ["crates/web/assets/**/*.js"], languageOptions: { globals: globals.browser } },
];
