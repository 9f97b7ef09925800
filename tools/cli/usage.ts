/** The command was typed wrongly, so nothing was tried. */
export class UsageError extends Error {}

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function isUsageError(error: unknown): boolean {
  return error instanceof UsageError || errorCode(error).startsWith("ERR_PARSE_ARGS");
}

export function exitCodeOf(error: unknown): number {
  return isUsageError(error) ? 2 : 1;
}

export function messageOf(error: unknown, helpCommand: string): string {
  // Node follows an unknown option with advice on escaping dashes, which is seldom what went wrong.
  const reason = reasonOf(error).replace(/ To specify a positional argument.*/s, "");
  return isUsageError(error) ? `${reason}\nRun "${helpCommand}" to see the usage.` : reason;
}
