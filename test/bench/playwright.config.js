import base from "../../playwright.config.js";

export default {
  ...base,
  testDir: ".",
  testMatch: "*.bench.js",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 900_000,
};
