import base, { plainBrowser } from "../../playwright.config.js";

export default {
  ...base,
  testDir: ".",
  testMatch: "*.bench.js",
  outputDir: "../../test-results",
  use: { ...base.use, launchOptions: plainBrowser },
  workers: 1,
  timeout: 900_000,
};
