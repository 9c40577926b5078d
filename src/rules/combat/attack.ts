import { strengthModifier } from "../characters/abilities.ts";
import { itemBonuses, type Weapon } from "../characters/items.ts";
import { parseDice, type DiceSpec } from "../dice/notation.ts";
import { atLeast, modifier, throwDice, type Modifier } from "../dice/throws.ts";
import { feintOnAttack } from "../dirty-fighting/feint-attacks.ts";
import { ref, say, type Text } from "../text.ts";
import type { Creature } from "../world/creature.ts";
import { objectIf, outcome, type Outcome, type Result } from "../world/outcome.ts";
import { distance, type World } from "../world/world.ts";
import { suffers } from "./conditions.ts";
import { hitOdds, rollToHit, type Aim } from "./hit-roll.ts";
import { inRange, isWithin } from "./reach.ts";
import { ableToAct, useTurn } from "./turn.ts";

/** The book gives every weapon the same die. */
const BOOK_DAMAGE = "1d6";

/** A way of hurting someone, with a weapon or without. */
export interface Blow {
  title: Text;
  damage: DiceSpec;
  least: number;
  nonlethal: boolean;
  weapon?: Weapon;
}

export function weaponDamage({ damage }: Weapon): DiceSpec {
  return parseDice(damage || BOOK_DAMAGE);
}

export function weaponBlow(weapon: Weapon): Blow {
  const damage = weaponDamage(weapon);
  // Ruling: a penalty cannot take a hit below 1 point. A touch that does none stays at none.
  const least = damage.count || damage.bonus ? 1 : 0;
  return { title: say("HOLMES.Title.item", { name: weapon.name }), damage, least, nonlethal: false, weapon };
}

function rangeBand({ range }: Weapon, feet: number | null): Modifier[] {
  if (feet === null) return [];
  if (feet <= range.short) return modifier(say("HOLMES.Modifier.shortRange"), 1);
  return feet <= range.medium ? [] : modifier(say("HOLMES.Modifier.longRange"), -1);
}

/** A weapon that can be both swung and thrown is thrown when the target is out of reach. */
export function takeAim(attacker: Creature, target: Creature | null, { weapon }: Blow, world: World): Aim {
  const inReach = !target || isWithin(world, attacker, target, world.rules.figures.reach);
  if (weapon && weapon.range.long > 0 && !(weapon.melee && inReach)) {
    const extra = rangeBand(weapon, target && distance(world, attacker.uuid, target.uuid));
    return { attacker, target, weapon, missile: true, extra };
  }
  const extra = target ? feintOnAttack(attacker, target, world).modifiers : [];
  return { attacker, target, weapon, missile: false, extra };
}

export function attackOdds(attacker: Creature, target: Creature, blow: Blow, world: World): number {
  return hitOdds({ ...takeAim(attacker, target, blow, world), target }, world.rules);
}

export function damageModifiers({ attacker, missile, weapon }: Aim, world: World): Modifier[] {
  const strength = missile ? 0 : strengthModifier(attacker.abilities.strength, world.rules);
  return [...modifier(say("HOLMES.Ability.strength"), strength), ...itemBonuses(attacker.items, "damage", weapon)];
}

async function dealDamage(aim: Aim, { damage, least, nonlethal }: Blow, world: World): Promise<Partial<Result>> {
  const rolled = await throwDice(world.dice, aim.attacker, damage, damageModifiers(aim, world));
  const thrown = atLeast(least, rolled, say("HOLMES.Modifier.least"));
  return {
    parts: [{ type: "roll", label: say(nonlethal ? "HOLMES.Roll.nonlethal" : "HOLMES.Roll.damage"), thrown }],
    changes: aim.target ? [{ type: "harm", who: ref(aim.target), amount: thrown.total, nonlethal }] : [],
  };
}

function preconditions({ attacker, missile, weapon }: Aim, target: Creature, world: World): Partial<Result>[] {
  const who = ref(attacker);
  const feint = missile ? null : feintOnAttack(attacker, target, world);
  const disarmed = weapon !== undefined && !weapon.natural && suffers(attacker, "disarmed", world.rules);
  return [
    feint?.free ? ableToAct(attacker, world) : useTurn(attacker, world, { attack: true, weapon }),
    feint ?? {},
    inRange(world, attacker, target, missile && weapon ? weapon.range.long : world.rules.figures.reach),
    objectIf(disarmed, "HOLMES.Objection.disarmed", { who }),
    objectIf(weapon?.quantity === 0, "HOLMES.Objection.noneLeft", { who, name: weapon?.name ?? "" }),
  ];
}

/** With no target it rolls to hit and for damage, and changes nothing. */
export async function attack(attacker: Creature, target: Creature | null, blow: Blow, world: World): Promise<Outcome> {
  const aim = takeAim(attacker, target, blow, world);
  const toHit = await rollToHit(aim, world);
  return outcome(
    blow.title,
    ...(target ? preconditions(aim, target, world) : []),
    { parts: [toHit] },
    toHit.verdict?.success === false ? {} : await dealDamage(aim, blow, world),
  );
}
