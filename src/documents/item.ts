import { ArmorData, ContainerData, GearData, SpellData, WeaponData } from "../data/items.ts";
import type { Item as ItemSnapshot } from "../rules/characters/items.ts";

const ICONS = new Map([
  ["weapon", "systems/holmes/icons/broadsword.svg"],
  ["armor", "systems/holmes/icons/breastplate.svg"],
  ["container", "systems/holmes/icons/knapsack.svg"],
  ["spell", "systems/holmes/icons/spell-book.svg"],
]);

export class HolmesItem<out SubType extends Item.SubType = Item.SubType> extends foundry.documents.Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: ICONS.get(data?.type ?? "") ?? "systems/holmes/icons/swap-bag.svg" };
  }

  /** The item's data, unless it is of another module's type. */
  get model(): WeaponData | ArmorData | GearData | ContainerData | SpellData | null {
    const system: unknown = this.system;
    const isOurs =
      system instanceof WeaponData ||
      system instanceof ArmorData ||
      system instanceof GearData ||
      system instanceof ContainerData ||
      system instanceof SpellData;
    return isOurs ? system : null;
  }

  /** What the rules read. */
  get snapshot(): ItemSnapshot | null {
    const model = this.model;
    return model && { ...model.figures, uuid: this.uuid, name: this.name };
  }
}
