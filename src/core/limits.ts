/** Far above real use: they bound what one faulty or hostile client can make the writer store. */
export const LIMITS = {
  nameLength: 200,
  textLength: 2000,
  payloadLength: 32_000,
  /** A scenario's start carries its events and bags, which as JSON can be several times as long as its text. */
  gmPayloadLength: 1_000_000,
  stepsPerCard: 1000,
  requestsPerWindow: 300,
  requestWindowSeconds: 10,
} as const;

export function payloadLimit({ isGM }: { isGM: boolean }): number {
  return isGM ? LIMITS.gmPayloadLength : LIMITS.payloadLength;
}
