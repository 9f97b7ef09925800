/** The names in a pasted list: one to a line or between semicolons, without bullets, numbering or repeats. */
export function namesIn(text: string): string[] {
  const names = text
    .split(/[\r\n\u2028\u2029;]+/)
    .map((entry) => entry.replace(/^\s*(?:[-*+•–—]|\d+[.)])(?:\s+|$)/u, "").trim())
    .filter(Boolean);
  const first = (name: string): number => names.findIndex((other) => other.toLowerCase() === name.toLowerCase());
  return names.filter((name, index) => first(name) === index);
}
