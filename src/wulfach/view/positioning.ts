import type { Card } from "../../core/card.ts";
import { line } from "../../core/text.ts";
import { type ActorRecord, owns, type Viewer, type World } from "../../core/world.ts";
import { innocenceBan, isCharacter, isInnocence, isVillager } from "../rules/actors.ts";
import { surviving } from "../rules/dice.ts";
import { APPROACHES } from "../rules/models.ts";
import { type Act, actTitle, judges, OPPOSING_FACES } from "../rules/positioning/state.ts";
import { priceBan, PRICES } from "../rules/prices.ts";
import { timeName } from "../rules/village/state.ts";
import { allowed, type Choice } from "./conflict-moves.ts";
import { diceView, poolEditor } from "./dice.ts";

/** W35 */
function softening(act: Act, actor: ActorRecord): Choice[] {
  const [highest, another] = surviving(act.opposing);
  if (!highest) return [];
  const { face } = highest;
  const count = PRICES.soften;
  return [
    {
      move: { type: "soften" },
      label: another
        ? line("wulfach.act.remove", { face })
        : line("wulfach.act.halve", { face, half: Math.ceil(face / 2) }),
      effect: line("wulfach.count.price", { count }),
      tip: line("wulfach.tip.soften"),
      confirm: !another && face === 1 ? line("wulfach.confirm.loneOne") : undefined,
      ban: act.softened ? line("wulfach.bar.softened") : priceBan(actor, count),
    },
  ];
}

function sacrifices({ items }: ActorRecord): Choice[] {
  const innocences = items.filter(isInnocence).filter(({ system }) => !system.lost);
  return innocences.map((item) => ({
    move: { type: "sacrifice", innocence: item.id },
    label: item.name,
    effect: line("wulfach.alter.sacrifices", { count: item.system.dice }),
    tip: line("wulfach.tip.sacrifice"),
    confirm: line("wulfach.confirm.sacrifice", { name: item.name }),
    ban: innocenceBan(item),
  }));
}

export function positioningView({ state: act }: Card<Act>, viewer: Viewer, world: World): object {
  const { uuid, name, rolled, ransomed, outcome } = act;
  const dice = { own: diceView(act.own), opposing: diceView(act.opposing) };
  const record = { title: actTitle(act), time: timeName(act.time), uuid, name, rolled, ransomed, outcome, ...dice };
  if (outcome || !judges(viewer, act, world)) return record;
  const actor = world.actor(uuid);
  const choices = actor && rolled && owns(viewer, actor) ? [...softening(act, actor), ...sacrifices(actor)] : [];
  const editors = [
    poolEditor(name, act.own, { pool: "own" }),
    poolEditor(line("wulfach.act.opposition"), act.opposing, { pool: "opposing" }, OPPOSING_FACES),
  ];
  return {
    ...record,
    judges: true,
    asksGoal: !act.goal,
    holdsTokens: isVillager(actor),
    scores: isCharacter(actor)
      ? APPROACHES.map((id) =>
          line("wulfach.act.score", { name: line(`wulfach.score.${id}`), value: actor.system.scores[id] }),
        )
      : [],
    choices: allowed(choices, viewer.isGM),
    editors: viewer.isGM && rolled ? editors : [],
  };
}
