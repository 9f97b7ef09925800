import { ANNA, BRUNO, GM } from "../support/session.ts";
import { seededRandom } from "../support/random.ts";
import { Clock } from "./clock.ts";
import { Replica } from "./replica.ts";
import { Server } from "./server.ts";
import { Tab } from "./tab.ts";

export const GM2 = { id: "gm2", name: "GM2", isGM: true };

/** A server with one of the games in `./games`, and the tabs that are opened on it. */
export class Network {
  clock = new Clock();

  /** `slowest` is the longest that a message may take each way. */
  constructor(game, { seed = 1, slowest = 50, tamper } = {}) {
    this.game = game;
    this.tamper = tamper;
    this.random = seededRandom(seed);
    this.store = new Replica(game.defaults);
    this.store.users = [GM, GM2, ANNA, BRUNO];
    for (const [id, actor] of Object.entries(game.cast)) this.store.putActor(`Actor.${id}`, actor);
    this.server = new Server(this.store, this.clock, this.random, this.random() * slowest);
  }

  open(user) {
    return new Tab(this.server, user, this.game.machines, this.tamper);
  }
}
