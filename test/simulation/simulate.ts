import { runSchedule } from "./schedule.ts";

/** Runs seeds `first` to `first + count - 1`, and sums up. */
export async function simulate(count, { first = 1, tamper } = {}) {
  const summary = { acknowledged: 0, faults: {}, failures: [] };
  for (let seed = first; seed < first + count; seed += 1) {
    const { problems, faults, acknowledged } = await runSchedule(seed, tamper);
    summary.acknowledged += acknowledged;
    for (const fault of faults) summary.faults[fault] = (summary.faults[fault] ?? 0) + 1;
    if (problems.length) summary.failures.push(`seed ${seed}: ${problems.join("; ")}`);
  }
  return summary;
}
