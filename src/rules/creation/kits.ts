import type { AdventuringClass } from "./callings.ts";

/** A ware, or several that are no use apart. */
type Choice = string | readonly string[];
/** Lines in order of need. Of each line, the first choice that can be paid for is bought. */
type Kit = readonly (readonly Choice[])[];

export const BACKPACK = "Compendium.holmes.equipment.Item.backpack00000000";
const ARROWS = "Compendium.holmes.equipment.Item.arrows0000000000";
const CHAIN = "Compendium.holmes.equipment.Item.chainMail0000000";
const CROSS = "Compendium.holmes.equipment.Item.woodenCross00000";
const DAGGER = "Compendium.holmes.equipment.Item.dagger0000000000";
const LEATHER = "Compendium.holmes.equipment.Item.leatherArmor0000";
const MACE = "Compendium.holmes.equipment.Item.mace000000000000";
const PLATE = "Compendium.holmes.equipment.Item.plateMail0000000";
const ROPE = "Compendium.holmes.equipment.Item.rope000000000000";
const SHIELD = "Compendium.holmes.equipment.Item.shield0000000000";
const SHORT_BOW = "Compendium.holmes.equipment.Item.shortBow00000000";
const SWORD = "Compendium.holmes.equipment.Item.sword00000000000";
const TINDER_BOX = "Compendium.holmes.equipment.Item.tinderBox0000000";
const TORCHES = "Compendium.holmes.equipment.Item.torch00000000000";
const WATERSKIN = "Compendium.holmes.equipment.Item.waterskin0000000";

const LIGHT: Kit = [[TORCHES], [TINDER_BOX]];
const PACK: Kit = [[BACKPACK], [WATERSKIN], [ROPE]];
const ARMOR: Kit = [[PLATE, CHAIN, LEATHER], [SHIELD]];
const BOW: Kit = [[[SHORT_BOW, ARROWS]]];

/** Ruling: the book has no kits. The least gold that can be rolled buys a weapon, light and any armor allowed. */
export const KITS: Record<AdventuringClass, Kit> = {
  fighter: [[SWORD], ...LIGHT, ...ARMOR, ...PACK, [DAGGER], ...BOW],
  "magic-user": [[DAGGER], ...LIGHT, ...PACK],
  cleric: [[MACE], [CROSS], ...LIGHT, ...ARMOR, ...PACK],
  thief: [[SWORD], ...LIGHT, [LEATHER], ...PACK, [DAGGER], ...BOW],
};
