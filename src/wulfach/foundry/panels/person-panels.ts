import { type Line, line } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { owns } from "../../../core/world.ts";
import { confirm } from "../../../foundry/dialogs.ts";
import { sendMove } from "../../../foundry/requests.ts";
import type { Actions, Control } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { Panel } from "../../../foundry/ui/panel.ts";
import { defaultActor, targetedActors, world } from "../../../foundry/world.ts";
import { ACTOR_TYPES, isCharacter, isNpc, livingCharacters } from "../../rules/actors.ts";
import type { ConflictRequest } from "../../rules/conflict/moves.ts";
import { type Conflict, participantOf } from "../../rules/conflict/state.ts";
import { fateBan } from "../../rules/protections.ts";
import type { VillageRequest } from "../../rules/village/moves.ts";
import { village } from "../../rules/village/state.ts";
import { peopleView } from "../../view/people.ts";

interface Question {
  title: string;
  view(context: ViewContext, search: string): object;
  /** Resolves to whether the choice was taken. */
  choose(uuid: string, fields: Control["fields"]): Promise<boolean>;
}

/** Asks for one character, and closes when it has one. */
class PersonPanel extends Panel {
  static override PARTS = bodyPart("wulfach/person");

  readonly #question: Question;
  #search = "";

  constructor(question: Question) {
    super({ window: { title: question.title } });
    this.#question = question;
  }

  protected view(context: ViewContext): object {
    return this.#question.view(context, this.#search);
  }

  protected override controls(): Actions {
    return {
      search: ({ value }) => {
        this.#search = String(value);
        return this.render();
      },
      choose: async ({ data, fields }) => (await this.#question.choose(data.uuid ?? "", fields)) && this.close(),
    };
  }
}

function sidesOf({ participants }: Conflict): { value: number; label: Line }[] {
  const sides = [...new Set(participants.map(({ side }) => side))];
  const names = (side: number): string[] =>
    participants.filter((member) => member.side === side).map(({ name }) => name);
  let unused = 0;
  while (sides.includes(unused)) unused += 1;
  const existing = sides.map((value) => ({ value, label: line("wulfach.join.with", { names: names(value) }) }));
  return [...existing, { value: unused, label: line("wulfach.join.alone") }];
}

/** W26 */
export function chooseJoiner(card: string, conflict: Conflict): Promise<void> {
  const atHand = [defaultActor(ACTOR_TYPES), ...targetedActors()].filter(isCharacter);
  return new PersonPanel({
    title: "WEZ.wulfach.join.title",
    view({ viewer, world }, search) {
      const takesPart = conflict.participants.some(({ uuid }) => owns(viewer, world.actor(uuid)));
      const actors = [...atHand, ...livingCharacters(world)].filter(
        (actor) => !participantOf(conflict, actor.uuid) && (takesPart || owns(viewer, actor)),
      );
      const people = peopleView(actors, { search, first: atHand.map(({ uuid }) => uuid) });
      return { hint: line("wulfach.join.hint"), sides: sidesOf(conflict), people };
    },
    choose: async (who, { side }) =>
      Boolean(await sendMove<ConflictRequest>({ card }, { type: "join", who, side: Number(side) })),
  }).show();
}

/** W38 */
export function chooseVictim(who: string): Promise<void> {
  const targets = targetedActors().filter(isNpc);
  return new PersonPanel({
    title: "WEZ.wulfach.kill.title",
    view({ world }, search) {
      const now = world.ledger(village);
      const actors = [...targets, ...livingCharacters(world, ["villageNpc"])];
      const first = targets.map(({ uuid }) => uuid);
      return {
        hint: line("wulfach.kill.hint"),
        people: peopleView(actors, { search, first, banOf: (npc) => fateBan(npc, "death", now) }),
      };
    },
    async choose(victim) {
      if (!(await confirm(line("wulfach.confirm.kill", { name: world.actor(victim)?.name ?? "" })))) return false;
      return Boolean(await sendMove<VillageRequest>({ ledger: village.name }, { type: "kill", who, victim }));
    },
  }).show();
}
