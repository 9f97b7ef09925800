/** Virtual time: events run in order, and every promise that one sets off settles before the next. */
export class Clock {
  now = 0;
  #events = [];

  at(time, run) {
    const after = this.#events.findLastIndex((event) => event.time <= time);
    this.#events.splice(after + 1, 0, { time, run });
  }

  after(delay, run) {
    this.at(this.now + delay, run);
  }

  async runOut() {
    for (let event; (event = this.#events.shift());) {
      this.now = Math.max(this.now, event.time);
      event.run();
      await new Promise(setImmediate);
    }
  }
}
