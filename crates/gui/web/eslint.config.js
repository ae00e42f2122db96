// Holds the scripts to the oldest browsers that we support: `browserslist` in package.json. Biome
// does the other lints.

import compat from "eslint-plugin-compat";

const { plugins, rules, languageOptions } = compat.configs["flat/recommended"];

/** The scripts use these only where a browser has them. */
const OPTIONAL = ["navigator.storage", "document.fullscreenElement", "document.exitFullscreen"];

export default [
  { ignores: ["tests", "eslint.config.js"] },
  {
    plugins,
    rules,
    languageOptions: { ...languageOptions, ecmaVersion: 2021 },
    settings: { lintAllEsApis: true, polyfills: OPTIONAL },
  },
  // It tells still older browsers that they are too old.
  { files: ["boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
