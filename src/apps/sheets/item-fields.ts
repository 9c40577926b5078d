import { currentRules } from "../../data/settings.ts";
import { localize } from "../../platform/index.ts";
import { weaponDamage } from "../../rules/combat/weapons.ts";
import { coinIds, COPPER_VALUE, isPossession, type Item, type Possession } from "../../rules/core/index.ts";
import { formatDice } from "../../rules/dice/index.ts";
import { usualWeight } from "../../rules/movement/weight.ts";
import { powersOf } from "../../rules/powers/power.ts";
import { formField, type FieldMaker, type FormField } from "../fields.ts";

const CARRIED_FIELDS = ["quantity", "carried", "weight", "bundle", "charges", "silver"];

const AREA_FIELDS = ["area", "areaSize", "areaWidth"];

const FIELDS_BY_TYPE: Record<string, string[]> = {
  weapon: [
    "damage",
    "attacks",
    "weightClass",
    "family",
    "length",
    "thrust",
    "bookRate",
    "ammunition",
    "range.short",
    "range.medium",
    "range.long",
    "melee",
    "twoHanded",
    "natural",
    "alternative",
  ],
  armor: ["kind"],
  gear: ["treasure", "spoiled"],
  container: ["capacity"],
  spell: [
    "list",
    "level",
    "range",
    "mostTargets",
    ...AREA_FIELDS,
    "duration",
    "memorised",
    "heldAs",
    "writingTitle",
    "elven",
    "lostLore",
    "reversed",
  ],
  ability: ["range", "mostTargets", ...AREA_FIELDS, "usesPerDay", "used"],
};

/** Returns the box for the price, which is stored in copper and typed in gold. */
function priceField({ price }: Possession): FormField {
  const gold = new foundry.data.fields.NumberField({ min: 0, nullable: true });
  const value = price === null ? null : price / COPPER_VALUE.gp;
  return formField(gold, "price", localize("HOLMES.Field.price"), { value });
}

/** Returns what the rules take each figure to be while its box is left blank. */
function placeholdersFor(item: Item): Record<string, string | number | undefined> {
  const rules = currentRules();
  return {
    damage: item.type === "weapon" ? formatDice(weaponDamage({ ...item, damage: "" }, rules)) : undefined,
    weight: (isPossession(item) ? usualWeight({ ...item, weight: null }, rules) : null) ?? undefined,
  };
}

function isInPlay(path: string, item: Item): boolean {
  const rules = currentRules();
  if (path === "spoiled") return powersOf(item, "food").length > 0;
  if (path === "reversed") return item.type === "spell" && item.list === "cleric";
  if (path === "thrust") return rules.on("phalanx") || rules.on("weapon-lengths");
  if (path === "lostLore") return rules.on("lost-lore");
  return path !== "elven" || rules.on("elven-magic") || rules.on("real-elven-magic");
}

/** Puts the tick boxes after the other controls, because the two read badly when mixed in a grid. */
export function ticksLast(fields: FormField[]): FormField[] {
  const rank = ({ value }: FormField): number => Number(typeof value === "boolean");
  return fields.toSorted((a, b) => rank(a) - rank(b));
}

/** Returns the controls for what an item does, and for how it is carried. */
export function itemFields(item: Item, field: FieldMaker): Record<"figures" | "carrying", FormField[]> {
  const usual = placeholdersFor(item);
  const fieldsAt = (paths: string[]): FormField[] =>
    paths.filter((path) => isInPlay(path, item)).map((path) => field(path, { placeholder: usual[path] }));
  return {
    figures: ticksLast(fieldsAt(FIELDS_BY_TYPE[item.type] ?? [])),
    carrying: isPossession(item) ? ticksLast([...fieldsAt(CARRIED_FIELDS), priceField(item)]) : [],
  };
}

/** Returns the tags for what a player may know of an identified item, but not change. */
export function tagsOf(item: Item): string[] {
  if (!isPossession(item)) return [];
  return [
    ...(item.material && currentRules().on("fantastic-materials")
      ? [localize(`HOLMES.Material.${item.material}`)]
      : []),
    ...(item.cursed ? [localize("HOLMES.Field.cursed")] : []),
    ...(item.type === "gear" && item.spoiled ? [localize("HOLMES.Field.spoiled")] : []),
    ...(item.dud ? [localize("HOLMES.Field.dud")] : []),
  ];
}

export function coinFields(field: FieldMaker): FormField[] {
  return coinIds.map((coin) => field(`purse.${coin}`, { label: localize(`HOLMES.Coin.${coin}`) }));
}
