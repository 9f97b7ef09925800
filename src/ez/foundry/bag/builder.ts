import type { ViewContext } from "../../../core/view.ts";
import { cardOf } from "../../../foundry/cards/stored.ts";
import { openCard, sendMove } from "../../../foundry/requests.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { Panel } from "../../../foundry/ui/panel.ts";
import { findActor, plainContext } from "../../../foundry/world.ts";
import type { FateOpening } from "../../rules/bag/fate/moves.ts";
import { FATE_TYPE } from "../../rules/bag/fate/state.ts";
import type { PoolOpeningRequest, PoolRequest } from "../../rules/bag/pool/moves.ts";
import { POOL_TYPE, type PoolState } from "../../rules/bag/pool/state.ts";
import { ACTOR_TYPES } from "../../rules/state/records.ts";
import { builderView, type Cast, type Choice, opensFate } from "../../view/bag/builder.ts";
import { Draft } from "../../view/bag/draft.ts";
import { EDITS } from "./builder-edits.ts";
import { type BuilderOptions, DRAWER_TYPES } from "./command-kinds.ts";
import { makeDraggable } from "./dragging.ts";

/** The open builders, by the card that each amends; the one for a new bag has no card. */
const builders = new Map<string | undefined, Builder>();

/** Builds a bag, or amends one. Nothing is sent until its last button is pressed. */
export class Builder extends Panel {
  static override DEFAULT_OPTIONS = {
    window: { title: "WEZ.bag.builder.title", resizable: true },
    // A set height, so that the window neither jumps as one clicks nor grows off the screen.
    position: { width: 660, height: 600 },
  };
  static override PARTS = bodyPart("ez/bag/builder");

  #draft = new Draft(plainContext());
  #card: string | undefined;
  /** Tokens' actors are in no list of the sidebar, so those that the builder was opened with are remembered. */
  #given: string[] = [];

  static forNewBag(actor = "", { kind = "pool", notation, goal = "", opponent = "" }: BuilderOptions): Promise<void> {
    const draft = Object.assign(new Draft(plainContext()), { actor, opponent, goal });
    draft.setKind(kind);
    if (notation) draft.type(notation);
    return new Builder().#start(draft);
  }

  static forCard(id: string): Promise<void> {
    const open = builders.get(id);
    if (open?.rendered) return open.show();
    const state = (): PoolState | undefined => cardOf(game.messages.get(id))?.state as PoolState | undefined;
    return new Builder().#start(new Draft(plainContext(), state), id);
  }

  async #start(draft: Draft, card?: string): Promise<void> {
    [this.#draft, this.#card, this.#given] = [draft, card, [draft.actor, draft.opponent]];
    const earlier = builders.get(card);
    builders.set(card, this);
    if (earlier?.rendered) void earlier.close();
    await this.show();
  }

  #cast({ world: watched }: ViewContext): Cast {
    const given = this.#given.flatMap((uuid) => watched.actor(uuid) ?? []);
    const listed = watched
      .actors(ACTOR_TYPES)
      .filter(({ uuid, type }) => type !== "place" && !this.#given.includes(uuid));
    const known = listed.filter(({ uuid, players }) => players.length || findActor(uuid)?.visible);
    const all = [...given, ...known.sort((a, b) => a.name.localeCompare(b.name))];
    const choiceOf = ({ uuid, name }: Choice): Choice => ({ uuid, name });
    const mayDraw = all.filter(
      ({ uuid, type }) => uuid === this.#draft.actor || (DRAWER_TYPES.includes(type) && findActor(uuid)?.isOwner),
    );
    return { actors: mayDraw.map(choiceOf), opponents: all.map(choiceOf) };
  }

  protected view(context: ViewContext): object {
    if (this.#card) this.live.watcher.reads.add(this.#card);
    this.#draft.context = context;
    return builderView(this.#draft, context, this.#cast(context));
  }

  /** Resolves to nothing after a refusal. */
  #send(fresh: boolean): Promise<unknown> {
    const draft = this.#draft;
    const { drop, ...proposal } = draft.proposal;
    const { actor, opponent, goal } = draft;
    if (this.#card)
      return sendMove<PoolRequest>({ card: this.#card }, { type: "amend", ...proposal, drop, fresh, opponent });
    if (opensFate(draft)) return openCard<FateOpening>(FATE_TYPE, { goal, groups: draft.fateGroups });
    return openCard<PoolOpeningRequest>(POOL_TYPE, {
      ...proposal,
      actor: actor || undefined,
      opponent: opponent || undefined,
    });
  }

  /** Lets the draft, and not what was last typed there, fill a field in the next drawing. */
  #rewrite(field: string): void {
    const input = this.element.querySelector<HTMLInputElement>(`[data-wez-input=${field}]`);
    if (input) this.live.state.drafts.put(input);
  }

  protected override controls(): Actions {
    const draft = this.#draft;
    const actions: Actions = {
      goal: ({ value }) => (draft.goal = String(value)),
      notation: ({ value }) => {
        draft.type(String(value));
        this.#rewrite("goal");
        return this.render();
      },
      label: ({ data, value }) => {
        draft.labels.set(data.code ?? "", String(value));
        return this.render();
      },
      submit: async ({ data }) => {
        if (!draft.fault && (await this.#send("fresh" in data))) await this.close();
      },
    };
    for (const [name, edit] of Object.entries(EDITS)) {
      actions[name] = (control) => {
        edit(draft, control);
        this.#rewrite("notation");
        return this.render();
      };
    }
    return actions;
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (this.#card && !this.#draft.card()) return void this.close();
    const handle = this.element.querySelector<HTMLElement>("[data-wez-command]");
    const { wezCommand = "", wezNotation = "" } = handle?.dataset ?? {};
    if (handle) makeDraggable(handle, wezCommand, () => [wezNotation, this.#draft.goal].filter(Boolean).join(" # "));
  }
}
