import { expect, test } from "./support/table.js";
import { button } from "./support/wulfach.js";

test.use({ world: "demo" });

for (const [name, villager] of [
  ["GM", "Greta"],
  ["Ada", "Greta"],
  ["Bruno", "Otto"],
  ["Celina", "Liesl"],
]) {
  test(`a lone visitor picks ${name}'s seat and follows the hint through both games`, async ({ table }) => {
    const lobby = await table.tab("visitor");
    await lobby.goto(table.url);
    await expect(lobby.getByText("This is not Foundry VTT")).toBeVisible();
    const opened = lobby.context().waitForEvent("page");
    await lobby.getByRole("link", { name }).click();
    const page = await opened;

    await button(page.locator("#directories"), new RegExp(`^${villager}$`)).click();
    await button(page, "Start a conflict").click();
    await button(page.locator(".application"), "Kunz the miller").click();
    await expect(page.locator("#players .online", { hasText: "GM" })).toBeVisible();
    await button(page, "Open the conflict").click();
    const conflict = page.locator("#chat .chat-message", { hasText: `${villager} against Kunz the miller` });
    // A GM's buttons for other people's characters are folded away.
    if (name === "GM") for (const who of [villager, "Kunz"]) await conflict.getByText(`Act for ${who}`).click();
    const approaches = button(conflict, /^Lycanthropy \d di/);
    for (const left of [1, 0]) {
      await approaches.first().click();
      await expect(approaches).toHaveCount(left);
    }
    await expect(conflict.locator("[data-face]").first()).toBeVisible();

    await page.locator("#chat-message").fill(await page.locator("#hint code").textContent());
    await page.keyboard.press("Enter");
    const bag = page.locator("#chat .chat-message", { hasText: "pick the lock" });
    await button(bag, /^Draw$/).click();
    await expect(bag).toContainText("15 tokens");
  });
}
