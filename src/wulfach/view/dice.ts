import { type Line, line, type Text } from "../../core/text.ts";
import { type Die, FACES, resultOf, toDice } from "../rules/dice.ts";

export interface DieView extends Die {
  label: Line;
  /** It counts toward the level. */
  scores: boolean;
}

/** Highest first. Dice in play that beat `toBeat` are marked. */
export function diceView(dice: readonly Die[], toBeat = Infinity): DieView[] {
  return dice
    .map((die) => ({
      ...die,
      label: line(`wulfach.die.${die.out ?? "inPlay"}`, { face: die.face }),
      scores: !die.out && die.face > toBeat,
    }))
    .sort((a, b) => b.face - a.face || Number(!a.out) - Number(!b.out));
}

export interface PoolEditor {
  name: Text;
  key: string;
  faces: number;
  dice: { index: number; face: number }[];
  edits: { label: Line; move: object }[];
}

/** The GM's form for one pool. `target` is how the card's move names that pool. */
export function poolEditor(name: Text, pool: readonly Die[], target: object, faces = FACES): PoolEditor {
  const dice = pool.flatMap(({ face, out }, index) => (out ? [] : [{ index, face }])).sort((a, b) => b.face - a.face);
  const edits = [...(dice.length ? ["set", "remove"] : []), "add", "roll"].map((edit) => ({
    label: line(`wulfach.editor.${edit}`),
    move: { type: "editDie", ...target, edit },
  }));
  return { name, key: JSON.stringify(target), faces, dice, edits };
}

export interface RollView {
  dice: DieView[];
  best: number;
}

/** A pool that was rolled by itself, with its highest dice marked. */
export function rollView(faces: readonly number[]): RollView {
  const dice = toDice(faces);
  const best = resultOf(dice);
  return { dice: diceView(dice, best - 1), best };
}
