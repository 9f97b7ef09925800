import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runNode } from "./run.ts";

const VARIABLES = ["CHROME_PATH", "CHROME_BIN", "CHROMIUM_PATH"];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** The browser named in the environment, else one on PATH, else Playwright's own. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const onPath = (command: string): string[] =>
    (env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
  const variable = VARIABLES.find((name) => env[name]);
  if (!variable) return [...COMMANDS.flatMap(onPath), chromium.executablePath()].find((file) => existsSync(file));
  const named = env[variable] ?? "";
  const found = [named, ...onPath(named)].find((file) => existsSync(file));
  if (!found) throw new Error(`${variable} names the browser "${named}", which does not exist.`);
  return found;
}

function isRootOnDebian(): boolean {
  // Ubuntu's package only points to a snap, which a container cannot run.
  return (
    process.getuid?.() === 0 &&
    existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))
  );
}

export function findOrInstallBrowser(): string {
  if (!findBrowser() && isRootOnDebian()) {
    console.log("No browser found. Installing Debian's chromium for the browser tests…");
    const command = "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core";
    spawnSync(command, { stdio: "inherit", shell: true, env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (!findBrowser()) {
    console.log("No browser found. Installing Playwright's Chromium for the browser tests…");
    runNode(["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"]);
  }
  const browser = findBrowser();
  if (!browser)
    throw new Error("No browser could be installed. Install Chrome or Chromium, and set CHROME_PATH to it.");
  return browser;
}
