import { same, valueAt } from "../../core/json.ts";
import { expectSame, need, until } from "../../foundry/self-check/check.ts";
import type { SelfCheck } from "../../foundry/self-check/contract.ts";
import { drag, inspectWindow } from "../../foundry/self-check/drawing.ts";
import { ScratchCard } from "../../foundry/self-check/scratch-card.ts";
import type { SampleActor } from "../../foundry/self-check/scratch.ts";
import { openSheet } from "../../foundry/ui/controls.ts";
import { FATE_TYPE } from "../rules/bag/fate/state.ts";
import { POOL_TYPE, type PoolState } from "../rules/bag/pool/state.ts";
import { plain } from "../rules/bag/tokens.ts";
import { ACTOR_TYPES } from "../rules/state/records.ts";

const band = (from: number, to: number): object => ({ from, to, name: `${from}–${to}` });
const track = { type: "track", system: { max: 5, value: 2, bands: [band(0, 1), band(2, 5)] } };
const items = [{ type: "status", system: { scope: "scene" } }, { type: "aspect", system: {} }, track];
const character: SampleActor = { type: "character", system: {}, items: [] };

/** Away from the present place, whose ruin a draw would move and whose statuses a stop would end. */
const bagOf = (actor: string): object => ({ base: "hard", parts: [], actor, elsewhere: true });

export const selfCheck: SelfCheck = {
  actors: ACTOR_TYPES.map((type) => ({ type, system: {}, items })),
  items,
  checks: {
    async ezFields(scratch) {
      const item = await scratch.item(track);
      await item.update({ system: { bands: [band(3, 4)], value: 9 } });
      expectSame("ArrayField", valueAt(item.toObject(), "system.bands"), [band(3, 4)]);
      expectSame("TypeDataModel#_preUpdate", valueAt(item.toObject(), "system.value"), 5);
    },

    async inheriting(scratch) {
      const [heir, source] = [await scratch.actor(character), await scratch.actor({ ...character, type: "faction" })];
      const sheet = await inspectWindow(scratch, "EzActorSheet", () => openSheet(heir));
      const carried = new DataTransfer();
      carried.setData("text/plain", JSON.stringify(source.toDragData()));
      drag("drop", sheet, ".wulfach-ez", carried);
      await until("ActorSheetV2#_onDropActor", () => same(valueAt(heir.toObject(), "system.sources"), [source.uuid]));
    },

    async bag(scratch) {
      const actor = await scratch.actor(character);
      const played = await ScratchCard.open<PoolState>(scratch, POOL_TYPE, bagOf(actor.uuid));
      await played.play({ type: "draw" });
      await played.undo();
      await played.click({ type: "draw" });
      expectSame("PoolState#draws", played.card.state.draws.length, 1);
      await played.play({ type: "use", draw: 0, effect: { kind: "give", target: actor.uuid, text: "Dazed (now)" } });
      const status = need("Actor#items", actor.items.getName("Dazed"));
      await played.play({ type: "stop" });
      expectSame("Item#system.ended", valueAt(status.toObject(), "system.ended"), true);
    },

    async fate(scratch) {
      const groups = [plain("V"), plain("X")].map((token) => ({ token, count: 8 }));
      const played = await ScratchCard.open(scratch, FATE_TYPE, { goal: scratch.name, groups });
      await played.click({ type: "draw", hand: 3 });
      expectSame("Card#open", played.card.open, false);
    },

    async enricher(scratch) {
      const page = Object.assign(document.createElement("div"), { hidden: true });
      scratch.afterwards(() => page.remove());
      page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/pool Tr]]</p>");
      document.body.append(page);
      const button = need("CONFIG.TextEditor.enrichers", page.querySelector<HTMLElement>("[data-wez-command]"));
      await until("CONFIG.TextEditor.enrichers: onRender", () => button.onclick);
    },
  },
};
