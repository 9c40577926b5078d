import { applyFlamingWeapon, damageDice, stealLife } from "../arms/magic-weapons.ts";
import { levelIn } from "../characters/career.ts";
import { strengthModifier } from "../characters/tables.ts";
import { combine, say } from "../core/index.ts";
import type { Creature, GameState, Item, Result, RollPart, Text, Weapon } from "../core/index.ts";
import { atLeast, flat, modifier, sum, throwDice, type DiceSpec, type Modifier, type Throw } from "../dice/index.ts";
import type { Ruleset } from "../house-rules/ruleset.ts";
import { fatiguePenalty } from "../movement/load.ts";
import { bonusesTo, itemBonuses } from "../powers/bonuses.ts";
import { applyEffects } from "../powers/apply.ts";
import { placeOn } from "../powers/area.ts";
import { strengthWithPowers } from "../powers/in-use.ts";
import type { ApplyInside } from "../powers/kind.ts";
import { breakDread } from "../powers/kinds/effects/dread.ts";
import { driveOff } from "../powers/kinds/traits/bane.ts";
import { withMight } from "../powers/kinds/traits/might.ts";
import { powersOf, type HazardId } from "../powers/power.ts";
import { effectsOf } from "../powers/record.ts";
import { afterHarm, exposureTo, inflictDamage, isBlockedByBarrier, noteUnaffected } from "../powers/resistance.ts";
import { retaliate } from "../powers/retaliation.ts";
import { isDead } from "./conditions.ts";
import { backstabMultiple, wieldedIn, type Aim } from "./hit-roll.ts";

/** A way of hurting a creature, with a weapon or without. */
export interface Blow {
  title: Text;
  damage: DiceSpec;
  /** The least damage that a hit does. */
  least: number;
  nonlethal: boolean;
  weapon?: Weapon;
}

/** The facts of a hit that affect its damage. `natural` is the hit roll's die, and `margin` how far it passed. */
interface Hit {
  natural: number;
  margin: number;
  backstab: boolean;
}

/**
 * Returns a sword's bonus to damage. In the book its plus is for hitting, and adds damage only against its named foe.
 */
function swordBonus({ weapon, target }: Aim, rules: Ruleset): Modifier[] {
  if (weapon?.family !== "sword") return [];
  const isNamedFoe = itemBonuses([weapon], ({ to, only }) => to === "attack" && only !== "", target).length > 0;
  if (!isNamedFoe && !rules.on("magic-sword-damage")) return [];
  return itemBonuses([weapon], ({ to }) => to === "attack", target);
}

export function damageModifiers(aim: Aim, rules: Ruleset): Modifier[] {
  const { attacker, target, missile } = aim;
  return [
    ...modifier(say("HOLMES.Ability.strength"), missile ? 0 : strengthModifier(strengthWithPowers(attacker), rules)),
    ...swordBonus(aim, rules),
    ...bonusesTo(attacker, "damage", { wielded: wieldedIn(aim), foe: target }),
    ...fatiguePenalty(attacker, rules),
  ];
}

/**
 * Returns the kinds of harm that an attack counts as, for resistances. Ruling: any plus to hit or damage, or a mighty
 * blow, makes a weapon magic, and a magic bow makes its arrows magic.
 */
function hazardsOf(aim: Aim): HazardId[] {
  const wielded = wieldedIn(aim);
  const isMagic = (item: Item): boolean =>
    !(item.type === "weapon" && item.natural) &&
    (powersOf(item, "blow").length > 0 ||
      powersOf(item, "bonus").some(({ to, value }) => value > 0 && (to === "attack" || to === "damage")));
  if (wielded.some(isMagic)) return ["weapons"];
  const missile: HazardId[] = aim.weapon?.natural ? [] : ["missiles"];
  const manner: HazardId[] = aim.missile ? missile : ["melee"];
  return wielded.some(({ silver }) => silver)
    ? ["weapons", "mundane", ...manner]
    : ["weapons", "mundane", "common", ...manner];
}

/** Ruling: a critical hit doubles the most that the dice could show, and adds bonuses once. */
function criticalDamage({ count, faces, bonus }: DiceSpec): DiceSpec {
  return flat(2 * (count * faces + bonus));
}

function multiplied(thrown: Throw, times: number): Throw {
  const extra = modifier(say("HOLMES.Modifier.backstabTimes", { times }), thrown.total * (times - 1));
  return { ...thrown, modifiers: [...thrown.modifiers, ...extra], total: thrown.total * times };
}

/** Rolls a hit's damage, or returns `null` for a touch, which gains no damage from Strength or magic either. */
async function rollDamage(aim: Aim, blow: Blow, hit: Hit, state: GameState): Promise<RollPart | null> {
  const { attacker } = aim;
  const dice = damageDice(aim, blow.damage);
  if (dice.count === 0 && dice.bonus === 0) return null;
  const critical = state.rules.on("critical-hits") && hit.natural === 20;
  const spec = critical ? criticalDamage(dice) : dice;
  const rolled = await throwDice(state.dice, attacker, spec, damageModifiers(aim, state.rules));
  const plain = atLeast(blow.least, withMight(attacker, rolled), say("HOLMES.Modifier.least"));
  const thrown = hit.backstab ? multiplied(plain, backstabMultiple(levelIn(attacker.classes, "thief"))) : plain;
  const usual = blow.nonlethal ? "HOLMES.Roll.nonlethal" : "HOLMES.Roll.damage";
  return { type: "roll", label: say(critical ? "HOLMES.Roll.critical" : usual), thrown };
}

/** Applies a weapon's other powers, such as poison, to the wounded target. A target that has died makes no save. */
async function afterWound(aim: Aim, target: Creature, lost: number, hit: Hit, state: GameState): Promise<Result> {
  const { attacker } = aim;
  const victim = { ...target, hp: { ...target.hp, value: target.hp.value - lost } };
  const results = [await applyFlamingWeapon(aim, target, lost, state)];
  if (victim.hp.value <= 0 || isDead(victim)) return combine(...results);
  for (const item of wieldedIn(aim)) {
    const use = {
      user: attacker,
      name: item.name,
      source: item.uuid,
      level: attacker.level,
      targets: [victim],
      place: placeOn(state, attacker.uuid, victim.uuid),
      natural: true,
      hit,
    };
    results.push(await applyEffects(effectsOf(item), use, state));
  }
  return combine(...results, await stealLife(aim, victim, hit.natural, state));
}

/** Returns what follows any hit, harmful or not: its victim may answer or flee from its bane, and a dread breaks. */
async function answerHit({ attacker, missile, weapon }: Aim, struck: Creature, state: GameState): Promise<Result> {
  const touch = missile ? {} : { striker: attacker, weapon: weapon?.uuid };
  const apply: ApplyInside = (powers, use) => applyEffects(effectsOf({ powers }), use, state);
  return combine(
    await retaliate(struck, { hazard: "weapons", ...touch }, state, apply),
    missile || struck.hp.value <= 0 ? {} : await driveOff(attacker, struck, state),
    { changes: breakDread(attacker, struck, state) },
  );
}

/** Deals a hit's damage, and whatever else the weapon does to a target that it can harm. */
export async function resolveHit(aim: Aim, blow: Blow, hit: Hit, state: GameState): Promise<Result> {
  const { attacker, target } = aim;
  const roll = await rollDamage(aim, blow, hit, state);
  const shown = { parts: roll ? [roll] : [] };
  if (!target) return combine(shown);
  const hazards = hazardsOf(aim);
  if (isBlockedByBarrier(target, attacker)) return combine(shown, noteUnaffected(target));
  if (exposureTo(target, hazards) === 0)
    return combine(shown, noteUnaffected(target), await answerHit(aim, target, state));

  const wounded = roll ? inflictDamage(target, roll.thrown.total, hazards, blow.nonlethal) : combine();
  const lost = sum(wounded.changes.map((change) => (change.type === "harm" && !change.nonlethal ? change.amount : 0)));
  const done = combine(shown, wounded, await afterWound(aim, target, lost, hit, state));
  return combine(done, await answerHit(aim, afterHarm(target, done.changes), state));
}
