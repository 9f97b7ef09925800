import { type Line, line } from "../../../core/text.ts";
import { type CardRecord, holderOf, type World } from "../../../core/world.ts";
import { FATE_TYPE, type FateState, fateTitle } from "../bag/fate/state.ts";
import { castOf, outcomeOf, titleOf } from "../bag/pool/labels.ts";
import { POOL_TYPE, type PoolState, wordsOf } from "../bag/pool/state.ts";
import type { TraitRecord } from "./records.ts";
import { lineAbout } from "./report.ts";
import type { Recap, Story, TraitMark } from "./story.ts";
import { movement } from "./track-changes.ts";
import { isOfType, ownTraits, type Trait } from "./traits.ts";

/** So many of a conflict's last words are recalled, before how it ended. */
const WORDS_RECALLED = 2;

function playedTraits(world: World): Trait[] {
  return world
    .actors(["character"])
    .filter(({ players }) => players.length)
    .flatMap(ownTraits);
}

/** What ends with the session counts as over, since the move that ends it does not see its own effects. */
function valueAfterSession(item: TraitRecord): number {
  if (item.type === "track") return item.system.value;
  if (item.type === "aspect") return Number(item.system.disabled !== "permanent");
  return Number(!item.system.ended && item.system.scope === "permanent");
}

/** With no mark from an earlier session, a character is taken to have begun unharmed. */
function valueAtFirst(item: TraitRecord): number {
  return item.type === "track" ? item.system.start : Number(item.type === "aspect");
}

export function marksAfterSession(world: World): TraitMark[] {
  return playedTraits(world).map(({ item }) => ({ item: item.uuid, name: item.name, value: valueAfterSession(item) }));
}

function changesSince(marks: readonly TraitMark[], world: World): Line[] {
  return playedTraits(world).flatMap((trait) => {
    const { item, holder } = trait;
    const isNew =
      !marks.some((mark) => mark.item === item.uuid) && marks.some((mark) => holderOf(mark.item) === holder.uuid);
    const before = marks.find((mark) => mark.item === item.uuid)?.value ?? valueAtFirst(item);
    const now = valueAfterSession(item);
    if (isOfType(trait, "track")) return now === before ? [] : [movement(trait, before, now)];
    if (now === before && !(isNew && now)) return [];
    return [lineAbout(trait, now ? "ez.state.log.gains" : "ez.state.log.loses")];
  });
}

function poolRecap(state: PoolState): Recap["conflicts"][number] {
  const words = state.draws.flatMap((draw) => wordsOf(draw) ?? []).slice(-WORDS_RECALLED);
  // A goal such as "Win the key" does not say from whom.
  const hasOpponent = state.opponent.name !== "" && state.opponent.actor !== state.place.actor;
  const cast = hasOpponent ? [line("bag.sentence", { text: castOf(state) })] : [];
  const told = words.map((text) => line("bag.plain", { text }));
  return { title: titleOf(state), lines: [...cast, ...told, outcomeOf(state)] };
}

/** What the table is reminded of when it next meets. Private cards have no part in it. */
export function recapOf(story: Story, { title, summary }: { title: string; summary: string }, world: World): Recap {
  const publicStates = <State>(cards: CardRecord[]): State[] =>
    cards.flatMap(({ isPublic, state }) => (isPublic ? [state as State] : []));
  const pools = publicStates<PoolState>(world.closedCards(POOL_TYPE)).filter(
    ({ session }) => session === story.session,
  );
  const fates = publicStates<FateState>(world.closedCards(FATE_TYPE)).filter(
    ({ session, drawn }) => session === story.session && drawn.length,
  );
  return {
    session: story.session,
    title,
    summary,
    conflicts: [
      ...pools.map(poolRecap),
      ...fates.map((fate) => ({
        title: fateTitle(fate),
        lines: fate.result ? [line("bag.chronicle.fate", { result: fate.result })] : [],
      })),
    ],
    changes: changesSince(story.marks, world),
    open: [
      ...publicStates<PoolState>(world.openCards(POOL_TYPE)).map(titleOf),
      ...publicStates<FateState>(world.openCards(FATE_TYPE)).map(fateTitle),
    ],
  };
}
