import { line } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { owns } from "../../../core/world.ts";
import { warn } from "../../../foundry/dialogs.ts";
import { openCard } from "../../../foundry/requests.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { Panel } from "../../../foundry/ui/panel.ts";
import { defaultActor, targetedActors, viewerOf, world } from "../../../foundry/world.ts";
import { ACTOR_TYPES, isCharacter, livingCharacters } from "../../rules/actors.ts";
import type { Opening } from "../../rules/conflict/moves.ts";
import { type Plan, planView } from "../../view/plan.ts";
import { makeNpc } from "./npc-panel.ts";

class ConflictPanel extends Panel {
  static override DEFAULT_OPTIONS = { window: { title: "WEZ.wulfach.plan.title" } };
  static override PARTS = bodyPart("wulfach/plan");

  readonly #plan: Plan;

  constructor(plan: Plan) {
    super();
    this.#plan = plan;
  }

  protected view({ viewer, world }: ViewContext): object {
    return planView(this.#plan, viewer, world);
  }

  protected override controls(): Actions {
    const plan = this.#plan;
    const change = (changes: Partial<Plan>): Promise<unknown> => {
      Object.assign(plan, changes);
      return this.render();
    };
    const without = (uuid: string): string[] => plan.opponents.filter((other) => other !== uuid);
    return {
      initiator: ({ value }) => change({ initiator: String(value), opponents: without(String(value)) }),
      search: ({ value }) => change({ search: String(value) }),
      choose: ({ data: { uuid = "" } }) =>
        change({ opponents: plan.opponents.includes(uuid) ? without(uuid) : [...plan.opponents, uuid] }),
      makeNpc: () =>
        makeNpc((uuid) => {
          if (this.rendered) void change({ opponents: [...plan.opponents, uuid], first: [uuid, ...plan.first] });
        }),
      start: async ({ fields: { goal } }) => {
        const opponents = plan.opponents.filter((uuid) => world.actor(uuid));
        return (
          Boolean(await openCard<Opening>("conflict", { initiator: plan.initiator, opponents, goal: String(goal) })) &&
          this.close()
        );
      },
    };
  }
}

/** Opens the dialog, with the targeted tokens already chosen as opponents. */
export async function startConflict({
  initiator,
  goal = "",
}: { initiator?: string; goal?: string } = {}): Promise<void> {
  const viewer = viewerOf(game.user);
  const targets = targetedActors()
    .filter(isCharacter)
    .map(({ uuid }) => uuid);
  const anyOwn = (): string | undefined =>
    livingCharacters(world).find((actor) => owns(viewer, actor) && !targets.includes(actor.uuid))?.uuid;
  const starter = initiator ?? defaultActor(ACTOR_TYPES)?.uuid ?? anyOwn();
  if (!starter) return warn(line("wulfach.refusal.noCharacter"));
  const opponents = [...new Set(targets)].filter((uuid) => uuid !== starter);
  await new ConflictPanel({ initiator: starter, opponents, first: [starter, ...opponents], goal, search: "" }).show();
}
