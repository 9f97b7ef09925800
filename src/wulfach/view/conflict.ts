import type { Card } from "../../core/card.ts";
import { type Line, line, type Text } from "../../core/text.ts";
import { showsOdds } from "../../core/view.ts";
import { owns, type Viewer, type World } from "../../core/world.ts";
import { isCharacter } from "../rules/actors.ts";
import { type Phase, phaseOf } from "../rules/conflict/exchanges.ts";
import { outcomeOf } from "../rules/conflict/outcome.ts";
import { gravestOf } from "../rules/conflict/position.ts";
import {
  actorsOf,
  type Conflict,
  contenders,
  isLastChallenged,
  isRolling,
  MAX_PARTICIPANTS,
  mayCallOff,
  opponentsOf,
  type Participant,
  standingOf,
  titleOf,
} from "../rules/conflict/state.ts";
import { levelName } from "../rules/consequences.ts";
import { resultOf } from "../rules/dice.ts";
import { meetingWarnings } from "../rules/village/holders.ts";
import { timeName, village } from "../rules/village/state.ts";
import {
  allowed,
  alterationChoices,
  approachChoices,
  type Choice,
  endingChoices,
  ransomChoices,
} from "./conflict-moves.ts";
import { decisionsOf, resultsOf, standsIn } from "./conflict-verdict.ts";
import { diceView, poolEditor } from "./dice.ts";
import { oddsBasis } from "./odds.ts";

/** The moves of one participant whom the viewer may move for. */
interface Hand {
  uuid: string;
  title: Line;
  folded: boolean;
  choices: Choice[];
  endings: Choice[];
  basis: Line[];
}

function handOf(conflict: Conflict, mover: Participant, phase: Phase, viewer: Viewer, world: World): Hand[] {
  const { uuid, name } = mover;
  const actor = world.actor(uuid);
  if (!isCharacter(actor) || !owns(viewer, actor)) return [];
  const standIn = standsIn(viewer, uuid, world);
  const hand = (key: string, choices: Choice[], more: Partial<Hand>): Hand[] => {
    const title = line(standIn ? "wulfach.conflict.standIn" : `wulfach.conflict.${key}`, { name });
    const shown = allowed(choices, viewer.isGM);
    return [{ uuid, title, folded: standIn, choices: shown, endings: [], basis: [], ...more }];
  };
  if (phase.is === "rolling" && !mover.approach) {
    const basis = showsOdds(world) ? opponentsOf(conflict, mover).map((opponent) => oddsBasis(opponent, world)) : [];
    return hand(
      "approach",
      [...approachChoices(conflict, mover, actor, world), ...ransomChoices(conflict, mover, world)],
      { basis },
    );
  }
  if (phase.is !== "exchanges") return [];
  const isUp = phase.toAct === mover;
  const choices = alterationChoices(conflict, mover, world);
  const endings = endingChoices(conflict, mover, choices.filter(({ ban }) => !ban).length, isUp);
  if (isUp) return hand("can", choices, { endings });
  return hand(
    "later",
    choices.map((choice) => ({ ...choice, disabled: !viewer.isGM })),
    { endings, folded: true },
  );
}

/** Moves that concern the card itself. */
function extrasOf(conflict: Conflict, viewer: Viewer, world: World): Choice[] {
  const [initiator, ...others] = conflict.participants;
  if (!initiator) return [];
  const isOwn = ({ uuid }: Participant): boolean => owns(viewer, world.actor(uuid));
  const extras: Choice[] = [];
  for (const other of others) {
    const isSpare = others.some((rest) => rest !== other && rest.side !== initiator.side);
    if (!isOwn(other) || other.approach || !isSpare || (isLastChallenged(conflict, other) && !viewer.isGM)) continue;
    extras.push({
      move: { type: "leave", who: other.uuid },
      label: line("wulfach.conflict.leave", { name: other.name }),
    });
  }
  if (viewer.isGM || (isOwn(initiator) && mayCallOff(conflict, world))) {
    extras.push({ move: { type: "callOff" }, label: line("wulfach.conflict.callOff") });
  }
  return extras;
}

function markOf(conflict: Conflict, participant: Participant, phase: Phase, leader?: Participant): string[] {
  if (conflict.ended) return [];
  if (participant.withdrawn) return ["withdrawn"];
  if (!participant.approach) return ["toRoll"];
  const leads = participant === leader ? [phase.is === "exchanges" ? "leads" : "wins"] : [];
  return phase.is === "exchanges" && phase.toAct === participant ? [...leads, "toAct"] : leads;
}

function seatsOf(conflict: Conflict, phase: Phase): object[] {
  const standing = isRolling(conflict) ? undefined : standingOf(conflict);
  const toBeat = Math.min(...(standing?.losers.map(({ loser }) => resultOf(loser.dice)) ?? []));
  const bySide = [...conflict.participants].sort((a, b) => a.side - b.side);
  return bySide.map((participant, i) => {
    const { uuid, name, type, approach, dice, side } = participant;
    const marks = markOf(conflict, participant, phase, standing?.leader);
    return {
      uuid,
      name,
      type,
      opensSide: i > 0 && bySide[i - 1]?.side !== side,
      approach: approach && line(`wulfach.score.${approach}`),
      dice: diceView(dice, participant === standing?.leader ? toBeat : Infinity),
      marks: marks.map((mark) => ({ mark, label: line(`wulfach.mark.${mark}`) })),
    };
  });
}

function summaryOf(conflict: Conflict, phase: Phase, world: World): Text[] {
  if (conflict.ended) return [line(`wulfach.conflict.${conflict.ended}`)];
  if (phase.is === "rolling") return [];
  const { leader, level, losers } = standingOf(conflict);
  const { tokens } = outcomeOf(conflict, world);
  const award = tokens ? [line("wulfach.count.tokens", { count: tokens })] : [];
  if (phase.is !== "exchanges") return [line("wulfach.status.wins", { name: leader.name, level }), ...award];
  const gravest = gravestOf(losers, world);
  return [line("wulfach.status.now", { name: leader.name, level, consequence: levelName(gravest) }), ...award];
}

export function conflictView({ state: conflict }: Card<Conflict>, viewer: Viewer, world: World): object {
  const { participants, time, outcome } = conflict;
  const phase = phaseOf(conflict, world);
  const record = {
    title: titleOf(conflict),
    time: timeName(time),
    phase: phase.is,
    isCrowd: participants.length > 2,
    seats: seatsOf(conflict, phase),
    summary: summaryOf(conflict, phase, world),
    results: resultsOf(conflict),
    words: outcome?.words,
    lowered: outcome?.lowered && line("wulfach.log.lowered", { name: standingOf(conflict).leader.name }),
  };
  if (phase.is === "closed") return record;
  const decisions = phase.is === "verdict" ? decisionsOf(conflict, viewer, world) : [];
  if (outcome) return { ...record, decisions };
  const gone = participants
    .filter(({ uuid }) => !world.actor(uuid))
    .map(({ name }) => line("wulfach.warning.gone", { name }));
  // Once everyone has rolled the table has made its choice, and the history keeps the warning.
  const meetings =
    phase.is === "rolling" ? meetingWarnings(actorsOf(conflict, world), world.ledger(village).shunned) : [];
  const hands = contenders(conflict).flatMap((mover) => handOf(conflict, mover, phase, viewer, world));
  const rolled = viewer.isGM ? participants.filter(({ approach }) => approach) : [];
  return {
    ...record,
    decisions,
    exchange: phase.is === "exchanges" && conflict.exchange + Number(phase.opens),
    warnings: [...meetings, ...gone],
    hands: hands.sort((a, b) => Number(a.folded) - Number(b.folded)),
    isLive: true,
    extras: extrasOf(conflict, viewer, world),
    mayJoin: participants.length < MAX_PARTICIPANTS,
    editors: rolled.map(({ name, dice, uuid }) => poolEditor(name, dice, { who: uuid })),
  };
}
