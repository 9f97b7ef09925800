import { simulate } from "./simulate.ts";

// npm run simulate -- [schedules] [first seed]
const [count = 100_000, first = 1] = process.argv.slice(2).map(Number);
if (![count, first].every((number) => Number.isInteger(number) && number > 0)) {
  console.error("Usage: npm run simulate -- [schedules] [first seed], both whole numbers above 0");
  process.exit(2);
}
const { acknowledged, faults, failures } = await simulate(count, { first });
console.table(Object.entries(faults).map(([fault, schedules]) => ({ fault, schedules })));
for (const failure of failures.slice(0, 20)) console.error(failure);
console.log(`${count} schedules, ${acknowledged} acknowledged moves, ${failures.length} schedules with a problem`);
process.exitCode = failures.length ? 1 : 0;
