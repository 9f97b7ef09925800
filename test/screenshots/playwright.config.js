import base from "../../playwright.config.js";

export default { ...base, testDir: ".", testMatch: "manual.js", outputDir: "../../test-results" };
