import { Refusal } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import { holderOf } from "../../../core/world.ts";
import { warn } from "../../../foundry/dialogs.ts";
import { openCard } from "../../../foundry/requests.ts";
import { defaultActor, findActor, targetedActors, world } from "../../../foundry/world.ts";
import type { FateOpening } from "../../rules/bag/fate/moves.ts";
import { FATE_PRESETS, FATE_TYPE } from "../../rules/bag/fate/state.ts";
import { listedTokens, readNotation, splitGoal, splitNames } from "../../rules/bag/notation/read.ts";
import type { PoolOpeningRequest } from "../../rules/bag/pool/moves.ts";
import { POOL_TYPE } from "../../rules/bag/pool/state.ts";
import type { ProposedPart } from "../../rules/bag/schemas.ts";
import { ACTOR_TYPES, isEzActor } from "../../rules/state/records.ts";
import { type BuilderOptions, type Command, COMMAND_KINDS, DRAWER_TYPES } from "./command-kinds.ts";

function targetOf(actor: string | undefined): string | undefined {
  return targetedActors().find((target) => isEzActor(target) && target.uuid !== actor)?.uuid;
}

/** Opens the builder for an actor, by default the one that this user plays. */
export async function openBuilder(
  actor = defaultActor(DRAWER_TYPES)?.uuid,
  options: BuilderOptions = {},
): Promise<void> {
  const { Builder } = await import("./builder.ts");
  await Builder.forNewBag(actor, { ...options, opponent: options.opponent ?? targetOf(actor) });
}

function actorNamed(name: string): string | undefined {
  const named = world.actors(ACTOR_TYPES).filter((actor) => actor.name.toLowerCase() === name.toLowerCase());
  return named.find(({ uuid, players }) => players.length || findActor(uuid)?.visible)?.uuid;
}

/**
 * Opens the bag that a command's text describes, and resolves to its card's id. With no pool to read, or one that
 * is refused, the builder opens instead and keeps the text (E45).
 */
export async function runCommand(
  command: Command,
  text = "",
  given = defaultActor(DRAWER_TYPES)?.uuid,
): Promise<string | undefined> {
  const kind = COMMAND_KINDS[command];
  const { names, rest } = kind === "versus" ? splitNames(text) : { rest: text };
  const [actor, opponent] = names?.map(actorNamed) ?? [given, targetOf(given)];
  const [pool, goal] = splitGoal(rest);
  const notation = pool.trim();
  // Only an ordinary conflict has no usual bag to fall back on.
  if (kind === "pool" ? notation : text.trim()) {
    try {
      const { kind: read, recipe } = readNotation(kind === "fate" && !notation ? FATE_PRESETS.luck + rest : rest, kind);
      if (read === "fate") return await openCard<FateOpening>(FATE_TYPE, { goal, groups: listedTokens(recipe) });
      return await openCard<PoolOpeningRequest>(POOL_TYPE, {
        base: recipe.base,
        parts: recipe.parts as ProposedPart[],
        goal,
        actor,
        opponent,
        names,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(error.reason);
    }
  }
  await openBuilder(actor, { kind, goal, notation, opponent });
  return undefined;
}

/** What a `[[/pool Ex+2]]{goal}` button does. */
export function openPrepared(
  command: Command,
  notation: string,
  goal = "",
  actor?: string,
): Promise<string | undefined> {
  return runCommand(command, goal && !splitGoal(notation)[1] ? `${notation} # ${goal}` : notation, actor);
}

/** E24: opens the conflict that breaks a compel. `actor` is for one that is inherited. */
export async function resistCompel(item: string, actor = holderOf(item)): Promise<string | undefined> {
  if (world.item(item))
    return openCard<PoolOpeningRequest>(POOL_TYPE, { base: "extreme", parts: [], actor, resist: item });
  warn(line("ez.state.refusal.traitGone"));
  return undefined;
}
