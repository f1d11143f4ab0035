import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/", "my-notebooks/", "book/vendor/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
