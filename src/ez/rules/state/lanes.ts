import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { line, secret, type Text } from "../../../core/text.ts";
import type { MoveOf } from "./story-moves.ts";
import type { Lane, Story, StoryEvent } from "./story.ts";

export const MOST_LANES = 12;
export const MOST_EVENTS = 300;

export type LaneMove = MoveOf<"addLane" | "renameLane" | "removeLane" | "addEvent" | "editEvent" | "removeEvent">;

function laneOf(story: Story, id: string): Lane {
  return story.lanes.find((lane) => lane.id === id) ?? refuse("ez.story.refusal.laneGone");
}

function eventOf(story: Story, id: string): StoryEvent {
  return story.events.find((event) => event.id === id) ?? refuse("ez.story.refusal.eventGone");
}

function addLane(story: Story, name: string, context: MoveContext): Lane {
  if (story.lanes.length >= MOST_LANES) refuse("refusal.tooMany", { limit: MOST_LANES });
  const lane = { id: context.newId(), name };
  story.lanes.push(lane);
  return lane;
}

/** Arranges the lanes and their events (E38). Its lines are all secret, since any event may be hidden later. */
export function arrangeLanes(story: Story, move: LaneMove, context: MoveContext): void {
  const note = (key: string, params: Record<string, Text>): void => context.log(secret(line(key, params)));
  switch (move.type) {
    case "addLane":
      addLane(story, move.name, context);
      return note("ez.story.log.laneSet", { name: move.name });
    case "renameLane":
      laneOf(story, move.lane).name = move.name;
      return note("ez.story.log.laneSet", { name: move.name });
    case "removeLane": {
      const lane = laneOf(story, move.lane);
      story.lanes = story.lanes.filter((other) => other !== lane);
      story.events = story.events.filter((event) => event.lane !== lane.id);
      return note("ez.story.log.removed", { name: lane.name || line("ez.story.mainLane") });
    }
    case "addEvent": {
      if (story.events.length >= MOST_EVENTS) refuse("refusal.tooMany", { limit: MOST_EVENTS });
      // The first event needs no lane made for it; a lane with no name is shown under a translated one.
      const lane = move.lane ? laneOf(story, move.lane) : (story.lanes[0] ?? addLane(story, "", context));
      const { name, at, hidden } = move;
      story.events.push({ id: context.newId(), lane: lane.id, at, name, hidden });
      return note("ez.story.log.eventSet", { name, time: at });
    }
    case "editEvent": {
      const event = eventOf(story, move.event);
      const { name = event.name, at = event.at, lane = event.lane, hidden = event.hidden } = move;
      const key = hidden === event.hidden ? "ez.story.log.eventSet" : `ez.story.log.${hidden ? "hidden" : "revealed"}`;
      Object.assign(event, { name, at, lane: laneOf(story, lane).id, hidden });
      return note(key, { name, time: at });
    }
    case "removeEvent": {
      const event = eventOf(story, move.event);
      story.events = story.events.filter((other) => other !== event);
      return note("ez.story.log.removed", { name: event.name });
    }
  }
}
