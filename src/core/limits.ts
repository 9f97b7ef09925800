/** Far above real use: they bound what one faulty or hostile client can make the writer store. */
export const LIMITS = {
  nameLength: 200,
  textLength: 2000,
  payloadLength: 32_000,
  stepsPerCard: 1000,
  requestsPerWindow: 300,
  requestWindowSeconds: 10,
} as const;
