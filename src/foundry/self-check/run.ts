import { line, type Text } from "../../core/text.ts";
import { games } from "../games.ts";
import { sleep } from "../system.ts";
import { expectSame, Finding, need, skip } from "./check.ts";
import { chatChecks } from "./checks/chat.ts";
import { documentChecks } from "./checks/documents.ts";
import { startUpChecks } from "./checks/start-up.ts";
import { windowChecks } from "./checks/windows.ts";
import type { Checks, SelfCheck } from "./contract.ts";
import { leftovers, type Notebook, Scratch } from "./scratch.ts";

/** A check that fails has mostly waited in vain. Once `failures` have cost this much, the rest are not run. */
const SECONDS = { check: 20, clearing: 5, failures: 25 };
const FAULTS_SHOWN = 12;

export interface Outcome {
  id: string;
  verdict: "waiting" | "pass" | "fail" | "notRun";
  detail?: Text;
}

/** Collects what Foundry only logs: errors in hooks and renders, and calls that it has deprecated. */
function watchConsole(): { logged: string[]; stop(this: void): void } {
  const logged: string[] = [];
  const { error, warn } = console;
  const onError = (event: ErrorEvent): unknown => logged.push(event.message);
  const onRejection = (event: PromiseRejectionEvent): unknown => logged.push(String(event.reason));
  console.error = (...parts: unknown[]) => {
    logged.push(parts.join(" "));
    error(...parts);
  };
  console.warn = (...parts: unknown[]) => {
    if (/deprecated/i.test(parts.join())) logged.push(parts.join(" "));
    warn(...parts);
  };
  addEventListener("error", onError);
  addEventListener("unhandledrejection", onRejection);
  return {
    logged,
    stop() {
      Object.assign(console, { error, warn });
      removeEventListener("error", onError);
      removeEventListener("unhandledrejection", onRejection);
    },
  };
}

/** These judge what the other checks left behind, and take no time. */
function closingChecks({ styleFaults }: Notebook, logged: string[]): Checks {
  const few = (all: string[]): string[] => [...new Set(all)].slice(0, FAULTS_SHOWN);
  return {
    styles() {
      if (!styleFaults.size) skip(line("selfCheck.found.nothingDrawn"));
      need("body.theme-*", document.body.matches(".theme-light, .theme-dark"));
      expectSame("getComputedStyle", few([...styleFaults.values()].flat()), []);
    },
    console: () => expectSame("console", few(logged), []),
    cleanUp: () => expectSame("Document#delete", few(leftovers().map(({ uuid }) => uuid)), []),
  };
}

async function attempt(check: Checks[string], scratch: Scratch): Promise<Omit<Outcome, "id">> {
  try {
    await check(scratch);
    return { verdict: "pass" };
  } catch (error) {
    if (error instanceof Finding) return { verdict: error.verdict, detail: error.reason };
    return { verdict: "fail", detail: String(error) };
  }
}

async function runOne(check: Checks[string], notebook: Notebook): Promise<Omit<Outcome, "id">> {
  const scratch = new Scratch(notebook);
  const outcome = await Promise.race([attempt(check, scratch), sleep(SECONDS.check * 1000)]);
  await Promise.race([scratch.clear(), sleep(SECONDS.clearing * 1000)]);
  return outcome ?? { verdict: "fail", detail: line("selfCheck.found.tooSlow", { seconds: SECONDS.check }) };
}

/** Runs every check, one after another, and shows the whole list after each. */
export async function runChecks(show: (outcomes: Outcome[]) => void): Promise<void> {
  const ofGames = (await Promise.all(games.map((each) => each.selfCheck()))) as SelfCheck[];
  const notebook: Notebook = { games: ofGames, styleFaults: new Map() };
  const { logged, stop } = watchConsole();
  const closing = closingChecks(notebook, logged);
  const played = ofGames.map(({ checks }) => checks);
  const checks = [startUpChecks, documentChecks, windowChecks, ...played, chatChecks, closing].flatMap((group) =>
    Object.entries(group).map(([id, check]) => ({ id, check })),
  );
  const outcomes = checks.map(({ id }): Outcome => ({ id, verdict: "waiting" }));
  const late = (): never => skip(line("selfCheck.found.outOfTime"));
  let lost = 0;
  try {
    for (const [i, { id, check }] of checks.entries()) {
      show(outcomes);
      const start = Date.now();
      const outcome = await runOne(lost > SECONDS.failures * 1000 && !(id in closing) ? late : check, notebook);
      if (outcome.verdict === "fail") lost += Date.now() - start;
      outcomes[i] = { id, ...outcome };
    }
  } finally {
    stop();
  }
  show(outcomes);
}
