import { median } from "./figures.js";

const ROUNDS = 3;
const WARM_UP = 4;
const SAMPLES = 9;
/** A tab is taken to have finished with a click once its page has not changed for so long. */
const QUIET_MS = 200;

/** Clicks from inside the page, and gives the time. */
export function click(seat, selector) {
  return seat.run((selector) => {
    const button = document.querySelector(selector);
    const time = performance.timeOrigin + performance.now();
    button.click();
    return time;
  }, selector);
}

/** From a click until the last of the seats has painted its last change, once `redrawn` has been replaced there. */
export async function timeUntilPainted(seats, clicker, control, redrawn) {
  for (const seat of seats) {
    await seat.run(
      ([redrawn, quietMs]) => {
        const before = document.querySelector(redrawn).outerHTML;
        globalThis.painted = new Promise((resolve) => {
          let timer;
          let time;
          const observer = new MutationObserver(() => {
            // A timer that is set in a frame runs once that frame has been painted.
            requestAnimationFrame(() => setTimeout(() => (time = performance.timeOrigin + performance.now())));
            clearTimeout(timer);
            timer = setTimeout(() => {
              if (document.querySelector(redrawn).outerHTML === before) return;
              observer.disconnect();
              requestAnimationFrame(() => setTimeout(() => resolve(time)));
            }, quietMs);
          });
          observer.observe(document.body, { childList: true, subtree: true });
        });
      },
      [redrawn, QUIET_MS],
    );
  }
  const start = await click(clicker, control);
  const ends = await Promise.all(seats.map((seat) => seat.run(() => globalThis.painted)));
  return Math.max(...ends) - start;
}

export async function sample(once) {
  const times = [];
  for (let i = -WARM_UP; i < SAMPLES; i += 1) times.push(await once(i));
  return times.slice(WARM_UP);
}

/** The two sizes take turns, so that a slow spell of the machine falls on both. */
export async function compare(table, sizes, measure) {
  const times = sizes.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [i, size] of sizes.entries()) times[i].push(...(await measure(table, size)));
  }
  return times.map(median);
}
