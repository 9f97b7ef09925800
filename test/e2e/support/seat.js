import { expect } from "@playwright/test";

/** One user's tab. `page` is Playwright's; the rest are the things that most tests do. */
export class Seat {
  constructor(page, name) {
    this.page = page;
    this.name = name;
  }

  async ready() {
    await this.page.locator("body[data-ready]").waitFor({ state: "attached", timeout: 60_000 });
    // A GM's tab loads the writer after that, and its first write is its claim to the job.
    const isListening = () => game.system.id === "toy" || !game.user.isGM || globalThis.practiceTable.ownWrites > 0;
    await this.page.waitForFunction(isListening, null, { polling: 20, timeout: 60_000 });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  leave() {
    return this.page.close();
  }

  /** Runs a function in the tab, where `game` and the other globals are. */
  run(work, argument) {
    return this.page.evaluate(work, argument);
  }

  /** As a GM: makes an actor, and gives its UUID. `owners` are seat names; the rest is the actor's data. */
  createActor({ owners = [], ...data }) {
    return this.run(
      async ([data, owners]) => {
        const ownership = { ...data.ownership };
        for (const name of owners) ownership[game.users.getName(name).id] = CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
        const actor = await CONFIG.Actor.documentClass.create({ ...data, ownership });
        for (const user of owners.map((name) => game.users.getName(name))) {
          if (!user.character) await user.update({ character: actor.id });
        }
        return actor.uuid;
      },
      [data, owners],
    );
  }

  /** Makes an item on an actor or, with no actor, in the sidebar for all to see. Gives its UUID. */
  createItem(data, actorUuid) {
    return this.run(
      async ([data, actorUuid]) => {
        const parent = actorUuid && (await fromUuid(actorUuid));
        return (await CONFIG.Item.documentClass.create({ ownership: { default: 2 }, ...data }, { parent })).uuid;
      },
      [data, actorUuid],
    );
  }

  /** As a GM: places a token, making a scene if there is none. Gives the UUIDs of the token and of its actor. */
  placeToken(actorUuid, data = {}) {
    return this.run(
      async ([actorUuid, data]) => {
        const { id: actorId, name, prototypeToken } = await fromUuid(actorUuid);
        const scene = game.scenes.active ?? (await Scene.create({ name: "Scene", active: true }));
        const [token] = await scene.createEmbeddedDocuments("Token", [{ ...prototypeToken, name, actorId, ...data }]);
        return { token: token.uuid, actor: token.actor.uuid };
      },
      [actorUuid, data],
    );
  }

  token(tokenUuid) {
    return this.page.locator(`#tokens [data-token-id="${tokenUuid.split(".").pop()}"]`);
  }

  target(tokenUuid) {
    return this.token(tokenUuid)
      .getByRole("button", { name: /^Target / })
      .click();
  }

  select(tokenUuid) {
    return this.token(tokenUuid)
      .getByRole("button", { name: /^Select / })
      .click();
  }

  update(uuid, changes) {
    return this.run(async ([uuid, changes]) => void (await (await fromUuid(uuid)).update(changes)), [uuid, changes]);
  }

  delete(uuid) {
    return this.run(async (uuid) => void (await (await fromUuid(uuid)).delete()), uuid);
  }

  /** A document's data as this tab has it, defaults included. */
  read(uuid) {
    return this.run(async (uuid) => (await fromUuid(uuid))?.toObject(), uuid);
  }

  setSetting(key, value) {
    return this.run(([key, value]) => game.settings.set(game.system.id, key, value), [key, value]);
  }

  /** Opens a document's sheet, and gives its window. `position` is `{left, top, width, height}`. */
  async openSheet(uuid, position = {}) {
    await expect.poll(() => this.run(async (uuid) => Boolean(await fromUuid(uuid)), uuid), uuid).toBe(true);
    const id = await this.run(
      async ([uuid, position]) => {
        const sheet = await (await fromUuid(uuid)).sheet.render({ force: true });
        sheet.setPosition(position);
        return sheet.id;
      },
      [uuid, position],
    );
    return this.page.locator(`[id="${id}"]`);
  }

  /** The open window whose title has this text. */
  window(title) {
    return this.page.locator(".application", { has: this.page.locator(".window-title", { hasText: title }) });
  }

  /** Opens the tracker on "wulfach" or "ez", and gives its window. */
  async openTracker(gameId) {
    await this.run((gameId) => game.system.api.openTracker(gameId), gameId);
    return this.page.locator("#wulfach-ez-tracker");
  }

  closeWindows() {
    return this.run(async () => {
      for (const app of [...foundry.applications.instances.values()]) await app.close();
    });
  }

  /** "Actors", "Items", "Packs", "Journal" or "Settings". */
  showTab(name) {
    return this.page.locator(`#directories [data-tab="${name}"]`).click();
  }

  /** A document's row in a directory or an open compendium. */
  entry(uuid) {
    return this.page.locator(`.directory-item[data-uuid="${uuid}"]`);
  }

  async openPack(name) {
    await this.showTab("Packs");
    await this.page.locator(`[data-pack$=".${name}"] button`).click();
    return this.page.locator(".application.compendium").last();
  }

  /** Drags with the mouse from one locator to another. */
  drag(source, target, options) {
    return source.dragTo(target, options);
  }

  async chat(text) {
    await this.page.locator("#chat-message").fill(text);
    await this.page.locator("#chat-message").press("Enter");
  }

  /** "public", "gm", "blind" or "self", on either generation. */
  async setMode(mode) {
    await this.page
      .locator("#chat > .table-row select")
      .selectOption({ index: ["public", "gm", "blind", "self"].indexOf(mode) });
  }

  /** The sidebar's messages, oldest first. */
  get messages() {
    return this.page.locator("#chat > .chat-box .chat-message");
  }

  /** The newest message in the sidebar, or the newest that has this text. */
  card(text) {
    return this.messages.filter({ hasText: text }).last();
  }

  /** The next faces that dice show in this tab. The writer rolls, so load them on the GM's seat. */
  loadDice(...faces) {
    return this.run((faces) => void globalThis.practiceTable.loadedFaces.push(...faces), faces);
  }

  /** The text of every notification since the tab loaded. Use with `expect.poll`. */
  notifications() {
    return this.run(() => globalThis.practiceTable.notices);
  }
}
