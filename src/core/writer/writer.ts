import type { Card } from "../card.ts";
import { isFromNewerFormat } from "../format.ts";
import { LIMITS } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { isReply, refused, type Result } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { line } from "../text.ts";
import type { Viewer } from "../world.ts";
import { finishEffects, receiptOn } from "./apply.ts";
import { decide, type Job, placeOf } from "./decide.ts";
import type { Host } from "./host.ts";
import { Queue } from "./queue.ts";
import { Repeats } from "./repeats.ts";
import { isAddressed, RateLimit, readIntent } from "./request.ts";

/** How long a new writer lets the last one's writes land before it reads anything. */
const HANDOVER_MS = 1000;
/** How long the elected tab has to answer a repeated request before another tab of that GM takes over. */
const SILENCE_MS = 1500;
/** How long one job may hold up the rest. A write made as the connection drops may never be answered. */
const STALL_MS = 10_000;
/** A receipt is its actor's owner's to write, and a wild one must not carry sequence numbers out of range. */
const HIGHEST_RECEIPT = 2 ** 32;

function success({ id, intent }: Job, card: Card): Result {
  if (intent.do === "open") return { ok: true, made: [id] };
  const effects = card.steps.at(-1)?.request === id ? card.effects : [];
  return { ok: true, made: effects.flatMap((effect) => (effect.kind === "createActor" ? [effect.id] : [])) };
}

/** Runs in every GM tab. Only the elected tab of the active GM writes, and only from inside its queue. */
export class Writer {
  readonly #host: Host;
  readonly #machines: readonly Machine[];
  readonly #catchUp: (() => Promise<void>) | undefined;
  readonly #repeats = new Repeats();
  readonly #rate = new RateLimit();
  #queue = new Queue();
  /** When the job that is running began. */
  #job: { since: number } | undefined;
  /**
   * A term lasts from this tab's taking over until it stops being the writer. Each has an object of its own, so
   * that work begun in one term can tell that it has ended, and stop without answering.
   */
  #term: object | undefined;
  #sequence = 0;
  #repliesHeard = 0;
  #unfinished: Card | undefined;

  /** `catchUp` runs in the queue each time this tab takes over, before it writes anything else. */
  constructor(host: Host, machines: readonly Machine[], catchUp?: () => Promise<void>) {
    this.#catchUp = catchUp;
    this.#host = host;
    this.#machines = machines;
  }

  /** Call whenever a user connects, leaves or changes. Resolves once a writer that took over has caught up. */
  async review(): Promise<void> {
    const host = this.#host;
    if (!host.isActiveGM() || host.electedTab() !== host.tab) this.#term = undefined;
    else if (!this.#term) {
      const term = (this.#term = {});
      await this.#queue.add(() => this.#takeOver(term)).catch(host.report);
    }
  }

  /** Runs other work on stored data, in the queue and only in the writer's tab. */
  async exclusively(work: () => Promise<void>): Promise<void> {
    const term = this.#term;
    if (!term) return;
    await this.#enqueue(term, work).catch(this.#host.report);
  }

  /** Hears a payload from the socket. `sender` is the user whom the server named, never one that the payload names. */
  async receive(payload: unknown, sender: Viewer): Promise<void> {
    const host = this.#host;
    // Whichever tab writes next must give a repeated request the answer that this one had.
    if (sender.isGM && isReply(payload)) {
      this.#repeats.remember(payload.id, payload.result);
      this.#repliesHeard += 1;
    }
    if (!isAddressed(payload) || !host.isActiveGM()) return;
    const { id, to, attempt } = payload;
    if (!this.#rate.allows(sender.id, host.now())) {
      const limits = { limit: LIMITS.requestsPerWindow, seconds: LIMITS.requestWindowSeconds };
      if (this.#term) host.reply({ kind: "reply", id, result: refused(line("refusal.tooFast", limits)) });
      return;
    }
    // A request meant for another tab is dropped: if its sender still waits, it will come again.
    if (to !== host.tab && !(attempt > 0 && (await this.#replaceIfGone(to)))) return;
    this.#abandonIfStalled();
    void this.review();
    const term = this.#term;
    if (!term) return;
    await this.#enqueue(term, async () => {
      const result = this.#repeats.answerTo(id) ?? (await this.#answer(id, payload, sender, term));
      if (!result || !this.#holds(term)) return;
      this.#repeats.remember(id, result);
      host.reply({ kind: "reply", id, result });
    });
  }

  /** Hears that a card was made. A reply can be lost and the log cleared, and its request must still be a repeat. */
  cardAppeared(id: string): void {
    this.#repeats.remember(id, { ok: true, made: [id] });
  }

  #enqueue(term: object, work: () => Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      if (!this.#holds(term)) return;
      const job = (this.#job = { since: this.#host.now() });
      await work().finally(() => {
        if (this.#job === job) this.#job = undefined;
      });
    });
  }

  /** Ends the term, so that this tab takes over from itself as it would from one that had closed. */
  #abandonIfStalled(): void {
    if (!this.#job || this.#host.now() - this.#job.since < STALL_MS) return;
    this.#queue = new Queue();
    this.#job = undefined;
    this.#term = undefined;
  }

  /** Foundry does not say when one of a user's tabs closes. A repeated request, and then silence, is the sign. */
  async #replaceIfGone(tab: string): Promise<boolean> {
    const host = this.#host;
    const isElected = (): boolean => host.isActiveGM() && (host.electedTab() ?? "") === tab;
    if (!isElected()) return false;
    const heard = this.#repliesHeard;
    await host.sleep(SILENCE_MS);
    if (isElected() && heard === this.#repliesHeard) await host.claim();
    return host.electedTab() === host.tab;
  }

  #holds(term: object): boolean {
    return this.#term === term && this.#host.isActiveGM() && this.#host.electedTab() === this.#host.tab;
  }

  async #takeOver(term: object): Promise<void> {
    await this.#host.sleep(HANDOVER_MS);
    const latest = this.#host.latest();
    this.#sequence = Math.max(this.#sequence, latest?.sequence ?? 0);
    this.#unfinished = undefined;
    if (this.#holds(term)) await this.#catchUp?.().catch(this.#host.report);
    if (latest && !isFromNewerFormat(latest)) await this.#finishAgain(latest, term);
  }

  async #answer(id: string, payload: unknown, sender: Viewer, term: object): Promise<Result | undefined> {
    try {
      return await this.#perform({ id, intent: readIntent(payload), sender }, term);
    } catch (error) {
      if (error instanceof Refusal) return refused(error.reason, error.overridable);
      this.#host.report(error);
      return refused(line("refusal.failed"));
    }
  }

  async #perform(job: Job, term: object): Promise<Result | undefined> {
    const host = this.#host;
    // Effects that failed get one more try; after that they would only hold up every other card.
    if (this.#unfinished) await this.#finishAgain(this.#unfinished, term);
    this.#unfinished = undefined;

    const place = placeOf(job);
    const stored = host.read(place);
    if (stored?.trusted && this.#repeats.isOn(stored.card, job.id)) return success(job, stored.card);
    if (stored && job.intent.do === "open") return refused(line("refusal.malformed", { part: "id" }));

    const decided = await decide(host, this.#machines, job);
    if (!this.#holds(term)) return undefined;
    const card = { ...decided, sequence: this.#nextSequence(decided) };
    await this.#store(job, card);
    return (await this.#finish(card, term)) ? success(job, card) : refused(line("refusal.unfinished"));
  }

  async #store(job: Job, card: Card): Promise<void> {
    const host = this.#host;
    const { id, intent } = job;
    try {
      if (intent.do === "open") await host.create({ kind: "createCard", id, type: intent.type, card }, 0);
      else await host.write(intent.at, card);
    } catch (error) {
      // Whatever hears of a write can throw after it was stored, and then the move stands.
      if (host.read(placeOf(job))?.card.steps.at(-1)?.request !== id) throw error;
      host.report(error);
    }
  }

  /**
   * A change is skipped where the receipt is as high as its card's number. The cards that left those receipts may
   * have been cleared from the log, so the number is also taken from the documents that this card will change.
   */
  #nextSequence({ effects }: Card): number {
    const host = this.#host;
    const receipts = effects.map((effect) => (effect.kind === "change" ? receiptOn(host.world, effect.uuid) : 0));
    const receipt = Math.min(Math.max(0, ...receipts), HIGHEST_RECEIPT);
    this.#sequence = Math.max(this.#sequence, host.deletedUpTo(), receipt) + 1;
    return this.#sequence;
  }

  #finishAgain(card: Card, term: object): Promise<boolean> {
    return this.#finish(card, term, () => this.#host.sleep(HANDOVER_MS));
  }

  async #finish(card: Card, term: object, pause?: () => Promise<void>): Promise<boolean> {
    const failures = await finishEffects(this.#host, card, () => this.#holds(term), pause);
    for (const failure of failures) this.#host.report(failure);
    // A write that was given up on may land after this tab has taken over again, which then owes it its effects.
    if (failures.length || !this.#holds(term)) this.#unfinished = card;
    return !failures.length;
  }
}
