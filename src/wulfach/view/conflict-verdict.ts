import { same } from "../../core/json.ts";
import { type Line, line, type Text } from "../../core/text.ts";
import { owns, type Viewer, type World } from "../../core/world.ts";
import { type Fate, isFigure } from "../rules/actors.ts";
import { backlashOf, earnsToken, outcomeOf } from "../rules/conflict/outcome.ts";
import { type Blow, type Conflict, type Outcome, type Participant, participantOf } from "../rules/conflict/state.ts";
import { LASTING, levelName } from "../rules/consequences.ts";
import { MORTAL } from "../rules/dice.ts";
import { FATES } from "../rules/models.ts";
import { priceBan, PRICES } from "../rules/prices.ts";
import { cappedLevel, fateBan } from "../rules/protections.ts";
import { village } from "../rules/village/state.ts";
import { allowed, type Choice } from "./conflict-moves.ts";

/** One decision that the outcome waits for. */
export interface Decision {
  key: string;
  title: Line;
  /** The name of whoever makes it. */
  maker: string;
  /** The viewer makes it. */
  isOwn: boolean;
  /** The viewer is a GM who would be standing in for a player. */
  folded: boolean;
  caps: Line[];
  asksName: boolean;
  asksBacklash: boolean;
  asksWords: boolean;
  choices: Choice[];
}

export function standsIn(viewer: Viewer, uuid: string, world: World): boolean {
  return viewer.isGM && Boolean(world.actor(uuid)?.players.length);
}

/** W32: everything that the winner may inflict on one loser, gravest first. */
function inflictions(outcome: Outcome, blow: Blow, victim: Participant, world: World): Choice[] {
  const now = world.ledger(village);
  const actor = world.actor(victim.uuid);
  const choice = (level: number, fate?: Fate): Choice => {
    const backlash = backlashOf(outcome, victim, level, world, now);
    const earns = earnsToken(outcome, blow, level, world, now);
    return {
      move: { type: "inflict", victim: victim.uuid, level, fate },
      label: blow.level ? levelName(level, fate) : line("wulfach.outcome.close"),
      effect: earns ? line("wulfach.outcome.earns") : undefined,
      notes: backlash ? [line("wulfach.outcome.backlash", { level: levelName(backlash) })] : [],
      tip: line(earns ? "wulfach.tip.lowering" : `wulfach.tip.level${level}`),
      ban: fate && fateBan(actor, fate, now),
      grave: level === MORTAL,
      isDefault: level === Math.min(blow.level, LASTING),
    };
  };
  const lesser = [2, 1, 0].filter((level) => level <= blow.level).map((level) => choice(level));
  return [...(blow.level >= MORTAL ? FATES.map((fate) => choice(MORTAL, fate)) : []), ...lesser];
}

/** W37, and for a backlash the choice of fate. */
function answers(blow: Blow, world: World): Choice[] {
  const who = blow.victim;
  const actor = world.actor(who);
  const count = PRICES.survive;
  const survive = {
    move: { type: "survive", who },
    label: line("wulfach.outcome.survive"),
    effect: line("wulfach.count.price", { count }),
    tip: line("wulfach.tip.survive"),
    ban: priceBan(actor, count),
  };
  const fates = (blow.fate ? [blow.fate] : FATES).map((fate) => ({
    move: { type: "succumb", who, fate },
    label: line(`wulfach.outcome.accept.${fate}`),
    ban: blow.fate ? undefined : fateBan(actor, fate, world.ledger(village)),
    grave: true,
  }));
  return [survive, ...fates];
}

function decisionOf(conflict: Conflict, outcome: Outcome, blow: Blow, viewer: Viewer, world: World): Decision[] {
  const victim = participantOf(conflict, blow.victim);
  if (!victim) return [];
  const { name } = victim;
  const winner = participantOf(conflict, outcome.winner)?.name ?? "";
  const maker = blow.status === "mortal" ? victim.uuid : outcome.winner;
  const decision = (title: Line, choices: Choice[], more: Partial<Decision>): Decision[] => [
    {
      key: `${blow.status} ${outcome.blows.indexOf(blow)}`,
      title,
      maker: maker === victim.uuid ? name : winner,
      isOwn: owns(viewer, world.actor(maker)),
      folded: standsIn(viewer, maker, world),
      choices: allowed(choices, viewer.isGM),
      ...{ caps: [], asksName: false, asksBacklash: false, asksWords: true, ...more },
    },
  ];
  if (blow.status === "mortal") {
    return decision(
      line("wulfach.outcome.faces", { name, fate: levelName(MORTAL, blow.fate) }),
      answers(blow, world),
      {},
    );
  }
  if (blow.status === "bought") {
    const naming = {
      move: { type: "name", victim: victim.uuid },
      label: levelName(LASTING),
      tip: line("wulfach.tip.level2"),
    };
    return decision(line("wulfach.outcome.naming", { winner, name }), [naming], { asksName: true, asksWords: false });
  }
  const choices = inflictions(outcome, blow, victim, world);
  const bans = choices.flatMap(({ ban }) => ban ?? []);
  const level = cappedLevel(blow.level, world.actor(victim.uuid), world.ledger(village));
  const title = level
    ? line("wulfach.outcome.due", { winner, name, level: levelName(level) })
    : line("wulfach.outcome.narrates", { winner });
  const caps = bans.filter((ban, i) => !same(ban, bans[i - 1]));
  return decision(title, choices, { caps, asksName: level > 0, asksBacklash: level > 0 && isFigure(victim) });
}

export function decisionsOf(conflict: Conflict, viewer: Viewer, world: World): Decision[] {
  const outcome = outcomeOf(conflict, world);
  const waiting = outcome.blows.filter(({ status, level }) => status !== "done" && level > 0);
  // Losers at level 0 need no decision of their own, but a conflict with no others still has to be closed.
  const blows = waiting.length ? waiting : outcome.blows.slice(0, 1);
  return blows.flatMap((blow) => decisionOf(conflict, outcome, blow, viewer, world));
}

/** What has been settled so far. */
export function resultsOf(conflict: Conflict): { text: Text; icon: string; fate: string; backlash: boolean }[] {
  const done = conflict.outcome?.blows.filter(({ status }) => status === "done") ?? [];
  return done.map(({ victim, level, fate, name: consequence, backlash }) => {
    const name = participantOf(conflict, victim)?.name ?? "";
    const lesser = level
      ? line("wulfach.log.takes", { name, consequence, level: levelName(level) })
      : line("wulfach.log.unharmed", { name });
    return {
      text: fate ? line(`wulfach.log.${fate}`, { name }) : lesser,
      icon: fate || (level ? "consequence" : "innocence"),
      fate,
      backlash,
    };
  });
}
