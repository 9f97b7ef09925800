import type { Card } from "../../../core/card.ts";
import { select } from "../../../foundry/board/selection.ts";
import { sendMove } from "../../../foundry/requests.ts";
import type { Actions, Control } from "../../../foundry/ui/actions.ts";
import { focusWhenDrawn } from "../../../foundry/ui/focus.ts";
import { defaultActor } from "../../../foundry/world.ts";
import type { PoolRequest } from "../../rules/bag/pool/moves.ts";
import type { PoolState, Side } from "../../rules/bag/pool/state.ts";
import { DRAWER_TYPES } from "../../rules/state/records.ts";
import { amendmentFor } from "../../view/bag/adjustments.ts";
import { openDrawOf, type PoolDesk, purposeOf } from "../../view/bag/desk.ts";
import { changeDesk, deskOf } from "./desks.ts";
import { resistCompel } from "./opening.ts";
import { oneOf, recipeActions, tokensIn, typedIn } from "./recipe-actions.ts";

function boxOf({ element }: Control): "line" | "stake" {
  return element.closest<HTMLElement>("[data-box]")?.dataset.box === "stake" ? "stake" : "line";
}

/** What is typed, picked and opened on the card, before anything is sent. */
function deskActions(state: PoolState, id: string): Actions {
  const pick = (desk: PoolDesk, draw: number): void => {
    desk.picked = { draw, of: state.draws.length };
  };
  const focusBox = ({ element }: Control, box: string): void =>
    focusWhenDrawn(element, `[data-wez-card="${id}"] [data-box=${box}] input`);
  return {
    togglePanel(control) {
      const panel = oneOf(["adjust", "ending", "more", "stake"] as const, control.data.panel) ?? "";
      changeDesk(id, (desk) => (desk.panel = desk.panel === panel ? "" : panel));
      if (panel === "stake") focusBox(control, "stake");
      else focusWhenDrawn(control.element, `[data-wez-card="${id}"] .wez-panel`);
    },
    pickDraw(control) {
      changeDesk(id, (desk) => {
        pick(desk, Number(control.data.draw));
        desk.isOffering = control.data.offers === "true";
        desk.typed.line = "";
      });
      focusBox(control, "line");
    },
    toggleOffering(control) {
      changeDesk(id, (desk) => {
        desk.isOffering = purposeOf(state, desk).type === "use";
        pick(desk, openDrawOf(state, desk));
      });
      focusBox(control, "line");
    },
    toggleOthers(control) {
      const box = boxOf(control);
      changeDesk(id, ({ showsOthers }) => (showsOthers[box] = !showsOthers[box]));
    },
    type: (control) =>
      changeDesk(id, (desk) => {
        // The line stays with this draw while it is being written, though another may fall meanwhile.
        if (boxOf(control) === "line") pick(desk, openDrawOf(state, desk));
        desk.typed[boxOf(control)] = String(control.value);
      }),
  };
}

export function poolActions({ revision, state }: Card<PoolState>, id: string): Actions {
  const send = async (move: PoolRequest): Promise<boolean> =>
    Boolean(await sendMove<PoolRequest>({ card: id }, move, revision));

  /** Sends a move from one of the two boxes, with the box's text as its words unless that was only a name or a search. */
  async function sendFromBox(control: Control): Promise<boolean> {
    const box = boxOf(control);
    const move = JSON.parse(control.data.move ?? "") as PoolRequest;
    const typed = deskOf(id).typed[box];
    const words = "words" in control.data ? { text: String(control.fields.text) } : {};
    deskOf(id).typed[box] = "";
    const isSent = await send({ ...move, ...words });
    changeDesk(id, (desk) => {
      if (!isSent) {
        // The text comes back, unless something else has been typed meanwhile.
        desk.typed[box] ||= typed;
        return;
      }
      desk.showsOthers[box] = false;
      if (box === "line") desk.isOffering = false;
      else if (desk.panel === "stake") desk.panel = "";
    });
    return isSent;
  }

  async function sendAndShut(move: PoolRequest): Promise<boolean> {
    const isSent = await send(move);
    if (isSent) changeDesk(id, (desk) => (desk.panel = ""));
    return isSent;
  }

  const sideOf = ({ data }: Control): Side => (data.side === "X" ? "X" : "V");
  return {
    ...deskActions(state, id),
    ...recipeActions((adjustment) => send({ type: "amend", ...amendmentFor(state.recipe, adjustment) })),
    sendFromBox,
    opponent: ({ value }) => send({ type: "amend", opponent: String(value) }),
    concede: (control) => sendAndShut({ type: "concede", side: sideOf(control), text: String(control.fields.text) }),
    offerEnding: (control) =>
      sendAndShut({ type: "offerEnding", side: sideOf(control), text: String(control.fields.text) }),
    help: ({ data, fields }) =>
      send({ type: "help", actor: data.actor || undefined, item: typedIn(fields.item), text: String(fields.text) }),
    resist: ({ data }) => resistCompel(data.item ?? ""),
    take: (control) =>
      send({ type: "hand", side: sideOf(control), to: defaultActor(DRAWER_TYPES)?.uuid ?? game.user.id }),
    addTokens: (control) => send({ type: "add", ...tokensIn(control) }),
    removeTokens: ({ fields }) => send({ type: "remove", group: Number(fields.group), count: Number(fields.count) }),
    startAnother: () => select({ card: "" }),
  };
}
