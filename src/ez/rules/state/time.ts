import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { type Line, line, secret } from "../../../core/text.ts";
import { announce, everyActor, onStage, withoutRepeats } from "./report.ts";
import { LAST_MOMENT, sessionChapter, type Story } from "./story.ts";
import { milestones, movement } from "./track-changes.ts";
import { driftOf, fit } from "./tracks.ts";
import { isOfType, ownTraits } from "./traits.ts";

function eventsDue(story: Story, time: number): Line[] {
  return story.events
    .filter(({ at }) => at === time)
    .map(({ name, hidden }) => {
      const due = line("ez.story.log.due", { time, name });
      return hidden ? secret(due) : due;
    });
}

/**
 * Takes single steps up to the deadline (E39). Each moves every ruin and inevitable resource once, whoever holds it,
 * and what happens is told in the order that it happens.
 */
export function advanceTime(story: Story, steps: number, context: MoveContext): void {
  const from = story.time;
  const to = Math.min(from + steps, story.deadline ?? LAST_MOMENT);
  if (to <= from) refuse("ez.story.refusal.timeIsUp");
  const actors = everyActor(context.world);
  const known = onStage(context.world, actors);
  const tracks = actors
    .flatMap(ownTraits)
    .filter((trait) => isOfType(trait, "track"))
    .filter(({ item }) => driftOf(item.system) !== 0)
    .map((track) => ({ track, value: track.item.system.value }));
  const told = (holder: string, lines: Line[]): Line[] => (known.has(holder) ? lines : lines.map(secret));

  const happenings: Line[] = [];
  for (let time = from + 1; time <= to; time += 1) {
    happenings.push(...eventsDue(story, time));
    for (const moving of tracks) {
      const { item, holder } = moving.track;
      const next = fit(item.system, moving.value + driftOf(item.system));
      happenings.push(...told(holder.uuid, milestones(moving.track, moving.value, next)));
      moving.value = next;
    }
  }
  if (to === story.deadline) happenings.push(line("ez.story.log.timeIsUp"));

  const movements = tracks.flatMap(({ track, value }) => {
    const { item, holder } = track;
    if (value === item.system.value) return [];
    // Set, not added: an unlinked token may show its base actor's item, which this same step moves.
    context.set(item, "value", value);
    return told(holder.uuid, [movement(track, item.system.value, value)]);
  });

  story.before = from;
  story.time = to;
  story.actions = 0;
  const title = line("ez.story.log.time", { from, to });
  const lines = withoutRepeats(happenings);
  context.log(title);
  announce(context, title, [...lines, ...withoutRepeats(movements)]);
  context.chronicle({ game: "ez", chapter: sessionChapter(story.session), title, lines });
}
