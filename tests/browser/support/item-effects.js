// These tables say what each item should do. They come from the rules and its description, never from its powers.
// The hero has average scores, no gear and armor class 9. A hit roll shows 19, and other dice their best face, so that
// saves succeed; with `low` they show 1. A light weapon thus does 5, an ordinary one 6, and a sword 7.
import { expect } from "vitest";
import * as steps from "./item-steps.js";

const { click, days, fill, hold, like, perform, press, stow, strike, suffer, take, type, wear } = steps;

const as = (calling, ...rest) => Object.assign(rest.flat(), { calling });
const mage = (...rest) => as("magic-user", ...rest);
const cleric = (...rest) => as("cleric", ...rest);
const use = (expected) => click({}, expected);
const hpOf = (foe) => `${foe.toLowerCase().split(" ").at(-1)}Hp`;
const hits = (foe, toHit, damage, how) => strike(foe, { toHit, ...(damage && { [hpOf(foe)]: -damage }) }, how);
/** Returns steps that check a weapon's plus to hit and its damage against an ogre, and against each named foe. */
const arm = (toHit, damage, foes = {}) => [
  hold(),
  ...Object.entries({ Ogre: [toHit, damage], ...foes }).map(([foe, figures]) => hits(foe, ...figures)),
];
const mace = (toHit, damage) => [take("Mace"), hold({}, "Mace"), hits("Ogre", toHit, damage, { using: "Mace" })];
const cursed = (undone) => stow({ objection: like(/will not come off/), ...undone });
const lasts = (turns) => like(new RegExp(`for ${turns % 6 ? `${turns} turns` : `${turns / 6} hour`}`));
const drink = (expected) => use({ spent: 1, heroIs: "enchanted", says: lasts(12), ...expected });
const judged = (words, expected) => use({ says: like(words), ...expected });
const ring = (ac, saves) => [wear({ ac, saves })];
const shoots = (using, toHit) => strike("Gnoll", { toHit, gnollHp: -6, spent: 1 }, { using });
const wraith = strike("Wizard", { wizardHp: expect.any(Number), wizardLevel: -1 }, { first: 20, low: true });
const scroll = (...spells) => mage(use({ spent: 1, gained: spells.map((name) => `Scroll of ${name}`).sort() }));
const protection = (harmless, harmful) => [
  use({ spent: 1, heroIs: "enchanted", muleIs: "enchanted", says: lasts(6) }),
  suffer(harmless),
  suffer(harmful, { heroHp: expect.any(Number) }),
];
const wand = (at, saved, failed) =>
  mage(click({ at }, { charges: 99, ...saved }), click({ at, low: true }, { charges: 98, ...failed }));

const armorRings = Object.entries({ "Leather Armor": 7, "Chain Mail": 5, "Plate Mail": 3 }).flatMap(([suit, ac]) =>
  [1, 2, 3].map((plus) => [`Ring of ${suit} +${plus}`, [...ring(ac - plus, plus), take(suit), wear({ ac }, suit)]]),
);

// prettier-ignore
export const MAGIC_ITEMS = {
  "Sword +1": arm(1, 8),
  "Sword +2": arm(2, 9),
  "Sword +3": arm(3, 10),
  "Sword +1, +2 against Lycanthropes": arm(1, 8, { Werewolf: [2, 9] }),
  "Sword +1, +2 against Magic-Users and Enchanted Monsters": arm(1, 8, { Wizard: [2, 9], Gargoyle: [2, 9] }),
  "Sword +1, +3 against Dragons": arm(1, 8, { "White Dragon": [3, 10] }),
  "Sword +1, Locating Objects": [...arm(1, 8), press("Use Sword", {}, { heroIs: "enchanted", says: like(/Name the object/) })],
  "Flaming Sword +1": [hold({ light: 30 }), hits("Ogre", 1, 8), hits("Troll", 2, 9), hits("Skeleton", 3, 10)],
  "Cursed Sword -1": [...arm(-1, 6), cursed()],
  "Cursed Sword -2": [...arm(-2, 5), cursed()],
  "Bone Sword": [...arm(2, 9), press("Use Bone Sword", {}, { told: like(/corpse/) })],
  "Obsidian Sword": [...arm(2, 9), press("Use Obsidian Sword", { at: "Ogre", low: true }, { ogreIs: "enchanted" })],
  "Ashwood Sword": [...arm(2, 9), press("Use Ashwood Sword", {}, { heroIs: "enchanted", says: like(/Answer each question/) })],
  "Ceramic Sword": [...arm(2, 9), press("Use Ceramic Sword", {}, { elementalHp: NaN, elementalIs: "", elementalLevel: NaN, says: like(/Elemental now serves/) })],
  "Amethyst Sword": [...arm(2, 9), press("Use Amethyst Sword", { at: "Ogre" }, { says: like(/Forest/) })],
  "Wraith Sword": [...arm(1, 8), wraith],
  "Wraith Dagger": [...arm(1, 6), wraith],
  "Dagger +1, +2 against Goblins and Kobolds": arm(1, 6, { Goblin: [2, 7], Kobold: [2, 7], Orc: [1, 6] }),
  "Dagger +2, +3 against Orcs, Goblins and Kobolds": arm(2, 7, { Goblin: [3, 8], Kobold: [3, 8], Orc: [3, 8] }),
  "Axe +1": arm(1, 7),
  "Spear +1": arm(1, 7),
  "War Hammer +1": arm(1, 7),
  // Short range adds 1.
  "Bow +1": [hold(), take("Arrows"), shoots("Bow +1", 2)],
  "Arrows +1": [take("Long Bow"), hold({}, "Long Bow"), shoots("Long Bow", 2)],
  "Dwarven War Hammer": as("dwarf", arm(3, 9), strike("Gnoll", { says: like(/flies back/) }, { first: 2 }), strike("Hill Giant", { giantHp: -21, spent: 1 }), press("Pick it up", {}), strike("Gnoll", { gnollHp: -15, spent: 1 })),
  "Staff of Striking": arm(0, 12),
  "Banelore Staff": arm(1, 7),
  "Snake Staff": cleric(arm(1, 7), press("Use Snake Staff", { at: "Ogre", attack: true }, { ogreIs: "pinned", says: lasts(4) })),

  "Plate Mail +1": [wear({ ac: 2 })],
  "Cursed Plate Mail": [wear({ ac: 5 }), cursed({ ac: 9 })],
  "Shield +1": [hold({ ac: 7 })],

  "Potion of Healing": [use({ spent: 1, heroHp: 7 })],
  "Potion of Giant Strength": [drink(), ...mace(0, 18)],
  "Potion of Growth": [drink(), ...mace(0, 12)],
  "Potion of Diminution": [drink({ ac: 5 }), ...mace(0, 1)],
  "Potion of Gaseous Form": [drink(), suffer("Ogre"), take("Mace"), hold({}, "Mace"), strike("Ogre", { objection: like(/is vapor/), toHit: 0 }, { using: "Mace" })],
  "Potion of Haste": [drink({ move: 240 })],
  "Potion of Flying": [drink({ fly: 120 })],
  "Potion of Invisibility": [drink({ heroIs: "invisible" }), perform("punch", { at: "Ogre", attack: true, first: 2 }, { heroIs: "" })],
  "Potion of Delusion": [drink()],
  "Poison": [click({ low: true }, { spent: 1, heroHp: -150, heroIs: "dead", ac: 13 })],

  "Scroll of One Spell": scroll("Sleep"),
  "Scroll of Two Spells": scroll("Magic Missile", "Invisibility"),
  "Scroll of Three Spells": scroll("Shield", "Web", "Fire Ball"),
  "Scroll of a Potion: Haste": mage(drink({ move: 240 })),
  "Scroll of a Ring: Invisibility": mage(use({ spent: 1, heroIs: "invisible" })),
  "Scroll of a Wand: Cold": mage(click({ at: "Gnoll" }, { spent: 1, gnollHp: -18 })),
  "Scroll of Protection from Lycanthropes": protection("Werewolf", "Skeleton"),
  "Scroll of Protection from Undead": protection("Skeleton", "Wizard"),
  "Scroll of Protection from Magic": protection("Wizard", "Ogre"),
  "Cursed Scroll": [use({ spent: 1, heroIs: "enchanted", saves: -2 }), ...mace(-2, 6)],

  ...Object.fromEntries(armorRings),
  "Ring of Protection +1": ring(2, 1),
  "Ring of Invisibility": [use({ heroIs: "invisible" }), stow({ heroIs: "" })],
  "Ring of Animal Control": [click({ at: "Mule" }, { muleIs: "charmed" })],
  "Ring of Plant Control": [click({ at: "Mule" }, { says: like(/Mule/) })],
  // Strength 5 is 1 worse.
  "Ring of Weakness": [wear(), ...mace(-1, 5), cursed()],
  "Ring of Contrariness": [judged(/opposite/, { heroIs: "enchanted" }), cursed({ heroIs: "" })],
  "Ring of Three Wishes": [2, 1, 0].map((charges) => judged(/wish/, { charges })).concat(use({ told: like(/no charges/) })),
  "Ring of Regeneration": [wear(), perform("passTime", { options: { turns: 2 } }, { heroHp: 2 })],
  "Ring of Water Walking": [use({ heroIs: "enchanted" }), stow({ heroIs: "" })],
  // Six dice of 5, halved.
  "Ring of Fire Resistance": [wear(), suffer("Wizard", { heroHp: -15 })],
  "Ring of the Arch-Mage's Lament": mage(take("Shield", "spells"), wear(), use(), press(/^\s*Cast\s*$/, {}, { ac: 4, heroIs: "enchanted fatigued" }), use(), press(/^\s*Cast\s*$/, {}, { objection: like(/too drained/) })),

  "Wand of Cold": wand("Gnoll", { gnollHp: -18 }, { gnollHp: -6 }),
  "Wand of Fire Balls": wand("Gnoll", { gnollHp: -18, giantHp: -18 }, { gnollHp: -6, giantHp: -6 }),
  "Wand of Fear": wand("Gnoll", {}, { gnollIs: "disarmed fleeing" }),
  "Wand of Paralyzation": wand("Gnoll", {}, { gnollIs: "paralysed", says: lasts(6) }),
  "Wand of Magic Detection": mage(take("Sword +2", "magic-items"), judged(/glow.*Sword \+2/)),
  "Wand of Secret Door and Trap Detection": mage(judged(/secret door.*20 feet/i)),
  "Staff of Healing": cleric(click({ at: "Mule" }, { muleHp: 7, muleIs: "enchanted" }), click({ at: "Mule" }, { muleHp: 7, objection: like(/day/) })),
  "Rod of Cancellation": [strike("Wizard", {}, { first: 2 }), strike("Wizard", { spent: 1, says: like(/Dagger \+1/) })],
  "Rod of ICBMs": [
    click({ at: "Gnoll" }), type("Name of the place", "Here"), press("Point it", {}), press("Confirm the launch", {}, { charges: 0 }),
    perform("passTime", { options: { turns: 3 } }), steps.tick("Put all here: Outside"), steps.tick("Inner ring: Gnoll"), steps.tick("Outer ring: Ogre"),
    press("Let it fall", {}, { gnollHp: -150, gnollIs: "dead", ogreHp: -60 }),
  ],

  "Bag of Holding": fill({ load: -970 }),
  "Dungeoneer's Haversack": fill({ load: -900 }),
  "Bag of Devouring": fill({ load: -1000 }),
  "Broom of Flying": [use({ heroIs: "enchanted", fly: 240 }), stow({ heroIs: "", fly: 0 })],
  "Crystal Ball": [...Array(3).fill(judged(/glimpse/)), use({ told: like(/Crystal Ball/) })],
  "Elven Cloak and Boots": [use(), click({ low: true }, { heroIs: "invisible" })],
  "Medallion of ESP": [use({ says: expect.not.stringContaining("you harm") }), click({ low: true }, { says: like(/you harm/) })],
  "Helm of Telepathy": [judged(/90 feet/)],
  "Helm of Evil/Good": [use({ alignment: "lawful-evil", charges: 0 }), cursed()],
  "Rope of Climbing": [use({ heroIs: "enchanted", says: like(/for 1 turn/) })],
  // Strength 18 adds 3.
  "Gauntlets of Ogre Power": [wear(), ...mace(3, 11)],
  "Witch Ward": [wear({ saves: { spell: 2 } })],
  "Robe of Enlightenment": mage(use({ heroIs: "enchanted", says: lasts(2) }), use({ told: like(/Robe/) })),
  "Wolf Mask and Skin of the Caerlon": [wear(), days(1), perform("listen", {}, { says: like(/\b3\b/) }), days(365), hits("Ogre", 0, 8)],
  "Bear Mask and Skin of the Caerlon": [wear(), days(1), perform("hitDice", {}, { total: 9 }), days(27), ...mace(0, 7), days(338), perform("hitDice", {}, { total: 17 })],
  "Owl Mask and Skin of the Caerlon": [wear(), days(1, { sheet: like(/60 f/) }), days(27), perform("thiefSkill", { options: { skill: "moveSilently" } }, { says: like(/\b50\b/) }), days(338), use({ heroIs: "enchanted", fly: 120, says: lasts(6) })],
};

const each = (names, list) => Object.fromEntries(names.split(", ").map((name) => [name, list]));
const swings = (damage) => [hits("Ogre", 0, damage)];
const fires = (shot, damage) => [take(shot), strike("Gnoll", { gnollHp: -damage, spent: 1 })];
const firedFrom = (using) => [take(using), strike("Gnoll", { gnollHp: expect.any(Number), spent: 1 }, { using })];

/** Equipment that is not listed here has no button. */
export const EQUIPMENT = {
  ...each("Dagger, Silver Dagger", swings(5)),
  ...each("Hand Axe, Long Spear, Mace, Short Sword, Spear, War Hammer, Javelin", swings(6)),
  ...each("Battle Axe, Flail, Lance, Morning Star, Pike, Pole Arm, Sword", swings(7)),
  ...each("Halberd, Two-Handed Sword", swings(8)),
  ...each("Composite Bow, Horse Bow, Long Bow, Short Bow", fires("Arrows", 6)),
  "Light Crossbow": fires("Quarrels", 6),
  "Heavy Crossbow": fires("Quarrels", 7),
  Sling: fires("Sling Stones", 5),
  ...each("Spare Arrows, Silver Arrow", firedFrom("Short Bow")),
  "Spare Quarrels": firedFrom("Light Crossbow"),
  "Leather Armor": [wear({ ac: 7 })],
  "Chain Mail": [wear({ ac: 5 })],
  "Plate Mail": [wear({ ac: 3 })],
  Shield: [hold({ ac: 8 })],
  // The lit torch leaves its bundle.
  Torch: [take("Tinder Box"), use({ light: 30, spent: 1, gained: ["Torch"] })],
  Lantern: [take("Tinder Box"), take("Oil"), use({ light: 30, spent: 1 })],
  Oil: [strike("Ogre", { spent: 1, ogreIs: "oiled" })],
  "Holy Water": [strike("Skeleton", { spent: 1, skeletonHp: -8, skeletonIs: "burning" })],
  Salt: [strike("Ogre", { spent: 1, ogreIs: "blinded" }, { low: true })],
  Caltrops: [use({ spent: 1 })],
};
