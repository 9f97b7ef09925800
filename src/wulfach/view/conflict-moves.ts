import { type Line, line, type Text } from "../../core/text.ts";
import { percent, showsOdds } from "../../core/view.ts";
import type { World } from "../../core/world.ts";
import { approachBan, type CharacterRecord, poolOf } from "../rules/actors.ts";
import { type Alteration, alterationsOf, extraDiceLeft, foresee } from "../rules/conflict/alterations.ts";
import { ransomBan } from "../rules/conflict/outcome.ts";
import { gravestOf, isWorse, positionOf } from "../rules/conflict/position.ts";
import { prospectsOf } from "../rules/conflict/prospects.ts";
import { type Conflict, opponentsOf, type Participant, standingOf } from "../rules/conflict/state.ts";
import { levelName } from "../rules/consequences.ts";
import { MAX_POOL, resultOf, surviving } from "../rules/dice.ts";
import { APPROACHES } from "../rules/models.ts";
import { priceBan, PRICES } from "../rules/prices.ts";
import { type OddsBar, oddsBar } from "./odds.ts";

/** A button of a card. */
export interface Choice {
  move: object;
  label: Text;
  /** What it costs or gives, beside the label. */
  effect?: Text | undefined;
  notes?: Text[];
  /** Explains the rule behind it. */
  tip?: Text | undefined;
  confirm?: Line | undefined;
  /** The rule that forbids it. Only a GM is shown such a choice, to override that rule. */
  ban?: Line | undefined;
  grave?: boolean;
  disabled?: boolean;
  /** Enter in the form's text field presses it. */
  isDefault?: boolean;
  odds?: OddsBar[];
}

export function allowed(choices: Choice[], isGM: boolean): Choice[] {
  return choices.filter(({ ban }) => isGM || !ban);
}

/** W11–W13 */
export function approachChoices(
  conflict: Conflict,
  roller: Participant,
  actor: CharacterRecord,
  world: World,
): Choice[] {
  return APPROACHES.map((approach) => {
    const count = poolOf(actor, approach);
    const ban = approachBan(actor, approach);
    const opponents = showsOdds(world) && !ban && count <= MAX_POOL ? opponentsOf(conflict, roller) : [];
    return {
      move: { type: "roll", who: roller.uuid, approach },
      label: line(`wulfach.score.${approach}`),
      effect: line("wulfach.count.dice", { count }),
      tip: line(`wulfach.tip.${approach}`),
      confirm: count ? undefined : line("wulfach.confirm.noDice"),
      ban,
      odds: opponents.map((opponent) => oddsBar(count, roller, opponent, world)),
    };
  });
}

/** W36 */
export function ransomChoices(conflict: Conflict, payer: Participant, world: World): Choice[] {
  const isNpcAtStake = opponentsOf(conflict, payer).some(({ type }) => type === "villageNpc");
  if (payer !== conflict.participants[0] || payer.type !== "villager" || !isNpcAtStake) return [];
  return [
    {
      move: { type: "ransom" },
      label: line("wulfach.conflict.ransom"),
      effect: line("wulfach.count.price", { count: PRICES.ransom }),
      tip: line("wulfach.tip.ransom"),
      ban: ransomBan(conflict, payer, world) ?? priceBan(world.actor(payer.uuid), PRICES.ransom),
    },
  ];
}

function positionName(conflict: Conflict, maker: Participant, world: World): Line {
  const { leads, level } = positionOf(conflict, maker);
  const losers = standingOf(conflict).losers.filter(({ loser }) => leads || loser.uuid === maker.uuid);
  const consequence = levelName(gravestOf(losers, world));
  return line(leads ? "wulfach.position.leads" : "wulfach.position.behind", { level, consequence });
}

function effectOf({ kind, holder, dice }: Alteration): Line {
  if (kind === "invoke") return line("wulfach.alter.removes", { name: holder.name, face: resultOf(holder.dice) });
  if (kind === "reroll") return line("wulfach.alter.rerolls", { face: surviving(holder.dice).at(-1)?.face ?? 0 });
  return line(kind === "sacrifice" ? "wulfach.alter.sacrifices" : "wulfach.alter.adds", { count: dice });
}

function alterationChoice(conflict: Conflict, maker: Participant, alteration: Alteration, world: World): Choice {
  const { kind, holder, trait, name, ban } = alteration;
  const choice: Choice = {
    move: { type: "alter", who: maker.uuid, holder: holder.uuid, trait },
    label: kind === "extra" ? line("wulfach.alter.extraLeft", { count: extraDiceLeft(holder) }) : name,
    effect: effectOf(alteration),
    tip: line(`wulfach.tip.${kind}`),
    ban,
  };
  if (ban) return choice;
  if (kind === "invoke") {
    // W25: its outcome is certain, so it is shown even to a group that hides the odds.
    const after = foresee(conflict, alteration, []);
    const grave = isWorse(positionOf(after, maker), positionOf(conflict, maker));
    const position = positionName(after, maker, world);
    return {
      ...choice,
      grave,
      notes: [position],
      confirm: grave ? line("wulfach.confirm.worse", { name, position }) : undefined,
    };
  }
  if (kind === "sacrifice") choice.confirm = line("wulfach.confirm.sacrifice", { name });
  if (!showsOdds(world)) return choice;
  const { lead, mortal } = prospectsOf(conflict, maker, alteration, world);
  return { ...choice, notes: [line("wulfach.odds.summary", { lead: percent(lead), mortal: percent(mortal) })] };
}

export function alterationChoices(conflict: Conflict, maker: Participant, world: World): Choice[] {
  return alterationsOf(conflict, maker, world)
    .filter(({ gone }) => !gone)
    .map((alteration) => alterationChoice(conflict, maker, alteration, world));
}

/** W23, W24 */
export function endingChoices(conflict: Conflict, mover: Participant, unused: number, mayPass: boolean): Choice[] {
  const who = mover.uuid;
  const passing = positionOf(conflict, mover).leads ? "pass" : "yield";
  const pass = {
    move: { type: "pass", who },
    label: line(`wulfach.conflict.${passing}`),
    tip: line(`wulfach.tip.${passing}`),
  };
  const withdraw = {
    move: { type: "withdraw", who },
    label: line("wulfach.conflict.withdraw"),
    tip: line("wulfach.tip.withdraw"),
    confirm: unused ? line("wulfach.confirm.withdraw", { name: mover.name, count: unused }) : undefined,
  };
  return mayPass ? [pass, withdraw] : [withdraw];
}
