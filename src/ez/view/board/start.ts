import { linesFor } from "../../../core/secrets.ts";
import type { Text } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { addressOf, observes } from "../../../core/world.ts";
import { FATE_TYPE, type FateState, fateTitle } from "../../rules/bag/fate/state.ts";
import { titleOf } from "../../rules/bag/pool/labels.ts";
import { POOL_TYPE, type PoolState } from "../../rules/bag/pool/state.ts";
import { presentActors } from "../../rules/state/presence.ts";
import { isSessionNew, type SessionRecap, STORY } from "../../rules/state/story.ts";
import { kindChoices, type PlanView } from "../bag/plan-view.ts";
import { noteParts } from "../state/notes.ts";

interface RecapView extends SessionRecap {
  /** It is the first thing on the board until the new session is under way. */
  isNews: boolean;
}

interface ReadyBag {
  command: string;
  notation: string;
  goal: string;
  /** The UUID of the actor in whose notes it is, and its name. */
  holder: string;
  name: string;
}

export interface IdleView {
  previously: RecapView | undefined;
  kinds: PlanView["kinds"];
  ready: ReadyBag[];
}

/** The bags in the notes of those present, for whoever may read those notes. */
function readyBags({ viewer, world }: ViewContext): ReadyBag[] {
  return presentActors(world).flatMap((actor) => {
    const notes = [observes(viewer, actor) ? actor.system.notes : "", viewer.isGM ? actor.system.gmNotes : ""].join(
      "\n",
    );
    return noteParts(notes).flatMap((part) =>
      "command" in part ? [{ ...part, holder: addressOf(actor), name: actor.name }] : [],
    );
  });
}

/** The middle of the board when no card is shown and no bag is being built. */
export function idleView(context: ViewContext): IdleView {
  const story = context.world.ledger(STORY);
  const recap = story.previously;
  return {
    previously: recap
      ? { ...recap, changes: linesFor(recap.changes, context), isNews: isSessionNew(story) }
      : undefined,
    kinds: kindChoices(),
    ready: readyBags(context),
  };
}

export interface SessionEndView {
  session: number;
  time: number;
  bags: { id: string; title: Text }[];
  fates: { id: string; title: Text }[];
  eventsToCome: number;
}

/** What is still open as a GM is about to end the session. */
export function sessionEndView({ world }: ViewContext): SessionEndView {
  const { session, time, events } = world.ledger(STORY);
  return {
    session,
    time,
    bags: world.openCards(POOL_TYPE).map(({ id, state }) => ({ id, title: titleOf(state as PoolState) })),
    fates: world.openCards(FATE_TYPE).map(({ id, state }) => ({ id, title: fateTitle(state as FateState) })),
    eventsToCome: events.filter(({ at }) => at > time).length,
  };
}

/** One of the three is given. */
export interface StartView {
  idle?: IdleView;
  plan?: PlanView;
  ending?: SessionEndView;
}
