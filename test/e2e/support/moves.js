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
    await this.#ask({ do: "undo", at: { card: "NoSuchCard000000" }, revision: 0 });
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
    const result = await this.#ask(intent);
    if (!result.ok) throw new Error(`${JSON.stringify(intent)} was refused: ${JSON.stringify(result.reason)}`);
    return result.made;
  }

  #ask(intent) {
    return this.seat.run((intent) => {
      const [id, channel] = [foundry.utils.randomID(), `system.${game.system.id}`];
      const to = () => game.users.activeGM?.getFlag(game.system.id, "writerTab");
      const send = () => game.socket.emit(channel, { kind: "request", id, to: to(), attempt: 0, intent });
      // This tab may not have heard yet that the writer changed.
      const timer = setInterval(send, 3000);
      send();
      return new Promise((resolve) =>
        game.socket.on(channel, (reply) => reply.id === id && reply.result && resolve(reply.result)),
      ).finally(() => clearInterval(timer));
    }, intent);
  }
}

/** Seats the GM twice, so that one tab writes and the other can send, and then the players A and B. */
export async function seatMovers(seat, options) {
  const gm = await seat("GM", options);
  const writer = await seat("GM", options);
  const [a, b] = await Promise.all([seat("A", options), seat("B", options)]);
  return { writer, gm, a, b, byGM: new Mover(gm), byA: new Mover(a), byB: new Mover(b) };
}
