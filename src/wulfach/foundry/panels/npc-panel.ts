import { line } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { inform } from "../../../foundry/dialogs.ts";
import { sendMove } from "../../../foundry/requests.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { Panel } from "../../../foundry/ui/panel.ts";
import { APPROACHES } from "../../rules/models.ts";
import type { VillageRequest } from "../../rules/village/moves.ts";
import { village } from "../../rules/village/state.ts";
import { adjectiveSlots, originOptions, pointsView } from "../../view/sheets.ts";

/** W4–W7 */
class NpcPanel extends Panel {
  static override DEFAULT_OPTIONS = { window: { title: "WEZ.wulfach.npc.new" }, position: { width: 400, top: 60 } };
  static override PARTS = bodyPart("wulfach/new-npc");

  readonly #onMade: (uuid: string) => void;
  #scores = APPROACHES.map(() => 1);

  constructor(onMade: (uuid: string) => void) {
    super();
    this.#onMade = onMade;
  }

  protected view({ world }: ViewContext): object {
    return {
      scores: APPROACHES.map((id) => ({ id, label: line(`wulfach.score.${id}`) })),
      points: pointsView(this.#scores),
      slots: adjectiveSlots(),
      origins: originOptions(world),
    };
  }

  protected override controls(): Actions {
    return {
      count: ({ fields }) => {
        this.#scores = APPROACHES.map((id) => Number(fields[id]));
        return this.render();
      },
      make: async ({ fields }) => {
        const [id] =
          (await sendMove<VillageRequest>(
            { ledger: village.name },
            { ...fields, type: "makeNpc", name: String(fields.name) },
          )) ?? [];
        if (!id) return false;
        inform(line("wulfach.npc.made", { name: String(fields.name) }));
        this.#onMade(`Actor.${id}`);
        return this.close();
      },
    };
  }
}

export function makeNpc(onMade: (uuid: string) => void = () => undefined): Promise<void> {
  return new NpcPanel(onMade).show();
}
