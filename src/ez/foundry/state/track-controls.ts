import { line } from "../../../core/text.ts";
import { Queue } from "../../../core/writer/queue.ts";
import { warn } from "../../../foundry/dialogs.ts";
import { sendQuietly } from "../../../foundry/requests.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { documentAround, type Editable } from "../../../foundry/ui/edits.ts";
import { itemRecord } from "../../../foundry/world.ts";
import { isTraitRecord, type TrackSystem } from "../../rules/state/records.ts";
import { STORY } from "../../rules/state/story.ts";
import { bandsEntered, fit, hasSuccumbed, shapeFault } from "../../rules/state/tracks.ts";
import { sightOf } from "../../rules/state/traits.ts";
import { readBands } from "../../rules/lines/bands.ts";

type Target = (track: TrackSystem) => number;

const up: Target = ({ value }) => value + 1;
const down: Target = ({ value }) => value - 1;
const KEYS = new Map<string, Target>([
  ["ArrowRight", up],
  ["ArrowUp", up],
  ["ArrowLeft", down],
  ["ArrowDown", down],
  ["Home", ({ min }) => min],
  ["End", ({ max }) => max],
]);

const writes = new Queue();

async function write(document: Editable, target: Target): Promise<void> {
  const item = itemRecord(document);
  if (!isTraitRecord(item) || item.type !== "track") return;
  const { system, uuid } = item;
  const [from, to] = [system.value, fit(system, target(system))];
  const isNews = bandsEntered(system, from, to).length > 0 || (hasSuccumbed(system, to) && !hasSuccumbed(system, from));
  if (from === to || !(await document.update({ system: { value: to } }))) return;
  // With no GM online the track still moves; only the announcement is left out.
  if (!isNews || !uuid.match(/^(Actor|Scene)\./)) return;
  const move = { type: "trackMoved", track: uuid, from, to };
  void sendQuietly({ do: "move", at: { ledger: STORY.name }, revision: 0, move, override: false });
}

/** Each change waits for the one before, so that quick presses add up. */
function moveTrack(element: Element, own: Editable, target: Target): Promise<void> {
  const document = documentAround(element, own);
  return writes.add(async () => document && write(document, target));
}

export function trackActions(own: Editable): Actions {
  return {
    stepTrack: ({ element, data }) => moveTrack(element, own, ({ value }) => value + Number(data.by)),
    setTrack: ({ element, data, fields }) => moveTrack(element, own, () => Number(data.value ?? fields.value)),
    resetTrack: ({ element }) => moveTrack(element, own, ({ start }) => start),
    // The ends and the bands are saved together, since moving a border changes two of them at once.
    async shapeTrack({ fields }) {
      const [min, max, start] = [Number(fields.min), Number(fields.max), Number(fields.start)];
      const bands = readBands(String(fields.bands));
      const isOutside = start < min || start > max;
      const fault = Array.isArray(bands)
        ? (shapeFault({ min, max, bands }) ?? (isOutside && line("ez.state.fault.start", { min, max })))
        : bands;
      if (fault) warn(fault);
      return !fault && Boolean(await own.update({ system: { min, max, start, bands } }));
    },
  };
}

export function bindTrackKeys(root: Element, own: Editable): void {
  for (const slider of root.querySelectorAll<HTMLElement>("[role=slider]")) {
    slider.addEventListener("keydown", (event) => {
      const target = KEYS.get(event.key);
      if (!target) return;
      event.preventDefault();
      void moveTrack(slider, own, target);
    });
  }
}

/** Resolves to the new value, or to nothing if this is no track that the user may move. */
export async function stepTrack(document: Item.Implementation, by: number): Promise<number | undefined> {
  const before = itemRecord(document);
  if (!document.isOwner || !isTraitRecord(before) || sightOf(before, game.user) !== "all") return undefined;
  await writes.add(() => write(document, ({ value }) => value + by));
  const after = itemRecord(document);
  return isTraitRecord(after) && after.type === "track" ? after.system.value : undefined;
}
