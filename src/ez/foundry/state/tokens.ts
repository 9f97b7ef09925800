import { searchable } from "../../../core/search.ts";
import { line } from "../../../core/text.ts";
import type { ActorRecord } from "../../../core/world.ts";
import { warn } from "../../../foundry/dialogs.ts";
import type { StoryActor } from "../../../foundry/documents/actor.ts";
import type { TokenKind, TokenMark } from "../../../foundry/game.ts";
import { translate } from "../../../foundry/i18n.ts";
import { iconPath } from "../../../foundry/system.ts";
import { actorRecord } from "../../../foundry/world.ts";
import { type ActorType, DRAWER_TYPES, isOneOf, TOKEN_ROLES } from "../../rules/state/records.ts";
import { sightOf, tokenStatuses } from "../../rules/state/traits.ts";

/** The HUD's statuses are ordinary ones, known by name in any user's language, so a typed one lights its button too. */
const HUD_STATUSES = [
  { id: "dead", icon: "death", names: /^(dead|mort[oa]|martw[ya])$/ },
  { id: "wounded", icon: "wounded", names: /^(wounded|ferit[oa]|rann[ya])$/ },
  { id: "stunned", icon: "stunned", names: /^(stunned|stordit[oa]|ogluszon[ya])$/ },
  { id: "restrained", icon: "restrained", names: /^(restrained|immobilizzat[oa]|unieruchomion[ya])$/ },
  { id: "frightened", icon: "frightened", names: /^(frightened|spaventat[oa]|przerazon[ya])$/ },
];

function hudStatusNamed(name: string): (typeof HUD_STATUSES)[number] | undefined {
  const plain = searchable(name);
  return HUD_STATUSES.find(({ names }) => names.test(plain));
}

function marks(actor: ActorRecord): TokenMark[] {
  return tokenStatuses(actor).map(({ id, name, img }) => {
    const known = hudStatusNamed(name);
    const hasOwnPicture = img !== iconPath("status");
    return { id, name, img: known && !hasOwnPicture ? iconPath(known.icon) : img, statuses: known ? [known.id] : [] };
  });
}

async function setStatus(actor: Actor.Implementation, id: string, isOn: boolean): Promise<void> {
  const held = tokenStatuses(actorRecord(actor)).filter(({ name }) => hudStatusNamed(name)?.id === id);
  if (isOn) {
    const name = translate(line(`token.status.${id}`));
    if (!held.length) await (actor as StoryActor).giveStatus(name, id === "dead" ? "permanent" : "scene");
    return;
  }
  for (const status of held) {
    // It ends, and is not deleted, so that the sheet can bring it back with its notes.
    if (sightOf(status, game.user) === "all") await actor.items.get(status.id)?.update({ system: { ended: true } });
    else warn(line("refusal.gmOnly"));
  }
}

export function tokenKind(type: ActorType): TokenKind {
  const offered = isOneOf(DRAWER_TYPES, type) ? HUD_STATUSES : [];
  const statuses = offered.map(({ id, icon }) => ({ id, img: iconPath(icon) }));
  return { role: TOKEN_ROLES[type], numbers: {}, statuses, marks, setStatus };
}
