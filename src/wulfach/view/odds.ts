import { type Line, line, type Text } from "../../core/text.ts";
import { percent } from "../../core/view.ts";
import type { World } from "../../core/world.ts";
import { approachBan, isCharacter, poolOf } from "../rules/actors.ts";
import type { Participant } from "../rules/conflict/state.ts";
import { MAX_POOL, MORTAL, surviving } from "../rules/dice.ts";
import { APPROACHES } from "../rules/models.ts";
import { type Odds, oddsAgainst, openingOdds } from "../rules/odds.ts";
import { cappedLevel } from "../rules/protections.ts";
import { village } from "../rules/village/state.ts";

const known = new Map<string, Odds>();

function bestPool({ uuid }: Participant, world: World): number {
  const actor = world.actor(uuid);
  if (!isCharacter(actor)) return 0;
  const pools = APPROACHES.map((approach) => (approachBan(actor, approach) ? 0 : poolOf(actor, approach)));
  return Math.min(MAX_POOL, Math.max(...pools));
}

function oddsFor(dice: number, opponent: Participant, world: World): Odds {
  if (opponent.approach)
    return oddsAgainst(
      dice,
      surviving(opponent.dice).map(({ face }) => face),
    );
  const pool = bestPool(opponent, world);
  const key = `${dice} ${pool}`;
  const odds = known.get(key) ?? openingOdds(dice, pool);
  known.set(key, odds);
  return odds;
}

/** Levels as they would really fall on this victim, so that a protected one is shown no mortal chance. */
function onVictim(
  [none = 0, temporary = 0, lasting = 0, mortal = 0]: number[],
  { uuid }: Participant,
  world: World,
): number[] {
  const isMortal = cappedLevel(MORTAL, world.actor(uuid), world.ledger(village)) === MORTAL;
  return isMortal ? [none, temporary, lasting, mortal] : [none, temporary, lasting + mortal, 0];
}

/** What the opening figures against this opponent assume. */
export function oddsBasis(opponent: Participant, world: World): Line {
  const { name, approach } = opponent;
  return approach
    ? line("wulfach.odds.asRolled", { name })
    : line("wulfach.odds.bestPool", { name, count: bestPool(opponent, world) });
}

export interface OddsBar {
  name: string;
  summary: Line;
  details: Text;
  segments: { kind: string; width: string }[];
}

/** The opening roll of `dice` dice against one opponent. */
export function oddsBar(dice: number, roller: Participant, opponent: Participant, world: World): OddsBar {
  const odds = oddsFor(dice, opponent, world);
  const wins = onVictim(odds.initiator, opponent, world);
  const losses = onVictim(odds.opponent, roller, world);
  // A full tie goes to the initiator's side.
  if (roller.side > opponent.side) [wins[0], losses[0]] = [0, wins[0] ?? 0];
  const outcomes = [
    ...wins.map((chance, level) => ({ kind: "win", level, chance })).reverse(),
    ...losses.map((chance, level) => ({ kind: "loss", level, chance })),
  ].filter(({ chance }) => chance > 0);
  const lead = percent(wins.reduce((sum, chance) => sum + chance));
  return {
    name: opponent.name,
    summary: line("wulfach.odds.summary", { lead, mortal: percent(losses[MORTAL] ?? 0) }),
    details: outcomes.map(({ kind, level, chance }) =>
      line(`wulfach.odds.${kind}`, { level, chance: percent(chance) }),
    ),
    segments: outcomes.map(({ kind, level, chance }) => ({
      kind: `${kind}-${level}`,
      width: (chance * 100).toFixed(2),
    })),
  };
}
