import { defineConfig } from "@playwright/test";
import { availableParallelism } from "node:os";
import { findBrowser } from "./tools/browser.ts";

// Chromium's own address bar costs each seat more than the system does. This list replaces Playwright's, so it
// also names the features that would call out to the network.
const UNWANTED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"],
  ...["HttpsUpgrades", "LensOverlay", "PaintHolding", "DestroyProfileOnBrowserClose"],
];

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: Math.max(1, Math.floor(availableParallelism() / 2)),
  reporter: "list",
  // Generous, since a test runs several tabs and a lost request is only repeated after some seconds.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu", `--disable-features=${UNWANTED.join()}`] },
  },
});
