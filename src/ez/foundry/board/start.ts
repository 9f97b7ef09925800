import { Refusal } from "../../../core/refusal.ts";
import { select } from "../../../foundry/board/selection.ts";
import { warn } from "../../../foundry/dialogs.ts";
import type { BoardContext, Region } from "../../../foundry/game.ts";
import { sendMove } from "../../../foundry/requests.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { drawnContentOf, fill, type Input } from "../../../foundry/ui/fields.ts";
import type { RedrawState } from "../../../foundry/ui/redraw/state.ts";
import { whenShown } from "../../../foundry/ui/when-shown.ts";
import { plainContext, world } from "../../../foundry/world.ts";
import type { FateRequest } from "../../rules/bag/fate/moves.ts";
import { HANDS } from "../../rules/bag/fate/state.ts";
import type { PoolRequest } from "../../rules/bag/pool/moves.ts";
import { plain } from "../../rules/bag/tokens.ts";
import type { StoryRequest } from "../../rules/state/story-moves.ts";
import { STORY } from "../../rules/state/story.ts";
import type { Adjustment } from "../../view/bag/adjustments.ts";
import { planView } from "../../view/bag/plan-view.ts";
import { adjustPlan, type Plan, preparedBagOf, setSide, typeInto } from "../../view/bag/plan.ts";
import { idleView, sessionEndView, type StartView } from "../../view/board/start.ts";
import { makeDraggable } from "../bag/dragging.ts";
import { openBuilder, sendBag } from "../bag/opening.ts";
import { changePlan, isEndingSession, PLAN, presentPlan, setPlan, showSessionEnding } from "../bag/planning.ts";
import { bindPrepared } from "../bag/prepared.ts";
import { oneOf, recipeActions, tokensIn } from "../bag/recipe-actions.ts";

/** The plan, while the middle shows it. */
export function shownPlan({ shownCard, watch }: BoardContext): Plan | undefined {
  watch(PLAN);
  return shownCard() || isEndingSession() ? undefined : presentPlan();
}

function view(context: BoardContext): StartView {
  const plan = shownPlan(context);
  if (plan) return { plan: planView(plan, context) };
  return isEndingSession() && context.viewer.isGM ? { ending: sessionEndView(context) } : { idle: idleView(context) };
}

async function openPlan(): Promise<boolean> {
  const plan = presentPlan();
  if (!plan) return false;
  try {
    const id = await sendBag(preparedBagOf(plan));
    if (id) select({ card: id });
    if (id && presentPlan() === plan) setPlan(undefined);
    return Boolean(id);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.reason);
    return false;
  }
}

const adjust = (adjustment: Adjustment): void => changePlan((plan) => adjustPlan(plan, adjustment, world));

const planActions: Actions = {
  ...recipeActions(adjust),
  kind({ data }) {
    const kind = oneOf(["versus", "fate"] as const, data.kind) ?? "pool";
    if (!presentPlan()) return openBuilder(undefined, { kind });
    return changePlan((plan) => {
      // Typed text is in the notation of one kind. What it said is in the parts by now.
      if (kind !== "fate" && kind !== plan.kind && plan.kind !== "fate") plan.typed = undefined;
      plan.kind = kind;
    });
  },
  goal({ value }) {
    const plan = presentPlan();
    if (plan) plan.goal = String(value);
  },
  notation: ({ value }) => changePlan((plan) => typeInto(plan, String(value))),
  preset: ({ data }) => changePlan((plan) => typeInto(plan, data.notation ?? "")),
  label: ({ data, value }) => changePlan((plan) => (plan.fate.labels[data.code ?? ""] = String(value))),
  actor: ({ value }) => changePlan((plan) => setSide(plan, "actor", String(value), plainContext())),
  opponent: ({ value }) => changePlan((plan) => setSide(plan, "opponent", String(value), plainContext())),
  addTokens(control) {
    const { count, ...token } = tokensIn(control);
    adjust({ set: "add", part: { kind: "add", token, count } });
  },
  recolour(control) {
    const { symbol, ...change } = tokensIn(control);
    adjust({ set: "add", part: { kind: "recolour", token: plain(symbol), ...change } });
  },
  open: openPlan,
  cancel: () => setPlan(undefined),
};

const endingActions: Actions = {
  stopBag: ({ data }) => sendMove<PoolRequest>({ card: data.card ?? "" }, { type: "stop" }),
  async drawFate({ data: { card = "" } }) {
    if (await sendMove<FateRequest>({ card }, { type: "draw", hand: HANDS[0] })) select({ card });
  },
  async endSession({ fields }) {
    const move = {
      title: String(fields.title),
      summary: String(fields.summary),
      restartsTime: fields.time === "restart",
    };
    const isEnded = Boolean(await sendMove<StoryRequest>({ ledger: STORY.name }, { type: "endSession", ...move }));
    if (isEnded) showSessionEnding(false);
    return isEnded;
  },
  keepPlaying: () => showSessionEnding(false),
};

let drawnPlan: Plan | undefined;

function bind(root: HTMLElement, { drafts }: RedrawState): void {
  bindPrepared(root);
  // The plan holds what these fields say, and clicks change it too, so what was last typed in them must not win.
  for (const input of root.querySelectorAll<Input>("[data-wez-input]")) {
    drafts.settle(input, drafts.of(input) ?? "");
    fill(input, drawnContentOf(input));
  }
  const plan = root.querySelector(".wez-plan") ? presentPlan() : undefined;
  const handle = root.querySelector<HTMLElement>("[data-wez-notation].wez-bag-code");
  if (plan && handle) {
    makeDraggable(handle, () => ({
      name: plan.goal || (handle.dataset.wezNotation ?? ""),
      call: "openBag",
      values: [preparedBagOf(plan)],
    }));
  }
  if (plan && plan !== drawnPlan) whenShown(root, () => root.querySelector<HTMLElement>("[autofocus]")?.focus());
  drawnPlan = plan ?? drawnPlan;
}

/** The middle of the board with no card: a bag being built, the end of a session, or the ways to start. */
export const startRegion: Region = {
  template: "ez/board/start",
  view,
  actions: { ...planActions, ...endingActions },
  bind,
};
