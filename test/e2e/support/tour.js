import { itemUuid, uuidOf } from "./evening.js";
import { AWKWARD, loadStagedWorld } from "./staging.js";
import { expect } from "./table.js";
import { boardOf, choose, member, middleOf, openBoard } from "./wulfach.js";

/** Room for a stop's windows side by side. The sidebar keeps its width. */
const VIEWPORT = { width: 2760, height: 1100 };
const WINDOWS = ".application .wulfach-ez";
const CARDS = "#chat > .chat-box .wulfach-ez";

/** Clicks a control that opens a window, once no other window lies over it and no fold hides it. */
async function press(seat, within, action) {
  const control = within.locator(`[data-wez-action="${action}"]`).first();
  await control.waitFor({ state: "attached" });
  await layOut(seat);
  await unfoldAll(within);
  const windows = seat.page.locator(WINDOWS);
  const before = await windows.count();
  await control.click();
  await expect(windows).toHaveCount(before + 1);
}

async function pressOnCard(seat, goal, action) {
  await seat.openChat();
  await press(seat, seat.card(goal).locator(".wulfach-ez"), action);
  await seat.collapseSidebar();
}

function sheets(...uuids) {
  return async (seat) => {
    for (const uuid of uuids) await seat.openSheet(uuid);
    return uuids.length;
  };
}

/** An earlier stop leaves the board's histories open, over its buttons. */
function shutHistories(within) {
  return within
    .locator(".wez-history details[open] > summary")
    .evaluateAll((all) => all.forEach((each) => each.click()));
}

/** The way to start something, with every list, editor and warning that the cast and the middle can show. */
async function villageBoard(seat, isGM) {
  await seat.run(async (uuid) => (await fromUuid(uuid)).startConflict("The well"), uuidOf("Greta"));
  const board = boardOf(seat);
  await layOut(seat);
  await shutHistories(board);
  for (const name of ["Werewolf", "Inquisitor"]) await choose(seat, name);
  const edit = member(seat, isGM ? "Miller" : "Liesl").locator("[data-wez-action=edit]");
  if ((await edit.getAttribute("aria-expanded")) === "false") await edit.click();
  await expect(board.locator(".wf-member-editor")).toBeVisible();
  if (isGM) await board.locator(".wf-entrance input").fill("Hanna");
  await expect(board.locator(".wf-entrance .wf-people")).toHaveCount(Number(isGM));
  return 1;
}

/** A card in the middle of the board. A GM steps in for whoever is due. */
function cardOnBoard(goal) {
  return async (seat) => {
    const board = await openBoard(seat);
    await layOut(seat);
    await shutHistories(board);
    await board.locator("[data-wez-action=selectCard]", { hasText: goal }).click();
    const card = middleOf(seat).getByRole("group", { name: goal, exact: true });
    await expect(card).toBeVisible();
    await shutHistories(card);
    const panel = card.locator(".wf-tabs > .wf-due").last();
    if (await panel.count()) await panel.click();
    await expect(card.locator(".wf-panel").first()).toBeVisible();
    return 2;
  };
}

async function joining(seat) {
  await cardOnBoard("Nobody has rolled")(seat);
  await middleOf(seat).locator("[data-wez-action=join]").click();
  await middleOf(seat).locator("[data-wez-action=find]").click();
  await expect(middleOf(seat).locator(".wf-people")).toBeVisible();
  return 1;
}

async function storyWindows(seat) {
  await press(seat, await seat.openTracker("ez"), "showCard");
  await pressOnCard(seat, "Deep trouble", "amend");
  await seat.run((uuid) => game.system.api.openBuilder(uuid), uuidOf("Ada"));
  return 4;
}

/** A GM opens what the settings offer; a player, what is kept from them. */
async function ownWindows(seat, isGM) {
  if (!isGM) return sheets(uuidOf("Stranger"), itemUuid("Lab", "Air"))(seat);
  await seat.showTab("Settings");
  const menus = seat.page.locator("#settings .table-setting > button");
  await expect(menus).toHaveCount(2);
  for (const menu of await menus.all()) await menu.click();
  return 2;
}

function builder(command, adjust) {
  return async (seat) => {
    await seat.chat(command);
    await adjust?.(seat.page.locator(".wez-builder"));
    return 1;
  };
}

async function severalOptions(page) {
  await page.locator("[data-wez-action=preset]").last().click();
  await expect(page.locator("[data-wez-action=preset]").last()).toHaveAttribute("aria-pressed", "true");
}

const held = (holder, ...names) => names.map((name) => itemUuid(holder, name));

/** Each stop opens its windows and says how many to wait for. */
const STOPS = {
  "Wulfach's actors": sheets(...["Greta", "Miller", "Inquisitor", "Werewolf", "Hans"].map(uuidOf)),
  "EZ's actors": sheets(...["Ada", "Guard", "Guild", "Lab"].map(uuidOf)),
  items: sheets(
    ...held("Greta", "The orchard", "Burnt hand"),
    ...held("Ada", AWKWARD, "Quick", "Harm"),
    ...held("Lab", "Alarm"),
  ),
  "Wulfach's board": villageBoard,
  "a crowd's conflict on the board": cardOnBoard("A crowd trades blows"),
  "a verdict on the board": cardOnBoard("The winner decides"),
  "an act on the board": cardOnBoard("A quiet word"),
  "joining a conflict": joining,
  "EZ's tracker, builders and a card's window": storyWindows,
  "the self-check, or shut sheets": ownWindows,
  "the builder between players": builder("/pvp"),
  "the builder of fate": builder("/fate", severalOptions),
  "the builder at fault": builder("/pool Tr+30b"),
};

/** Puts the open windows side by side, at their default size or their least. */
export function layOut(seat, { least = false } = {}) {
  return seat.run((least) => {
    let left = 0;
    for (const app of foundry.applications.instances.values()) {
      const canShrink = least && app.element.querySelector(".window-resize-handle");
      const { width, height = "auto" } = app.options.position;
      app.setPosition(canShrink ? { width: 1, height: 1 } : { width, height });
      app.setPosition({ left, top: 0 });
      left += app.element.offsetWidth + 4;
    }
  }, least);
}

/** Opens folds as a user does, so that a redraw leaves them open, and ends whatever is still moving. */
function unfoldAll(screens) {
  return screens.evaluateAll(async (roots) => {
    for (const root of roots)
      for (const summary of root.querySelectorAll("details:not([open]) > summary")) summary.click();
    await document.fonts.ready;
  });
}

/** Seats a user in the staged world. Options are those of `table.seat`. */
export async function tourist(table, name, options) {
  await loadStagedWorld(table);
  const seat = await table.seat(name, { ...options, sidebar: "collapsed" });
  await seat.page.setViewportSize(VIEWPORT);
  // Cards are waiting for both the GM and A, so the board comes up by itself.
  await expect(middleOf(seat).locator(".wez-card")).toBeVisible();
  await seat.closeWindows();
  return seat;
}

/**
 * Walks past every screen of the system, with all folds open. Each stop gives its name, the selector of the screens'
 * roots, and their locator.
 */
export async function* tour(seat) {
  const isGM = await seat.run(() => game.user.isGM);
  const stop = async (name, selector) => {
    const screens = seat.page.locator(selector);
    await unfoldAll(screens);
    await layOut(seat);
    return { name: `${name}, as ${seat.name}`, selector, screens };
  };
  for (const [name, openWindows] of Object.entries(STOPS)) {
    await expect(seat.page.locator(WINDOWS), name).toHaveCount(await openWindows(seat, isGM));
    yield await stop(name, WINDOWS);
    await seat.closeWindows();
  }
  // The log is opened last, since each look at a window would otherwise lay out and draw all of its cards too.
  await seat.openChat();
  await expect(seat.page.locator(CARDS)).toHaveCount(
    await seat.run(() => game.messages.filter((m) => m.visible).length),
  );
  yield await stop("cards", CARDS);
}

/** Changes the themes as the settings do. */
export function setThemes(seat, windows, around = windows) {
  return seat.run(
    ([windows, around]) => {
      document.body.classList.remove("theme-light", "theme-dark");
      document.body.classList.add(`theme-${windows}`);
      document.querySelector("#interface").className = `themed theme-${around}`;
    },
    [windows, around],
  );
}

/** The log is light in either theme, but a card in a window is not: this shows every card in the given one. */
export function setLogTheme(seat, theme) {
  return seat.run(
    (theme) => (document.querySelector("#chat .chat-box .chat-log").className = `chat-log themed theme-${theme}`),
    theme,
  );
}
