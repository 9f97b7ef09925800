import { type Card, lastMove, newCard } from "../card.ts";
import { isFromNewerFormat } from "../format.ts";
import { soundState } from "../ledger-state.ts";
import { LIMITS } from "../limits.ts";
import type { CardMachine, Machine } from "../machine.ts";
import { type MoveInput, NeedsDice } from "../move-context.ts";
import { conclude, openCard, playMove } from "../play.ts";
import type { Intent, Place } from "../protocol.ts";
import { refuse } from "../refusal.ts";
import { parse } from "../schemas.ts";
import { line } from "../text.ts";
import { undoLast } from "../undo.ts";
import type { Viewer } from "../world.ts";
import type { Host } from "./host.ts";

export interface Job {
  id: string;
  intent: Intent;
  sender: Viewer;
}

export function placeOf({ id, intent }: Job): Place {
  return intent.do === "open" ? { card: id } : intent.at;
}

function nameOf(machine: Machine): string {
  return "ledger" in machine ? machine.ledger.name : machine.type;
}

/** Plays a pure rule until it has all the dice it asks for, since Foundry rolls asynchronously. */
async function withDice(host: Host, machine: Machine, play: (dice: number[][]) => Card): Promise<Card> {
  const dice: number[][] = [];
  const rolls: string[] = [];
  for (;;) {
    try {
      return { ...play(dice), rolls };
    } catch (error) {
      if (!(error instanceof NeedsDice)) throw error;
      const rolled = await host.roll(nameOf(machine), error.count, error.faces);
      dice.push(rolled.dice);
      if (rolled.shown) rolls.push(rolled.shown);
    }
  }
}

function cardMachine(machines: readonly Machine[], type: string): CardMachine {
  const found = machines.find((machine): machine is CardMachine => "type" in machine && machine.type === type);
  return found ?? refuse("refusal.malformed", { part: "type" });
}

function target(host: Host, machines: readonly Machine[], place: Place): { machine: Machine; card: Card } {
  const stored = host.read(place);
  if (stored && !stored.trusted) refuse("refusal.untrustedCard");
  if (isFromNewerFormat(stored?.card)) refuse("refusal.newerFormat", { name: line("card.this") });
  if ("card" in place) {
    if (!stored) refuse("refusal.cardGone");
    if (stored.card.steps.length >= LIMITS.stepsPerCard) refuse("refusal.cardFull", { limit: LIMITS.stepsPerCard });
    return { machine: cardMachine(machines, stored.type), card: stored.card };
  }
  const machine = machines.find((known) => nameOf(known) === place.ledger);
  if (!machine || !("ledger" in machine)) refuse("refusal.malformed", { part: "ledger" });
  const card = stored?.card ?? newCard(null);
  return { machine, card: { ...card, state: soundState(machine.ledger, card.state) } };
}

/** Works out the card that an intent leads to, or throws a Refusal. It writes nothing. */
export async function decide(host: Host, machines: readonly Machine[], job: Job): Promise<Card> {
  const { id: request, intent, sender } = job;
  const place = placeOf(job);
  const cardId = "card" in place ? place.card : place.ledger;
  const override = intent.do !== "undo" && intent.override;
  if (override && !sender.isGM) refuse("refusal.gmOnly");
  const input: Omit<MoveInput, "dice" | "audience"> = { request, cardId, sender, world: host.world, override };

  if (intent.do === "open") {
    const machine = cardMachine(machines, intent.type);
    const opening = parse(machine.openingSchema, intent.opening);
    const audience = intent.private ? "participants" : "public";
    const opened = await withDice(host, machine, (dice) => openCard(machine, opening, { ...input, audience, dice }));
    return conclude(machine, cardId, undefined, opened);
  }

  const { machine, card } = target(host, machines, place);
  const isStale = intent.revision !== card.revision;
  if (intent.do === "undo") {
    if (isStale) refuse("refusal.stale");
    const isPlayed = (id: string): boolean => Boolean(lastMove(host.read({ card: id })?.card ?? newCard(null)));
    return conclude(machine, cardId, card, { ...undoLast(card, { ...input, isPlayed }), rolls: [] });
  }

  const move = parse(machine.moveSchema, intent.move);
  if (isStale && !machine.isIndependent(move)) refuse("refusal.stale");
  const { audience } = card;
  const played = await withDice(host, machine, (dice) => playMove(machine, card, move, { ...input, audience, dice }));
  return conclude(machine, cardId, card, played);
}
