import { CHROMIUM, findOrInstallBrowser } from "./browser.ts";
import { buildOrExit, runNode } from "./run.ts";

const browser = findOrInstallBrowser(CHROMIUM);
buildOrExit();

const inNode = runNode(["tools/bootstrap.js", "test/bench/in-node.js"]);
const playwright = ["node_modules/@playwright/test/cli.js", "test", "--config=test/bench/playwright.config.js"];
const inBrowser = runNode(playwright, { CHROME_PATH: browser });
process.exitCode = inNode && inBrowser ? 0 : 1;
