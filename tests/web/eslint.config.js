// For all the project's JavaScript. Paths are from the top folder, where .ci/web runs eslint.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "max-lines-per-function": ["error", 50],
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**", "tests/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Tests send some of their functions to the page.
  { files: ["tests/**"], languageOptions: { globals: globals.browser } },
];
