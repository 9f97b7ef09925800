import { same } from "../../core/json.ts";
import { warn } from "../../foundry/dialogs.ts";
import { onActorChange } from "../../foundry/documents/changes.ts";
import { sendQuietly } from "../../foundry/requests.ts";
import { actorRecord, world } from "../../foundry/world.ts";
import { meetingWarnings, presentHolders, presentSuccessions } from "../rules/village/holders.ts";
import { village } from "../rules/village/state.ts";

/** Long enough for an imported cast to arrive whole, so that its first member does not win every tie. */
const SETTLE_MS = 300;

function settle(): void {
  if (!game.user.isActiveGM) return;
  const { favourite, shunned, successions } = world.ledger(village);
  if (same({ favourite, shunned }, presentHolders(world)) && same(successions, presentSuccessions(world))) return;
  void sendQuietly({
    do: "move",
    at: { ledger: village.name },
    revision: 0,
    move: { type: "settle" },
    override: false,
  });
}

/** A holder keeps a title through a tie (W47), so the village has to hear of each change of holder as it happens. */
export function keepHolders(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = (): void => {
    clearTimeout(timer);
    if (game.user.isGM) timer = setTimeout(settle, SETTLE_MS);
  };
  onActorChange(soon);
  Hooks.once("ready", soon);
}

/**
 * Warns the GM and the werewolf's player when a token puts the werewolf with someone who may not meet it (W46).
 * Other players are not told, since its token may be hidden or disguised.
 */
export function warnOfMeetings(): void {
  Hooks.on("createToken", ({ actor, parent }, _options, userId) => {
    if (!actor || !parent || !(game.user.isGM || userId === game.user.id)) return;
    const placed = actorRecord(actor);
    if (!game.user.isGM && placed.type !== "werewolf") return;
    const present = parent.tokens.contents.flatMap((token) => (token.actor ? [actorRecord(token.actor)] : []));
    const { shunned } = world.ledger(village);
    const concerned = placed.type === "werewolf" ? shunned : shunned.filter((uuid) => uuid === placed.uuid);
    for (const warning of meetingWarnings(present, concerned)) warn(warning);
  });
}
