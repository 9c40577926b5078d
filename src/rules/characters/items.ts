import { modifier, type Modifier } from "../dice/throws.ts";
import { say } from "../text.ts";
import type { SaveId, StatusId } from "./terms.ts";

export const carriedIds = ["stowed", "held", "worn"] as const;
export const weaponLengthIds = ["short", "medium", "long"] as const;
export const armorKindIds = ["leather", "chain", "plate", "shield", "helmet"] as const;
export const spellListIds = ["magic-user", "cleric"] as const;
export const bonusTargetIds = ["attack", "damage", "armorClass", "saves"] as const;
export const durationUnitIds = ["rounds", "turns"] as const;

export type WeaponLength = (typeof weaponLengthIds)[number];
export type ArmorKind = (typeof armorKindIds)[number];
export type BonusTarget = (typeof bonusTargetIds)[number];

/** All that an item or spell can do. The list is closed: no code looks at an item's name. */
export type Power =
  | { type: "bonus"; to: BonusTarget; value: number }
  | { type: "blinding" }
  | { type: "damage"; dice: string; perLevel: boolean; hitRoll: boolean; save: SaveId | "" }
  | { type: "heal"; dice: string }
  | {
      type: "condition";
      status: StatusId;
      save: SaveId | "";
      /** Dice or a number; blank lasts until it is taken off. */
      duration: string;
      unit: (typeof durationUnitIds)[number];
      perLevel: boolean;
    }
  | { type: "blast"; countdownTurns: number; innerMiles: number; outerMiles: number; dice: string; save: SaveId | "" }
  | { type: "lighten"; percent: number }
  | { type: "onTop" };

interface BaseItem {
  uuid: string;
  name: string;
  powers: readonly Power[];
}

interface Carried extends BaseItem {
  carried: (typeof carriedIds)[number];
  quantity: number;
}

export interface Weapon extends Carried {
  type: "weapon";
  damage: string;
  attacks: number;
  melee: boolean;
  /** The upper limit of each band in feet; a long range of 0 cannot be shot or thrown. */
  range: { short: number; medium: number; long: number };
  length: WeaponLength;
  natural: boolean;
}

export interface Armor extends Carried {
  type: "armor";
  kind: ArmorKind;
}

export interface Gear extends Carried {
  type: "gear" | "container";
}

export interface Spell extends BaseItem {
  type: "spell";
  list: (typeof spellListIds)[number];
  level: number;
  /** In feet; 0 is touch. */
  range: number;
  memorised: number;
}

export type Item = Weapon | Armor | Gear | Spell;

export function isInUse(item: Item): boolean {
  return item.type !== "spell" && item.carried !== "stowed" && item.quantity > 0;
}

/** The weapon in hand, or failing that the first that is carried. */
export function readyWeapon(
  items: readonly Item[],
  suits: (weapon: Weapon) => boolean = () => true,
): Weapon | undefined {
  const weapons = items.filter((item): item is Weapon => item.type === "weapon" && item.quantity > 0 && suits(item));
  return weapons.find(isInUse) ?? weapons[0];
}

/** What bonus powers add. A weapon helps only its own blows; anything else helps while it is held or worn. */
export function itemBonuses(items: readonly Item[], to: BonusTarget, weapon?: Weapon): Modifier[] {
  const forBlow = to === "attack" || to === "damage";
  return items
    .filter((item) => (forBlow && item.type === "weapon" ? item.uuid === weapon?.uuid : isInUse(item)))
    .flatMap(({ name, powers }) =>
      powers.flatMap((power) =>
        power.type === "bonus" && power.to === to ? modifier(say("HOLMES.Modifier.item", { name }), power.value) : [],
      ),
    );
}
