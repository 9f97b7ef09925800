import { gameOf, offeredGames } from "../game.ts";
import { defaultIcon, itemData, mayChange } from "./common.ts";

export class StoryActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = defaultIcon(data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, creation, options, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const types = offeredGames().flatMap(({ actors }) => Object.keys(actors));
    return super.createDialog(data, creation, Object.assign({ types }, options), ...rest);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const kind = gameOf(this.type)?.actors[this.type];
    if (!kind) return;
    // A copy or an import keeps the choice that it came with.
    if (data.prototypeToken?.actorLink === undefined) this.updateSource({ prototypeToken: { actorLink: kind.linked } });
    const starters = this.items.size ? [] : (kind.starterItems?.() ?? []);
    const items = starters.map((item) => ({ ...itemData(item), _id: foundry.utils.randomID() }));
    if (items.length) this.updateSource({ items });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return mayChange(this) && super._preUpdate(changed, options, user);
  }
}
