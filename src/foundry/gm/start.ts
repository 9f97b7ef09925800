import type { Host } from "../../core/writer/host.ts";
import { Writer } from "../../core/writer/writer.ts";
import { onActorChange } from "../documents/changes.ts";
import { gameOf, games } from "../games.ts";
import { broadcast, onSocket } from "../requests.ts";
import { reportFault, sleep, SYSTEM_ID } from "../system.ts";
import { welcome } from "../welcome/post.ts";
import { unlinkedActors } from "../world.ts";
import { saveMigrated } from "./save-migrated.ts";
import { store } from "./store.ts";
import { syncTokenMarks } from "../tokens/marks.ts";

const tab = foundry.utils.randomID();

const host: Host = {
  ...store,
  tab,
  isActiveGM: () => game.users.activeGM?.id === game.user.id,
  electedTab: () => game.user.getFlag(SYSTEM_ID, "writerTab"),
  async claim() {
    await game.user.setFlag(SYSTEM_ID, "writerTab", tab);
  },
  async roll(owner, count, faces) {
    const owning = gameOf(owner);
    if (!owning) throw new Error(`No game rolls for ${owner}.`);
    const roll = owning.newRoll(count, faces);
    // A prompt for hand-rolled dice would stop the queue on the GM's screen.
    await roll.evaluate({ allowInteractive: false });
    return { dice: roll.faces, shown: owning.showsDice ? JSON.stringify(roll) : undefined };
  },
  reply: broadcast,
  sleep,
  now: () => Date.now(),
  report: reportFault,
};

export async function startWriter(): Promise<void> {
  const machines = await Promise.all(games.map((each) => each.machines()));
  const writer = new Writer(host, machines.flat(), async () => {
    await saveMigrated();
    // Players may have changed their sheets while no GM was there to mark their tokens.
    for (const { uuid } of [...game.actors, ...unlinkedActors()]) await syncTokenMarks(uuid);
    await welcome(store);
  });
  onSocket((payload, sender) => writer.receive(payload, sender).catch(host.report));
  onActorChange((uuid) => void writer.exclusively(() => syncTokenMarks(uuid)));
  Hooks.on("createChatMessage", ({ id }) => {
    if (id && store.read({ card: id })?.trusted) writer.cardAppeared(id);
  });
  Hooks.on("updateUser", () => void writer.review());
  Hooks.on("userConnected", () => void writer.review());
  await host.claim();
  await writer.review();
}
