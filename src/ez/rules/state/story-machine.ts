import { clamp } from "../../../core/json.ts";
import type { LedgerMachine } from "../../../core/machine.ts";
import { refuse } from "../../../core/refusal.ts";
import { line, secret } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import { expire } from "./endings.ts";
import { arrangeLanes } from "./lanes.ts";
import { announce, everyActor, onStage, withoutRepeats } from "./report.ts";
import { type MoveOf, type StoryMove, storyMoveSchema } from "./story-moves.ts";
import { LONGEST_ACTION, longestApart, sessionChapter, type Story, STORY } from "./story.ts";
import { needTrait } from "./tag-changes.ts";
import { advanceTime } from "./time.ts";
import { milestones } from "./track-changes.ts";
import { ownTraits } from "./traits.ts";

/** What two GMs might both click at once, and mean only once. */
const ONCE: readonly StoryMove["type"][] = ["advance", "runOut", "regroup", "endScene", "endSession"];

function end(story: Story, scope: "scene" | "session", turn: Turn): void {
  const actors = everyActor(turn.world);
  const known = onStage(turn.world, actors);
  const changes = actors.flatMap(ownTraits).flatMap((trait) => {
    const lines = expire(turn, trait, scope);
    return known.has(trait.holder.uuid) ? lines : lines.map(secret);
  });
  const lines = withoutRepeats(changes);
  const title = line(`ez.story.log.${scope}Ends`, { number: story[scope] });
  turn.log(title);
  // Players get the same notice whether or not something hidden changed.
  turn.announce({ game: "ez", title, lines });
  turn.chronicle({ game: "ez", chapter: sessionChapter(story.session), title, lines });
  story[scope] += 1;
  if (scope === "session") story.scene = 1;
}

function actApart(story: Story, { actor: uuid, by }: MoveOf<"actApart">, turn: Turn): void {
  const { name } = turn.actAs(uuid);
  const spent = story.apart.find(({ actor }) => actor === uuid)?.steps ?? 0;
  const steps = clamp(spent + by, 0, LONGEST_ACTION);
  story.apart = [
    ...story.apart.filter(({ actor }) => actor !== uuid),
    ...(steps ? [{ actor: uuid, name, steps }] : []),
  ];
  turn.log(line("ez.story.log.apart", { name, steps }));
}

function regroup(story: Story, turn: Turn): void {
  const longest = longestApart(story);
  if (!longest) refuse("ez.story.refusal.nobodyApart");
  story.apart = [];
  turn.log(line("ez.story.log.regrouped"));
  if (story.time !== story.deadline) advanceTime(story, longest, turn);
}

function setPlace(story: Story, uuid: string, turn: Turn): void {
  const place = uuid ? turn.actor(uuid) : undefined;
  if (place && place.type !== "place") refuse("ez.story.refusal.notPlace", { name: place.name });
  story.place = uuid;
  turn.log(place ? line("ez.story.log.place", { name: place.name }) : line("ez.story.log.noPlace"));
}

/** A sheet writes a track itself, so that it works with no GM there, and then asks for the announcement. */
function announceTrack({ track: uuid, from, to }: MoveOf<"trackMoved">, turn: Turn): void {
  const track = needTrait(turn, uuid, "track");
  const { holder, item } = track;
  if (!turn.sender.isGM) turn.actAs(holder.uuid);
  turn.aside();
  if (to < item.system.min || to > item.system.max) refuse("refusal.stale");
  const lines = milestones(track, from, to);
  announce(turn, line("ez.state.log.title"), onStage(turn.world).has(holder.uuid) ? lines : lines.map(secret));
}

function play(story: Story, move: StoryMove, turn: Turn): void {
  if (move.type === "trackMoved") return announceTrack(move, turn);
  if (move.type === "actApart") return actApart(story, move, turn);
  turn.requireGM();
  switch (move.type) {
    case "advance":
      if (move.steps) return advanceTime(story, move.steps, turn);
      story.actions += 1;
      return turn.log(line("ez.story.log.shortAction"));
    case "runOut":
      return advanceTime(story, (story.deadline ?? refuse("ez.story.refusal.noDeadline")) - story.time, turn);
    case "setTime":
      if (move.time > (story.deadline ?? move.time)) refuse("ez.story.refusal.pastDeadline");
      story.before = story.time = move.time;
      story.actions = 0;
      return turn.log(line("ez.story.log.timeSet", { time: move.time }));
    case "setDeadline": {
      const { deadline } = move;
      if (story.time > (deadline ?? story.time)) refuse("ez.story.refusal.pastDeadline");
      story.deadline = deadline;
      return turn.log(
        deadline === null ? line("ez.story.log.noDeadline") : line("ez.story.log.deadline", { deadline }),
      );
    }
    case "regroup":
      return regroup(story, turn);
    case "setPlace":
      return setPlace(story, move.place, turn);
    case "endScene":
      return end(story, "scene", turn);
    case "endSession":
      return end(story, "session", turn);
    default:
      return arrangeLanes(story, move, turn);
  }
}

export const storyMachine: LedgerMachine<Story, StoryMove> = {
  ledger: STORY,
  moveSchema: storyMoveSchema,
  play,
  isIndependent: (move) => !ONCE.includes(move.type),
};
