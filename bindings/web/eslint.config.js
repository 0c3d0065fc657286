import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/dist", "**/target"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["bindings/web/**/*.js", "tests/**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["src/render/html/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
