import { LIMITS } from "./limits.ts";
import { type Intent, isReply, refused, type Request, type Result } from "./protocol.ts";
import { line } from "./text.ts";

const RETRY_MS = 3000;
const ATTEMPTS = 7;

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
  readonly #appeared = new Set<string>();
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
    if (senderIsGM && isReply(payload)) this.#waiting.get(payload.id)?.(payload.result);
  }

  /**
   * Hears that a card was made. If it is the one a request of ours opened, that request is not sent again: were the
   * log cleared meanwhile, nothing would be left to tell the writer that it is a repeat.
   */
  cardAppeared(id: string): void {
    if (this.#waiting.has(id)) this.#appeared.add(id);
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
      if (this.#appeared.delete(id)) result ??= { ok: true, made: [id] };
    }
    this.#waiting.delete(id);
    return result ?? refused(line("refusal.noAnswer"));
  }
}
