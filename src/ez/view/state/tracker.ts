import { line, type Text } from "../../../core/text.ts";
import { owns, type Viewer, type World } from "../../../core/world.ts";
import {
  ACTIONS_PER_STEP,
  type Lane,
  LAST_MOMENT,
  LONGEST_ACTION,
  longestApart,
  presentPlace,
  STORY,
  type Story,
  type StoryEvent,
} from "../../rules/state/story.ts";
import { traitsOf } from "../../rules/state/traits.ts";
import { documentOptions } from "./options.ts";
import { traitViews } from "./trait.ts";

/** A wait is one step, and a long one up to three (E38). */
const WAITS = [1, 2, 3];
const MOMENTS_SHOWN = 11;
const MOMENTS_BEHIND = 2;

const laneName = ({ name }: Lane): Text => name || line("ez.story.mainLane");

/** The stretch of the time track around the present, with a mark on each lane for each event. */
function rulerOf({ time, deadline }: Story, lanes: Lane[], events: StoryEvent[]): object {
  const last = Math.min(Math.max(0, time - MOMENTS_BEHIND) + MOMENTS_SHOWN - 1, deadline ?? LAST_MOMENT);
  const first = Math.max(0, last - MOMENTS_SHOWN + 1);
  const moments = Array.from({ length: last - first + 1 }, (_, i) => first + i).map((at) => ({
    at,
    isNow: at === time,
    isPast: at < time,
    isDeadline: at === deadline,
  }));
  return {
    moments,
    lanes: lanes.map((lane) => ({
      name: laneName(lane),
      cells: moments.map((moment) => {
        const here = events.filter(({ at, lane: id }) => id === lane.id && at === moment.at);
        const isHidden = here.every(({ hidden }) => hidden);
        return { ...moment, mark: here.length > 0 && { names: here.map(({ name }) => name), isHidden } };
      }),
    })),
  };
}

function eventsOf(story: Story, lanes: Lane[], events: StoryEvent[], isGM: boolean): object {
  const rows = events
    .toSorted((a, b) => a.at - b.at)
    .map((event) => {
      const options = lanes.map((lane) => ({
        value: lane.id,
        label: laneName(lane),
        selected: lane.id === event.lane,
      }));
      const isDue = event.at <= story.time && (event.at > story.before || event.at === story.time);
      return {
        ...event,
        laneName: lanes.length > 1 && options.find(({ selected }) => selected)?.label,
        isDue,
        isPast: event.at < story.time && !isDue,
        edit: isGM && {
          options: lanes.length > 1 && options,
          later: Math.min(LAST_MOMENT, Math.max(event.at, story.time) + 1),
          hidden: !event.hidden,
          hiding: line(event.hidden ? "ez.state.reveal" : "ez.state.hide", { name: event.name }),
        },
      };
    });
  return { coming: rows.filter(({ isPast }) => !isPast), past: rows.filter(({ isPast }) => isPast) };
}

function apartOf(story: Story, world: World, viewer: Viewer): object {
  const rows = new Map(story.apart.map(({ actor, name, steps }) => [actor, { actor, name, steps, isMine: false }]));
  for (const character of world.actors(["character"])) {
    const { uuid: actor, name } = character;
    if (owns(viewer, character)) rows.set(actor, { actor, name, steps: rows.get(actor)?.steps ?? 0, isMine: true });
  }
  return { rows: [...rows.values()].sort((a, b) => a.name.localeCompare(b.name)), longest: longestApart(story) };
}

export function trackerView(
  { viewer, world }: { viewer: Viewer; world: World },
  cards: readonly { type: string }[],
): object {
  const story = world.ledger(STORY);
  const { isGM } = viewer;
  const { session, scene, time, deadline, actions } = story;
  const events = story.events.filter(({ hidden }) => isGM || !hidden);
  // A lane's name can give as much away as its events.
  const lanes = story.lanes.filter(({ id }) => isGM || events.some(({ lane }) => lane === id));
  const place = presentPlace(world);
  return {
    isGM,
    session,
    scene,
    time,
    hasDeadline: deadline !== null,
    deadline,
    isTimeUp: time === deadline,
    nextMoment: Math.min(LAST_MOMENT, time + 1),
    waits: WAITS,
    limits: { moment: LAST_MOMENT, action: LONGEST_ACTION },
    actions: isGM && actions > 0 && { count: actions, shouldPass: actions >= ACTIONS_PER_STEP },
    ruler: rulerOf(story, lanes, events),
    events: eventsOf(story, lanes, events, isGM),
    lanes: isGM ? lanes.map((lane) => ({ ...lane, value: lane.id, label: laneName(lane) })) : [],
    apart: apartOf(story, world, viewer),
    place: place && { uuid: place.uuid, name: place.name, traits: traitViews(traitsOf(world, place), viewer, false) },
    placeOptions: isGM ? documentOptions(world.actors(["place"]), place?.uuid) : [],
    bags: ["pool", "fate"]
      .map((kind) => ({
        title: line(`ez.story.open.${kind}`),
        cards: cards.filter(({ type }) => type === kind),
        stop: isGM && kind === "pool" && { action: "stopBag", label: line("bag.stop") },
      }))
      .filter((group) => group.cards.length),
  };
}
