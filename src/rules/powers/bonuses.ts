import { isInUse, type Item } from "../characters/items.ts";
import { modifier, type Modifier } from "../dice/throws.ts";
import { say } from "../text.ts";
import { isKind, type Creature } from "../world/creature.ts";
import type { BonusTarget, Power, PowerOf } from "./power.ts";

function isBonus({ type }: Power): boolean {
  return type === "bonus";
}

function isArm(item: Item): boolean {
  return item.type === "weapon" || item.powers.some(({ type }) => type === "ammunition");
}

/** The bonus powers of some items that count against this foe. */
export function itemBonuses(
  items: readonly Item[],
  counts: (power: PowerOf<"bonus">) => boolean,
  foe: Creature | null = null,
): Modifier[] {
  // Plain loops, as a sheet asks this of every item many times over.
  const found: Modifier[] = [];
  for (const { name, powers } of items) {
    for (const power of powers) {
      if (power.type !== "bonus" || !counts(power) || (power.only && !(foe && isKind(foe, power.only)))) continue;
      found.push(...modifier(say("HOLMES.Modifier.item", { name }), power.value));
    }
  }
  return found;
}

/**
 * What a creature's things and enchantments add. A weapon or its ammunition helps only the blow that it is `wielded`
 * for; anything else helps while it is held or worn.
 */
export function bonuses(
  { items, conditions }: Pick<Creature, "items" | "conditions">,
  to: BonusTarget,
  { wielded = [], foe = null }: { wielded?: readonly Item[]; foe?: Creature | null } = {},
): Modifier[] {
  const forBlow = to === "attack" || to === "damage";
  const helping = [...wielded];
  for (const item of items) {
    if (item.powers.some(isBonus) && isInUse(item) && !(forBlow && isArm(item))) helping.push(item);
  }
  return [
    ...itemBonuses(helping, (power) => power.to === to, foe),
    ...conditions.flatMap(({ boon }) =>
      (boon?.bonuses ?? []).flatMap((bonus) =>
        bonus.to === to ? modifier(say("HOLMES.Modifier.item", { name: boon?.name ?? "" }), bonus.value) : [],
      ),
    ),
  ];
}
