import type { ChronicleEntry } from "../../../core/chronicle.ts";
import { line } from "../../../core/text.ts";
import type { Ledger, World } from "../../../core/world.ts";
import { type EzActor, isEzActor } from "./records.ts";

/** The most that one move advances time. */
export const LONGEST_ACTION = 99;
export const LAST_MOMENT = 9999;
/** After this many actions with no step of time, the tracker hints at one (E38). */
export const ACTIONS_PER_STEP = 3;

export interface Lane {
  id: string;
  name: string;
}

export interface StoryEvent {
  id: string;
  lane: string;
  /** The moment at which it falls due. */
  at: number;
  name: string;
  hidden: boolean;
}

/** The time that one character has spent away from the others (E40). */
export interface TimeApart {
  actor: string;
  name: string;
  steps: number;
}

export interface Story {
  session: number;
  scene: number;
  /** The UUID of the present place; blank for none. */
  place: string;
  time: number;
  /** The time before the last step: the events since then have just fallen due. */
  before: number;
  /** The moment at which time runs out, if it does. */
  deadline: number | null;
  /** Short actions since time last moved. */
  actions: number;
  lanes: Lane[];
  events: StoryEvent[];
  apart: TimeApart[];
}

export const STORY: Ledger<Story> = {
  name: "story",
  initial: () => ({
    session: 1,
    scene: 1,
    place: "",
    time: 0,
    before: 0,
    deadline: null,
    actions: 0,
    lanes: [],
    events: [],
    apart: [],
  }),
};

export function presentPlace(world: World): EzActor | undefined {
  const { place } = world.ledger(STORY);
  const actor = place ? world.actor(place) : undefined;
  return isEzActor(actor) ? actor : undefined;
}

export function sessionChapter(session: number): ChronicleEntry["chapter"] {
  return { order: session, title: line("ez.story.session", { number: session }) };
}

export function longestApart(story: Readonly<Story>): number {
  return Math.max(0, ...story.apart.map(({ steps }) => steps));
}
