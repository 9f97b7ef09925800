import { clamp } from "../../../core/json.ts";
import type { LedgerMachine } from "../../../core/machine.ts";
import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { line, secret } from "../../../core/text.ts";
import { expire } from "./endings.ts";
import { arrangeLanes } from "./lanes.ts";
import { announce, everyActor, onStage, withoutRepeats } from "./report.ts";
import { type MoveOf, type StoryMove, storyMoveSchema } from "./story-moves.ts";
import { LONGEST_ACTION, longestApart, sessionChapter, STORY, type Story } from "./story.ts";
import { needTrait } from "./tag-changes.ts";
import { advanceTime } from "./time.ts";
import { milestones } from "./track-changes.ts";
import { ownTraits } from "./traits.ts";

/** What two GMs might both click at once, and mean only once. */
const ONCE: readonly StoryMove["type"][] = ["advance", "runOut", "regroup", "endScene", "endSession"];

function end(story: Story, scope: "scene" | "session", context: MoveContext): void {
  const actors = everyActor(context.world);
  const known = onStage(context.world, actors);
  const changes = actors.flatMap(ownTraits).flatMap((trait) => {
    const lines = expire(context, trait, scope);
    return known.has(trait.holder.uuid) ? lines : lines.map(secret);
  });
  const lines = withoutRepeats(changes);
  const title = line(`ez.story.log.${scope}Ends`, { number: story[scope] });
  context.log(title);
  // Players get the same notice whether or not something hidden changed.
  context.announce({ game: "ez", title, lines });
  context.chronicle({ game: "ez", chapter: sessionChapter(story.session), title, lines });
  story[scope] += 1;
  if (scope === "session") story.scene = 1;
}

function actApart(story: Story, { actor: uuid, by }: MoveOf<"actApart">, context: MoveContext): void {
  const { name } = context.actAs(uuid);
  const spent = story.apart.find(({ actor }) => actor === uuid)?.steps ?? 0;
  const steps = clamp(spent + by, 0, LONGEST_ACTION);
  story.apart = [
    ...story.apart.filter(({ actor }) => actor !== uuid),
    ...(steps ? [{ actor: uuid, name, steps }] : []),
  ];
  context.log(line("ez.story.log.apart", { name, steps }));
}

function regroup(story: Story, context: MoveContext): void {
  const longest = longestApart(story);
  if (!longest) refuse("ez.story.refusal.nobodyApart");
  story.apart = [];
  context.log(line("ez.story.log.regrouped"));
  if (story.time !== story.deadline) advanceTime(story, longest, context);
}

function setPlace(story: Story, uuid: string, context: MoveContext): void {
  const place = uuid ? context.actor(uuid) : undefined;
  if (place && place.type !== "place") refuse("ez.story.refusal.notPlace", { name: place.name });
  story.place = uuid;
  context.log(place ? line("ez.story.log.place", { name: place.name }) : line("ez.story.log.noPlace"));
}

/** A sheet writes a track itself, so that it works with no GM there, and then asks for the announcement. */
function announceTrack({ track: uuid, from, to }: MoveOf<"trackMoved">, context: MoveContext): void {
  const track = needTrait(context, uuid, "track");
  const { holder, item } = track;
  if (!context.sender.isGM) context.actAs(holder.uuid);
  context.aside();
  if (to < item.system.min || to > item.system.max) refuse("refusal.stale");
  const lines = milestones(track, from, to);
  announce(context, line("ez.state.log.title"), onStage(context.world).has(holder.uuid) ? lines : lines.map(secret));
}

function admit(_story: Story, { type }: StoryMove, context: MoveContext): void {
  if (type !== "trackMoved" && type !== "actApart") context.requireGM();
}

function advance(story: Story, { steps }: MoveOf<"advance">, context: MoveContext): void {
  if (steps) return advanceTime(story, steps, context);
  story.actions += 1;
  context.log(line("ez.story.log.shortAction"));
}

function runOut(story: Story, _move: MoveOf<"runOut">, context: MoveContext): void {
  const deadline = story.deadline ?? refuse("ez.story.refusal.noDeadline");
  advanceTime(story, deadline - story.time, context);
}

function setTime(story: Story, { time }: MoveOf<"setTime">, context: MoveContext): void {
  if (time > (story.deadline ?? time)) refuse("ez.story.refusal.pastDeadline");
  Object.assign(story, { time, before: time, actions: 0 });
  context.log(line("ez.story.log.timeSet", { time }));
}

function setDeadline(story: Story, { deadline }: MoveOf<"setDeadline">, context: MoveContext): void {
  if (story.time > (deadline ?? story.time)) refuse("ez.story.refusal.pastDeadline");
  story.deadline = deadline;
  context.log(deadline === null ? line("ez.story.log.noDeadline") : line("ez.story.log.deadline", { deadline }));
}

export const storyMachine: LedgerMachine<Story, StoryMove> = {
  ledger: STORY,
  moveSchema: storyMoveSchema,
  admit,
  moves: {
    advance,
    runOut,
    setTime,
    setDeadline,
    actApart,
    regroup: (story, _move, context) => regroup(story, context),
    setPlace: (story, { place }, context) => setPlace(story, place, context),
    endScene: (story, _move, context) => end(story, "scene", context),
    endSession: (story, _move, context) => end(story, "session", context),
    addLane: arrangeLanes,
    renameLane: arrangeLanes,
    removeLane: arrangeLanes,
    addEvent: arrangeLanes,
    editEvent: arrangeLanes,
    removeEvent: arrangeLanes,
    trackMoved: (_story, move, context) => announceTrack(move, context),
  },
  isIndependent: (move) => !ONCE.includes(move.type),
};
