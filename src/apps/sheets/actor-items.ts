import { actionOf } from "../../actions/use-item.ts";
import { localizeText } from "../../engine/messages.ts";
import { damageDice } from "../../rules/arms/magic-weapons.ts";
import { ammunitionFor, takeAim } from "../../rules/combat/aim.ts";
import { damageModifiers } from "../../rules/combat/damage.ts";
import { hitModifiers } from "../../rules/combat/hit-roll.ts";
import { nextWeapon } from "../../rules/combat/turn.ts";
import { weaponDamage, weaponRate } from "../../rules/combat/weapons.ts";
import { isInUse, say } from "../../rules/core/index.ts";
import type { Creature, GameState, Item as ItemSnapshot, Text, Weapon } from "../../rules/core/index.ts";
import { activationOf, usesLeft } from "../../rules/devices/activation.ts";
import { formatDice, sum, totalOf } from "../../rules/dice/index.ts";
import { signed } from "../format.ts";
import { rollable, viewRoll, type RollView } from "../rolls.ts";

export interface ItemRow {
  id: string;
  type: ItemSnapshot["type"];
  name: string;
  img: string;
  /** Whether the item is worth a button in a fight. */
  ready: boolean;
  summary: string;
  /** A weapon's bonus to hit before any target is chosen, or "" for another item. */
  toHit: string;
  roll: RollView | null;
}

/** The items that are worth a button in a fight, in the order of their weight on the sheet and the HUD. */
interface ReadyItems {
  /** The weapon that a plain attack would use. */
  lead?: ItemRow & { inHand: boolean };
  /** The other weapons, and a monster's abilities. */
  attacks: ItemRow[];
  spells: ItemRow[];
  things: ItemRow[];
}

/** Returns a weapon's damage with all that its bearer adds against any foe. A touch gains nothing. */
function damageText(weapon: Weapon, creature: Creature, state: GameState): Text | string {
  const aim = takeAim(creature, null, weapon, state, {});
  const dice = damageDice(aim, weaponDamage(weapon, state.rules));
  if (dice.count === 0 && dice.bonus === 0) return say("HOLMES.Sheet.noDamage");
  return formatDice({ ...dice, bonus: dice.bonus + totalOf(damageModifiers(aim, state.rules)) });
}

function toHitText(weapon: Weapon, creature: Creature, state: GameState): string {
  const bonus = totalOf(hitModifiers(takeAim(creature, null, weapon, state, {}), state.rules));
  return localizeText(say("HOLMES.Sheet.toHit", { bonus: signed(bonus) }));
}

function summary(item: ItemSnapshot, creature: Creature, state: GameState): Text | null {
  if (item.type === "spell" && item.heldAs === "scroll") return say("HOLMES.Sheet.spellLevel", { level: item.level });
  if (item.type === "spell") return say("HOLMES.Sheet.spellSummary", { level: item.level, count: item.memorised });
  if (item.type !== "weapon") {
    return countOf(item) === Infinity ? null : say("HOLMES.Sheet.left", { count: countOf(item) });
  }
  const damage = damageText(item, creature, state);
  const shots = ammunitionFor(creature, item);
  if (item.ammunition && (!creature.monster || shots.length > 0)) {
    return say("HOLMES.Sheet.shotsSummary", { damage, count: sum(shots.map(({ quantity }) => quantity)) });
  }
  const count = creature.monster ? item.attacks : weaponRate(item, state.rules).attacks;
  return say(count > 1 ? "HOLMES.Sheet.attacksSummary" : "HOLMES.Sheet.attackSummary", { damage, count });
}

function countOf(item: ItemSnapshot): number {
  if (item.type === "ability") return item.usesPerDay === null ? Infinity : item.usesPerDay - item.used;
  if (item.type === "spell") return item.memorised;
  return item.type !== "weapon" && activationOf(item) ? usesLeft(item) : item.quantity;
}

export function viewItems(actor: Actor.Implementation, creature: Creature, state: GameState): ItemRow[] {
  return creature.items.map((item) => {
    const img = actor.items.get(item.id)?.img ?? "";
    const action = actionOf(item);
    const described = summary(item, creature, state);
    const count = countOf(item);
    return {
      id: item.id,
      type: item.type,
      name: item.name,
      img,
      // Salt already has a button among the manoeuvres.
      ready: count > 0 && action !== null && action !== "throwSalt",
      summary: described ? localizeText(described) : "",
      toHit: item.type === "weapon" ? toHitText(item, creature, state) : "",
      roll: action && viewRoll(rollable(action, item.name, { item: item.uuid }, img), creature.uuid, state),
    };
  });
}

export function viewReady(actor: Actor.Implementation, creature: Creature, state: GameState): ReadyItems {
  const rows = viewItems(actor, creature, state).filter(({ ready }) => ready);
  const weapon = nextWeapon(creature, state);
  const lead = rows.find(({ id }) => id === weapon?.id);
  const inHand = weapon !== undefined && isInUse(weapon) && !weapon.natural && !creature.statuses.has("disarmed");
  const isAttack = ({ type }: ItemRow): boolean => type === "weapon" || (type === "ability" && creature.monster);
  return {
    lead: lead && { ...lead, inHand },
    attacks: rows.filter((row) => isAttack(row) && row !== lead),
    spells: rows.filter(({ type }) => type === "spell"),
    things: rows.filter((row) => !isAttack(row) && row.type !== "spell"),
  };
}
