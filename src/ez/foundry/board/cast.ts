import { withGuises } from "../../../core/guise.ts";
import { isSameName } from "../../../core/search.ts";
import { line } from "../../../core/text.ts";
import type { World } from "../../../core/world.ts";
import { select } from "../../../foundry/board/selection.ts";
import { isDamaged } from "../../../foundry/cards/stored.ts";
import { warn } from "../../../foundry/dialogs.ts";
import type { BoardContext, Region } from "../../../foundry/game.ts";
import { sendMove } from "../../../foundry/requests.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { whenShown } from "../../../foundry/ui/when-shown.ts";
import { localKey, noteChange } from "../../../foundry/watch.ts";
import { findActor, plainContext, viewerOf, world } from "../../../foundry/world.ts";
import type { PoolRequest } from "../../rules/bag/pool/moves.ts";
import { POOL_TYPE, type PoolState } from "../../rules/bag/pool/state.ts";
import { ACTOR_TYPES } from "../../rules/state/records.ts";
import type { StoryRequest } from "../../rules/state/story-moves.ts";
import { STORY } from "../../rules/state/story.ts";
import { drawsItself, type Trait } from "../../rules/state/traits.ts";
import { adjustPlan, setSide } from "../../view/bag/plan.ts";
import { candidatesFor, type CastOptions, type CastView, castView } from "../../view/board/cast.ts";
import { EMPTY_STAGE, planStage, poolStage, type Stage } from "../../view/board/stage.ts";
import { type TraitOffers, traitOffers } from "../../view/board/trait-offers.ts";
import { changeDesk, deskOf } from "../bag/desks.ts";
import { startFrom } from "../bag/opening.ts";
import { changePlan, presentPlan } from "../bag/planning.ts";
import { adjustmentOf } from "../bag/recipe-actions.ts";
import { bindLineBoxes } from "../state/line-boxes.ts";
import { bindTrackKeys } from "../state/track-controls.ts";
import { addTraits, traitActions, traitFinder } from "../state/trait-actions.ts";
import { shownPlan } from "./start.ts";

/** What the cast is redrawn on when a trait's panel is opened or shut. */
const PICKED = "ez picked trait";
let picked = "";

function pick(key: string): void {
  picked = key;
  noteChange(PICKED);
}

function shownPool({
  shownCard,
  world: seen,
}: BoardContext): { id: string; state: PoolState; world: World } | undefined {
  const shown = shownCard();
  if (shown?.type !== POOL_TYPE || isDamaged(shown)) return undefined;
  return { id: shown.id, state: shown.card.state as PoolState, world: withGuises(seen, shown.card.guises) };
}

function stageOf(context: BoardContext): Stage {
  const plan = shownPlan(context);
  if (plan) return planStage(plan, context);
  const pool = shownPool(context);
  return pool ? poolStage(pool.state, pool.world) : EMPTY_STAGE;
}

function offersFor(trait: Trait, context: BoardContext): TraitOffers | undefined {
  const pool = shownPool(context);
  if (!pool) return undefined;
  context.watch(localKey(pool.id));
  return traitOffers(trait, pool.id, pool.state, deskOf(pool.id), { viewer: context.viewer, world: pool.world });
}

function view(context: BoardContext, column: CastOptions["column"]): CastView {
  context.watch(PICKED);
  const stage = context.follow(stageOf);
  return castView(context, {
    column,
    stage,
    picked,
    language: game.i18n.lang,
    offersFor: (trait) => offersFor(trait, context),
  });
}

export async function bringIn(who: string): Promise<boolean> {
  return Boolean(await sendMove<StoryRequest>({ ledger: STORY.name }, { type: "bringIn", who }));
}

/** A name that an actor already has brings that actor in. Anything else makes a new one. */
async function bringInTyped(text: string): Promise<boolean> {
  const known = world.actors(ACTOR_TYPES).find(({ ownName }) => isSameName(ownName, text));
  if (known) return bringIn(known.uuid);
  return Boolean(await sendMove<StoryRequest>({ ledger: STORY.name }, { type: "makeActor", text }));
}

/** While a bag is being built, this puts the actor on its side of that bag. */
function start(address: string): unknown {
  const actor = world.actor(address);
  if (!actor) return warn(line("refusal.noSuchActor"));
  const plan = presentPlan();
  if (!plan || plan.kind === "fate") return startFrom(actor);
  const isSecondPlayer = plan.kind === "versus" && plan.actor !== "" && world.actor(plan.actor)?.uuid !== actor.uuid;
  const side = drawsItself(actor, viewerOf(game.user)) && !isSecondPlayer ? "actor" : "opponent";
  changePlan(() => setSide(plan, side, address, plainContext()));
  return select({ card: "" });
}

/** Words that wait in the token's line go with the effect, as they do with one that is picked on the card. */
async function sendToBag(card: string, move: PoolRequest): Promise<void> {
  const text = deskOf(card).typed.line;
  const hasWords = move.type === "use" && text.trim() !== "";
  if (!(await sendMove<PoolRequest>({ card }, hasWords ? { ...move, text } : move))) return;
  pick("");
  changeDesk(card, (desk) => {
    desk.isOffering = false;
    if (hasWords && desk.typed.line === text) desk.typed.line = "";
  });
}

const actions: Actions = {
  ...traitActions(traitFinder(), pick),
  adjust: (control) => changePlan((plan) => adjustPlan(plan, adjustmentOf(control), world)),
  start: ({ data }) => start(data.who ?? ""),
  addTraits: ({ data, fields }) => addTraits(findActor(data.uuid ?? ""), String(fields.text)),
  bringIn: ({ data }) => bringIn(data.who ?? ""),
  bringInTyped: ({ fields }) => bringInTyped(String(fields.text)),
  sendToBag: ({ data }) => sendToBag(data.card ?? "", JSON.parse(data.move ?? "") as PoolRequest),
};

/** Lists the actors that what is typed could mean, without a redraw. */
function bindCandidates(root: HTMLElement): void {
  const box = root.querySelector<HTMLTextAreaElement>("[data-wez-lines=actor]");
  const list = root.querySelector("[data-wez-candidates]");
  if (!box || !list) return;
  const show = (): void => {
    list.innerHTML = renderTemplate("ez/board/parts/candidates", candidatesFor(box.value, world));
  };
  box.addEventListener("focus", show);
  box.addEventListener("input", show);
}

/** Scrolls a long column to whoever has just come into the bag on show, unless the pointer is at work in it. */
function showParty(root: HTMLElement): void {
  const column = root.closest<HTMLElement>(".wez-board-side");
  const party = root.querySelector<HTMLElement>(".is-opponent, .is-drawer");
  const uuid = party?.dataset.member ?? "";
  if (!column || column.dataset.party === uuid) return;
  column.dataset.party = uuid;
  if (!party || column.matches(":hover")) return;
  // On a narrow board, scrollIntoView would scroll the bag itself away.
  const showsItsEnd = party.offsetTop + party.offsetHeight - column.clientHeight;
  column.scrollTop = Math.min(party.offsetTop, Math.max(column.scrollTop, showsItsEnd));
}

function bind(root: HTMLElement): void {
  whenShown(root, () => showParty(root));
  bindTrackKeys(root, traitFinder());
  bindLineBoxes(root);
  bindCandidates(root);
}

export function castRegion(column: CastOptions["column"]): Region {
  return { template: "ez/board/cast", view: (context) => view(context, column), actions, bind };
}
