import AxeBuilder from "@axe-core/playwright";
import {
  bagWithX,
  button,
  cardOn,
  caughtUp,
  control,
  draws,
  gather,
  give3dDice,
  itemNames,
  openBag,
  openConflict,
  redrawn,
  rollButton,
  unfolded,
  uuidOf,
  V,
  X,
} from "./support/evening.js";
import { play } from "./support/moves.js";
import { expect, test } from "./support/table.js";
import { setLogTheme, setThemes, tour, tourist } from "./support/tour.js";
import { boardOf, middleOf, openBoard } from "./support/wulfach.js";

const spoken = (seat) => seat.page.locator(".wulfach-ez-live[role=log] > *").last();

/** Presses Tab until `target` has the focus, which must show, and then `key`. It may take no more than `most` presses. */
async function reach(target, key, { most = 12, by = "Tab" } = {}) {
  const { keyboard } = target.page();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < most && !(await hasFocus()); presses += 1) await keyboard.press(by);
  await expect(target).toBeFocused();
  await expect(target).toHaveCSS("outline-style", "solid");
  if (key) await keyboard.press(key);
}

async function typeCommand(seat, text) {
  await seat.chatBox.focus();
  await seat.page.keyboard.type(text);
  await seat.page.keyboard.press("Enter");
}

test("two players fight a whole conflict by keyboard, and hear its results", async ({ table }) => {
  const [gm, a, b] = await gather(table, "GM", "A", "B");
  await typeCommand(a, "/conflict The well");
  await expect(middleOf(a).getByLabel("What is at stake?")).toBeFocused();
  const otto = button(boardOf(a), /^Otto Reserve/);
  await reach(otto, "Space");
  await expect(otto).toHaveAttribute("aria-pressed", "true");
  await reach(button(middleOf(a), "Open the conflict"), "Enter", { by: "Shift+Tab" });
  const [hers, his] = [middleOf(a), b.card("The well")].map((place) => place.locator(".wez-card"));
  await expect(hers).toBeFocused();

  await gm.loadDice(3, 1, 5, 2, 6);
  await reach(rollButton(hers, "Greta"), "Enter");
  await expect(spoken(b)).toContainText("Greta rolls Fear: 3");
  await expect(his.locator("[data-face]")).toHaveCount(2);
  await b.chatBox.focus();
  await reach(rollButton(his, "Otto"), "Space", { by: "Shift+Tab" });
  await expect(spoken(a)).toContainText("Otto rolls Fear: 5");

  const song = button(hers, /^Song/);
  const confirmation = a.window("Are you sure?");
  await reach(song, "Enter");
  await expect(button(confirmation, "No")).toBeFocused();
  await a.page.keyboard.press("Enter");
  await expect(song).toBeFocused();
  await a.page.keyboard.press("Enter");
  await expect(button(confirmation, "No")).toBeFocused();
  for (const key of ["Shift+Tab", "Enter"]) await a.page.keyboard.press(key);
  await expect(hers.getByLabel("Name the consequence")).toBeVisible();
  await expect(hers).toBeFocused();
  await reach(hers.getByLabel("Name the consequence"));
  await a.page.keyboard.type("Bruised");
  await reach(control(hers, "inflict", { level: 1 }), "Enter");
  await expect(spoken(b)).toContainText(/Greta wins.*Otto takes “Bruised”/);
  await expect.poll(() => itemNames(table, "Otto")).toEqual(["Bruised"]);
});

test("a player builds, draws, spends and stops a whole bag by keyboard, and hears its results", async ({ table }) => {
  const [gm, a] = await gather(table, "GM", "A");
  const { keyboard } = a.page;
  await typeCommand(a, "/pool");
  const builder = a.window("Build a bag");
  await expect(builder.getByLabel("Goal")).toBeFocused();
  await keyboard.type("The lock");
  await reach(button(builder, "For: Quick"), "Space", { most: 25 });
  await expect(button(builder, "For: Quick")).toHaveAttribute("aria-pressed", "true");
  await reach(button(builder, "Open the bag"), "Enter");
  const card = a.card("The lock").locator(".wulfach-ez");
  await expect(card.and(a.page.locator(":focus-within"))).toBeVisible();

  await gm.loadDice(V, X);
  await reach(control(card, "draw"), "Enter");
  await expect(draws(card)).toHaveCount(1);
  await expect(spoken(a)).toHaveText("A draws V. Success.");
  await reach(control(card, "draw"), "Space", { most: 0 });
  await expect(draws(card)).toHaveCount(2);
  await expect(spoken(gm)).toHaveText("A draws X. X1: warning.");
  await reach(draws(card).last().locator("summary"), "Enter", { by: "Shift+Tab" });
  await reach(draws(card).last().getByLabel("Name of the status"));
  await keyboard.type("Cut hand");
  await keyboard.press("Enter");
  await expect(spoken(a)).toContainText("Ada has the status “Cut hand”");
  await expect(card).toContainText("Ada has the status “Cut hand”");
  await reach(control(card, "stop"), "Enter");
  await expect(spoken(gm)).toContainText("A stops.");
});

test("a dialog that is closed gives the focus back to the control that opened it", async ({ table }) => {
  const [a] = await gather(table, "A");
  const start = button(await a.openSheet(uuidOf("Greta")), "Start a conflict");
  await start.press("Enter");
  const dialog = boardOf(a);
  await expect(dialog.getByLabel("What is at stake?")).toBeFocused();
  await dialog.locator(".window-header").getByRole("button").last().press("Enter");
  await expect(start).toBeFocused();
});

test("half-typed text, caret and focus outlast another user's move, also while 3D dice fly", async ({ table }) => {
  const [gm, a, b] = await gather(table, "GM", "A", "B");
  const typeAround = async (field, move) => {
    const { keyboard } = field.page();
    await field.fill("one !");
    await keyboard.press("ArrowLeft");
    await redrawn(field, move);
    await expect(field).toBeFocused();
    await keyboard.type("two");
    await expect(field).toHaveValue("one two!");
  };
  const conflict = await openConflict(a);
  const dice = await give3dDice(a);
  const words = cardOn(a, conflict).getByLabel("Describe it");
  await typeAround(words, () => rollButton(cardOn(b, conflict), "Otto").click());
  await typeAround(words, () => dice.land());
  await expect(cardOn(a, conflict).locator("[data-face]")).toHaveCount(2);

  const bag = await bagWithX(table, gm, a);
  const drawAgain = () => control(cardOn(gm, bag), "draw").click();
  await typeAround(await unfolded(draws(cardOn(a, bag)).first().getByLabel("Name of the status")), drawAgain);
  await a.page.locator(`#chat [data-message-id="${bag}"]`).getByLabel("Pop out message").click();
  await typeAround(draws(a.page.locator(".chat-popout")).first().getByLabel("What happens"), drawAgain);
  await a.closeWindows();

  await (await unfolded(cardOn(a, bag).locator("[data-wez-action=amend]"))).click();
  await typeAround(a.window("Build a bag").getByLabel("Goal"), drawAgain);
  const tracker = await gm.openTracker("ez");
  await typeAround(tracker.getByLabel("New event"), () =>
    play(table, a, "story", { type: "actApart", actor: uuidOf("Ada"), by: 1 }),
  );
});

test("time's results are read out, and what is hidden only to GMs", async ({ table }) => {
  const [gm, a] = await gather(table, "GM", "A");
  await control(await openBoard(gm), "advance").click();
  await expect(spoken(a)).toContainText("Dusk: block 2");
  const tracker = await gm.openTracker("ez");
  await tracker.getByLabel("New event").fill("An ambush");
  await tracker.getByLabel("Add it hidden").check();
  await control(tracker, "addEvent").click();
  await expect(tracker.locator(".wez-state-event")).toHaveCount(1);
  await control(tracker, "advance", { steps: 1 }).click();
  await expect(gm.page.locator(".wulfach-ez-live")).toContainText("An ambush");
  await caughtUp(gm, a);
  await expect(a.page.locator(".wulfach-ez-live")).not.toContainText("An ambush");
});

test("a draw is revealed with motion, unless the user asks for less", async ({ table }) => {
  const [, a] = await gather(table, "GM", "A");
  const bag = cardOn(a, await openBag(a));
  const animationsOfDraw = async (count) => {
    await control(bag, "draw").click();
    await expect(draws(bag)).toHaveCount(count);
    return bag.evaluate(
      (root) =>
        [...root.querySelectorAll("*")]
          .flatMap((element) => [null, "::before", "::after"].map((part) => getComputedStyle(element, part)))
          .filter((style) => style.animationName !== "none" || style.transitionDuration !== "0s").length,
    );
  };
  // A card counts as fresh for a second, however long this machine takes to draw it.
  await a.page.clock.setFixedTime(Date.now());
  expect(await animationsOfDraw(1)).toBeGreaterThan(0);
  await a.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsOfDraw(2)).toBe(0);
});

for (const name of ["GM", "A"]) {
  test(`axe finds no violation on any screen, in either theme, as ${name}`, async ({ table }) => {
    test.slow();
    const seat = await tourist(table, name);
    for await (const stop of tour(seat)) {
      for (const theme of ["light", "dark"]) {
        await setThemes(seat, theme);
        await setLogTheme(seat, theme);
        const axe = new AxeBuilder({ page: seat.page }).include(stop.selector).setLegacyMode();
        // A theme changes only colours.
        const only = theme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] };
        const { violations, passes } = await axe.options({ resultTypes: ["violations"], ...only }).analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
        expect.soft([...new Set(found)], `${stop.name}, ${theme}`).toEqual([]);
        expect(passes.map(({ id }) => id)).toContain("color-contrast");
      }
    }
  });
}
