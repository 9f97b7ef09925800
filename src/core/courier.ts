import { isRecord } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { type Intent, refused, type Reply, type Request, type Result } from "./protocol.ts";
import { line } from "./text.ts";

export const RETRY_MS = 4000;
const ATTEMPTS = 5;

export interface CourierPort {
  /** The elected tab of the active GM ("" until one has claimed the job), or nothing with no GM logged in. */
  writerTab(): string | undefined;
  send(request: Request): void;
  newId(): string;
  sleep(ms: number): Promise<void>;
}

/** Takes a client's intents to the writer, and asks again under the same id until it hears back. */
export class Courier {
  readonly #port: CourierPort;
  readonly #waiting = new Map<string, (result: Result) => void>();
  readonly #underWay = new Map<string, Promise<Result>>();

  constructor(port: CourierPort) {
    this.#port = port;
  }

  /** The same intent sent again before its answer, as by a double click, is the same request. */
  send(intent: Intent): Promise<Result> {
    const key = JSON.stringify(intent);
    if (key.length > LIMITS.payloadLength) return Promise.resolve(refused(line("refusal.oversized")));
    const result = this.#underWay.get(key) ?? this.#deliver(intent).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, result);
    return result;
  }

  /** Hears a payload from the socket. Only a GM can answer a request. */
  receive(payload: unknown, senderIsGM: boolean): void {
    if (!senderIsGM || !isRecord(payload) || payload.kind !== "reply") return;
    const { id, result } = payload as Partial<Reply>;
    if (id && result) this.#waiting.get(id)?.(result);
  }

  async #deliver(intent: Intent): Promise<Result> {
    if (this.#port.writerTab() === undefined) return refused(line("refusal.noGM"));
    const id = this.#port.newId();
    const answer = new Promise<Result>((resolve) => this.#waiting.set(id, resolve));
    let result: Result | void = undefined;
    for (let attempt = 0; attempt < ATTEMPTS && !result; attempt += 1) {
      const to = this.#port.writerTab();
      // A GM who is away in mid-request is most often reloading, so the wait goes on.
      if (to !== undefined) this.#port.send({ kind: "request", id, to, attempt, intent });
      result = await Promise.race([answer, this.#port.sleep(RETRY_MS)]);
    }
    this.#waiting.delete(id);
    return result ?? refused(line("refusal.noAnswer"));
  }
}
