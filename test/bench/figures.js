export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Prints one figure beside its target, and tells whether it holds. */
export function report(measure, figure, holds, target) {
  console.log(`${holds ? "ok  " : "MISS"}  ${measure}: ${figure}${target ? ` (target: ${target})` : ""}`);
  return holds;
}

export function reportRatio(measure, [small, large], unit, most) {
  const digits = unit === "ms" ? 1 : 0;
  const figure = `${small.toFixed(digits)} → ${large.toFixed(digits)} ${unit}, ${(large / small).toFixed(2)} times`;
  return report(measure, figure, large / small <= most, `at most ${most} times`);
}
