import { request } from "./evening.js";

/** Plays by sending the requests that buttons send. The seat must not be the writer's own tab, which hears no echo. */
export class Mover {
  constructor(seat) {
    this.seat = seat;
  }

  /** Gives the new card's id. */
  async open(type, opening, { isPrivate = false } = {}) {
    const [id] = await this.#send({ do: "open", type, opening, private: isPrivate, override: false });
    return id;
  }

  /** `where` is a card's id, "village" or "story". */
  async play(where, type, fields = {}) {
    await this.#send({ do: "move", ...(await this.#place(where)), move: { type, ...fields }, override: false });
  }

  /** The writer answers in turn, so its refusal comes after every write that it had to make. */
  async caughtUp() {
    await request(this.seat, { do: "undo", at: { card: "NoSuchCard000000" }, revision: 0 });
  }

  async #place(where) {
    const isLedger = ["village", "story"].includes(where);
    await this.caughtUp();
    const revision = await this.seat.run(
      ([where, isLedger]) =>
        (isLedger ? game.settings.get(game.system.id, where) : JSON.parse(game.messages.get(where).system.body))
          .revision ?? 0,
      [where, isLedger],
    );
    return { at: isLedger ? { ledger: where } : { card: where }, revision };
  }

  async #send(intent) {
    const result = await request(this.seat, intent);
    if (!result.ok) throw new Error(`${JSON.stringify(intent)} was refused: ${JSON.stringify(result.reason)}`);
    return result.made;
  }
}

/** Seats the GM twice, so that one tab writes and the other can send, and then the players A and B. */
export async function seatMovers(seat, options) {
  const gm = await seat("GM", options);
  const writer = await seat("GM", options);
  const [a, b] = await Promise.all([seat("A", options), seat("B", options)]);
  return { writer, gm, a, b, byGM: new Mover(gm), byA: new Mover(a), byB: new Mover(b) };
}
