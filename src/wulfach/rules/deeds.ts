import { refuse } from "../../core/refusal.ts";
import { type Line, line, type Text } from "../../core/text.ts";
import type { Turn } from "../../core/turn.ts";
import type { ActorRecord, ItemRecord } from "../../core/world.ts";
import { type CharacterRecord, isCharacter, isNpc, livingCharacters, MAX_TOKENS, reserveOf } from "./actors.ts";
import { type Die, FACES, MAX_POOL, surviving, toDice } from "./dice.ts";
import { priceBar } from "./prices.ts";

/** Refuses by a game rule when there is a reason to. */
export function heed(turn: Turn, bar: Line | undefined): void {
  if (bar) turn.insist(false, bar);
}

export function character(actor: ActorRecord): CharacterRecord {
  return isCharacter(actor) ? actor : refuse("wulfach.refusal.otherGame", { name: actor.name });
}

export function insistAlive(turn: Turn, { name, system }: CharacterRecord): void {
  turn.insist(!system.fate, line("wulfach.bar.dead", { name }));
}

/** A GM's override takes what there is. */
export function pay(turn: Turn, payer: ActorRecord, price: number): void {
  heed(turn, priceBar(payer, price));
  turn.add(payer, "reserve", -Math.min(reserveOf(payer), price), 0, MAX_TOKENS);
}

/** Adds to one of a villager's stores as many tokens as it can hold. */
export function grant(
  turn: Turn,
  actor: ActorRecord,
  store: "reserve" | "winnings",
  held: number,
  count: number,
): void {
  turn.add(actor, store, Math.min(count, MAX_TOKENS - held), 0, MAX_TOKENS);
}

/** W7, W19: marks an innocence as lost, and reminds the table of whoever was born of it. */
export function loseInnocence(turn: Turn, innocence: ItemRecord): void {
  turn.set(innocence, "lost", true);
  for (const npc of livingCharacters(turn.world, ["villageNpc"])) {
    if (!isNpc(npc) || npc.system.origin !== innocence.uuid) continue;
    turn.log(line("wulfach.log.sharesFate", { name: npc.name, trait: innocence.name }));
  }
}

export function narrate(turn: Turn, name: Text, words: string | undefined): void {
  if (words) turn.log(line("wulfach.log.said", { name, words }));
}

export function listFaces(dice: readonly Die[]): Text {
  const faces = surviving(dice).map(({ face }) => face);
  return faces.length ? faces.join(" ") : line("wulfach.log.noDice");
}

export function checkRoom(pool: readonly Die[], count: number): void {
  if (surviving(pool).length + count > MAX_POOL) refuse("wulfach.refusal.poolFull", { limit: MAX_POOL });
}

/** Rolls more dice into a pool and returns the new ones. */
export function rollInto(turn: Turn, pool: Die[], count: number, faces = FACES): Die[] {
  checkRoom(pool, count);
  const dice = toDice(turn.roll(count, faces));
  pool.push(...dice);
  return dice;
}

export interface DieEdit {
  edit: "roll" | "add" | "set" | "remove";
  /** The die to set or remove, by its place in the pool. */
  index: number;
  /** The face to add or set. */
  face: number;
}

/** A GM's change to a pool. */
export function editDie(turn: Turn, pool: Die[], { edit, index, face }: DieEdit, name: Text, faces = FACES): void {
  turn.requireGM();
  if (face > faces) refuse("refusal.numberTooHigh", { limit: faces, value: face });
  const user = turn.sender.name;
  if (edit === "roll" || edit === "add") {
    checkRoom(pool, 1);
    const added = toDice(edit === "add" ? [face] : turn.roll(1, faces));
    pool.push(...added);
    return turn.log(
      line(edit === "add" ? "wulfach.log.dieAdded" : "wulfach.log.dieRolled", { user, name, dice: listFaces(added) }),
    );
  }
  const die = pool[index];
  if (!die || die.out) refuse("wulfach.refusal.noSuchDie");
  const from = die.face;
  turn.log(
    edit === "set"
      ? line("wulfach.log.dieSet", { user, name, from, face })
      : line("wulfach.log.dieRemoved", { user, name, from }),
  );
  if (edit === "set") die.face = face;
  else die.out = "removed";
}
