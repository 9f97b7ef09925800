import type { ViewContext } from "../../../core/view.ts";
import { type ActorRecord, addressOf, owns } from "../../../core/world.ts";
import { type CharacterRecord, isCharacter, isFigure, isLiving, isNpc } from "../../rules/actors.ts";
import { drawInBan } from "../../rules/conflict/joining.ts";
import { type Conflict, participantOf } from "../../rules/conflict/state.ts";
import { asOnBoard, hasMet, isPlayed } from "../../rules/village/presence.ts";
import { castOf, isSamePerson } from "./cast.ts";

export type PlanKind = "conflict" | "act" | "kill" | "join";

/** What a user is about to start in the middle of their board. People are given by their addresses. */
export interface Plan {
  kind: PlanKind;
  /** Who starts it, or joins. With none, it is whoever the user usually plays; a blank is nobody. */
  lead?: string | undefined;
  opponents: string[];
  allies: string[];
  /** The id of the conflict to join. */
  card?: string;
}

/** What a command, a sheet or a card asks to have started. */
export interface Starting extends Pick<Plan, "kind" | "lead" | "card"> {
  goal?: string;
}

/** What the user's own screen adds to a plan. */
export interface PlanContext extends ViewContext {
  /** The address of their selected token or their character. */
  usualActor: string | undefined;
  /** The conflict to join. */
  joined: Conflict | undefined;
}

/** A plan's people as they are now. Whoever has died or been deleted has dropped out. */
export interface Company {
  lead: CharacterRecord | undefined;
  opponents: CharacterRecord[];
  allies: CharacterRecord[];
}

export function mayLead(kind: PlanKind, actor: ActorRecord, { viewer, world, joined }: PlanContext): boolean {
  if (kind === "join") {
    if (!joined || participantOf(joined, actor.uuid)) return false;
    return owns(viewer, actor) || !drawInBan(joined, viewer, world);
  }
  if (!owns(viewer, actor)) return false;
  return kind === "conflict" || isFigure(actor) === (kind === "kill");
}

function mayOppose(kind: PlanKind, actor: ActorRecord): boolean {
  return kind === "conflict" || (kind === "kill" && isNpc(actor));
}

function person(address: string | undefined, { viewer, world }: ViewContext): CharacterRecord | undefined {
  const actor = address ? asOnBoard(world).actor(address) : undefined;
  return isCharacter(actor) && hasMet(viewer, actor, world) ? actor : undefined;
}

/** The user's usual actor, or else the only one on the board that is theirs and could lead. */
function usualLead(kind: PlanKind, context: PlanContext): CharacterRecord | undefined {
  const fits = (actor: CharacterRecord | undefined): boolean =>
    isLiving(actor) && owns(context.viewer, actor) && mayLead(kind, actor, context);
  const usual = person(context.usualActor, context);
  if (fits(usual)) return usual;
  const own = castOf(context).filter(fits);
  const played = own.filter((actor) => isPlayed(actor) && !context.viewer.isGM);
  const [only, another] = played.length ? played : own;
  return another ? undefined : only;
}

function leadOf({ kind, lead }: Plan, context: PlanContext): CharacterRecord | undefined {
  if (lead === "") return undefined;
  const named = person(lead, context);
  return named && mayLead(kind, named, context) ? named : usualLead(kind, context);
}

export function companyOf(plan: Plan, context: PlanContext): Company {
  const people = (addresses: string[]): CharacterRecord[] =>
    addresses.map((address) => person(address, context)).filter(isLiving);
  const opponents = people(plan.opponents).filter((actor) => mayOppose(plan.kind, actor));
  const allies = plan.kind === "conflict" ? people(plan.allies) : [];
  const lead = leadOf(plan, context);
  const isOther = ({ uuid }: ActorRecord): boolean => uuid !== lead?.uuid;
  const against = opponents.filter(isOther);
  return { lead, opponents: plan.kind === "kill" ? against.slice(-1) : against, allies: allies.filter(isOther) };
}

export type Part = "lead" | "opponent" | "ally";

export function partOf(actor: ActorRecord, { lead, opponents, allies }: Company): Part | undefined {
  const isActor = (other: ActorRecord): boolean => isSamePerson(actor, other);
  if (lead && isActor(lead)) return "lead";
  if (opponents.some(isActor)) return "opponent";
  return allies.some(isActor) ? "ally" : undefined;
}

/** The part that a click would give someone who has none. The lead is filled first. */
export function partOnOffer(
  kind: PlanKind,
  actor: ActorRecord,
  company: Company,
  context: PlanContext,
): Part | undefined {
  const couldLead = mayLead(kind, actor, context);
  if (couldLead && !company.lead) return "lead";
  if (mayOppose(kind, actor)) return "opponent";
  return couldLead ? "lead" : undefined;
}

function withPart(plan: Plan, company: Company, actor: ActorRecord, part: Part | undefined): Plan {
  const others = (people: ActorRecord[]): string[] => people.filter(({ uuid }) => uuid !== actor.uuid).map(addressOf);
  const lead = company.lead && company.lead.uuid !== actor.uuid ? addressOf(company.lead) : "";
  const changed = { ...plan, lead, opponents: others(company.opponents), allies: others(company.allies) };
  if (part === "lead") changed.lead = addressOf(actor);
  if (part === "opponent") changed.opponents.push(addressOf(actor));
  if (part === "ally") changed.allies.push(addressOf(actor));
  return changed;
}

/** A click on someone gives them a part, or takes away the one that they have. */
export function afterChoosing(plan: Plan, address: string, context: PlanContext): Plan {
  const actor = person(address, context);
  if (!actor) return plan;
  const company = companyOf(plan, context);
  if (partOf(actor, company)) return withPart(plan, company, actor, undefined);
  const part = partOnOffer(plan.kind, actor, company, context);
  return part ? withPart(plan, company, actor, part) : plan;
}

/** Makes an opponent an ally, and an ally an opponent. */
export function afterChangingSides(plan: Plan, address: string, context: PlanContext): Plan {
  const actor = person(address, context);
  if (!actor) return plan;
  const company = companyOf(plan, context);
  return withPart(plan, company, actor, partOf(actor, company) === "ally" ? "opponent" : "ally");
}
