import { line } from "../../core/text.ts";
import { gameOf, offeredGames } from "../game.ts";
import { warn } from "../i18n.ts";
import { defaultIcon, mayChange } from "./common.ts";

export class StoryItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = defaultIcon(data.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, creation, options, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredGames().flatMap(({ items }) => Object.keys(items));
    return super.createDialog(data, creation, Object.assign({ types }, options), ...rest);
  }

  /** Checked here and not on the sheet, because a dropped folder or a macro brings items too. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const own = gameOf(this.type);
    const holder = this.parent;
    if (own && holder && gameOf(holder.type) !== own) {
      warn(line("refusal.otherGame", { item: this.name, game: line(`games.${own.id}`), name: holder.name }));
      return false;
    }
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return mayChange(this) && super._preUpdate(changed, options, user);
  }
}
