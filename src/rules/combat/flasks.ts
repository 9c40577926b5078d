import { combine, distance, endCondition, isKind, outcome, ref, refuse, say, spendOne } from "../core/index.ts";
import type { Creature, GameState, Gear, Outcome, Result, Scorch } from "../core/index.ts";
import { die, parseDice, throwDice, totalOf, type Modifier } from "../dice/index.ts";
import type { Ruleset } from "../house-rules/ruleset.ts";
import { strikeImage } from "../powers/kinds/traits/images.ts";
import { powersOf, type PowerOf } from "../powers/power.ts";
import { exposureTo, inflictDamage, isBlockedByBarrier, noteUnaffected } from "../powers/resistance.ts";
import { rangeBand } from "./aim.ts";
import { willingToAttack } from "./allegiance.ts";
import { addLastingCondition, isDead, statusPhrase } from "./conditions.ts";
import { attackRollOdds, hitModifiers, hitVerdict } from "./hit-roll.ts";
import { notIntoMelee } from "./melee.ts";
import { inRange } from "./reach.ts";
import { useTurn } from "./turn.ts";

/** The roll that hits with a flask, whatever the armor class. Ruling: the target's size makes no difference. */
const NEEDED_TO_SPLASH = 11;
export const FLASK_RANGE = { short: 10, medium: 20, long: 30 };
const SALT_RANGE = 10;

/** Ruling: how long oil that nobody lights stays on its target. */
const OILED_ROUNDS = 10;
/** The damage of oil that was marked on a token by hand. */
const BOOK_OIL: Scorch = { dice: "1d8", nextRound: "2d8", fire: true };
type Splash = PowerOf<"splash"> & { feet: number };

/** Returns what an item does when it is thrown to hurt, if anything. */
export function splashOf(item: Gear, rules: Ruleset): Splash | undefined {
  const [splash] = powersOf(item, "splash");
  const [salt] = rules.on("salt") ? powersOf(item, "salting") : [];
  if (splash) return { ...splash, feet: FLASK_RANGE.long };
  return (
    salt && { type: "splash", dice: salt.dice, nextRound: "", needsFlame: false, only: "zombie", feet: SALT_RANGE }
  );
}

/** Returns what a throw needs and takes. A corpse may be thrown at, since some are best burned. */
export function throwCosts(thrower: Creature, target: Creature, feet: number, state: GameState): Result {
  return combine(useTurn(thrower, state), inRange(state, thrower, target, feet), willingToAttack(thrower, target));
}

/** Ruling: a flask is a missile, and so is not thrown into a melee. A handful of salt may be. */
export function checkFlaskAim(thrower: Creature, target: Creature, item: Gear, state: GameState): Partial<Result> {
  return powersOf(item, "splash").length > 0 ? notIntoMelee(thrower, target, state) : {};
}

function splashModifiers(thrower: Creature, target: Creature, state: GameState): Modifier[] {
  const extra = rangeBand(FLASK_RANGE, distance(state, thrower.uuid, target.uuid));
  return hitModifiers({ attacker: thrower, target, missile: true, extra }, state.rules);
}

export function splashOdds(thrower: Creature, target: Creature, state: GameState): number {
  return attackRollOdds(NEEDED_TO_SPLASH - totalOf(splashModifiers(thrower, target, state)), state.rules);
}

/** Rolls to hit with something that only has to land on its target, and calls `onHit` if it lands. */
async function lob(
  thrower: Creature,
  target: Creature,
  feet: number,
  onHit: () => Promise<Result>,
  state: GameState,
): Promise<Result> {
  const stopped = isBlockedByBarrier(target, thrower) ? noteUnaffected(target) : strikeImage(target);
  if (stopped) return combine(throwCosts(thrower, target, feet, state), stopped);
  const thrown = await throwDice(state.dice, thrower, die(20), splashModifiers(thrower, target, state));
  const verdict = hitVerdict(thrown, NEEDED_TO_SPLASH, state.rules);
  const label = say("HOLMES.Roll.attackOn", { target: ref(target) });
  const goal = { text: say("HOLMES.Goal.atLeast", { needed: NEEDED_TO_SPLASH }), modifiers: [], about: [] };
  return combine(
    throwCosts(thrower, target, feet, state),
    { parts: [{ type: "roll", label, thrown, goal, verdict }] },
    verdict.success ? await onHit() : {},
  );
}

/** Deals this round's damage, and leaves the next round's on a status that ends with that round. */
export async function scorch(
  by: Creature,
  target: Creature,
  { dice, nextRound, fire }: Scorch,
  state: GameState,
): Promise<Result> {
  const hazards = fire ? (["fire", "oil"] as const) : [];
  if (exposureTo(target, hazards) === 0) return noteUnaffected(target);
  const thrown = await throwDice(state.dice, by, parseDice(dice));
  const later = { scorch: { dice: nextRound, nextRound: "", fire } };
  return combine(
    { parts: [{ type: "roll", label: say("HOLMES.Roll.damage"), thrown }] },
    inflictDamage(target, thrown.total, hazards),
    { changes: nextRound && !isDead(target) ? [addLastingCondition(target, "burning", 1, state, later)] : [] },
  );
}

/** Returns the gear with this power that a creature has left to throw. */
export function flasksOf({ items }: Creature, power: "splash" | "salting"): Gear[] {
  return items.filter(
    (item): item is Gear => item.type === "gear" && item.quantity > 0 && powersOf(item, power).length > 0,
  );
}

/** Throws oil, holy water, or salt at a zombie. One is spent, hit or miss. */
export async function throwFlask(thrower: Creature, target: Creature, item: Gear, state: GameState): Promise<Outcome> {
  const splash = splashOf(item, state.rules) ?? refuse("HOLMES.Refusal.notUsable", { name: item.name });
  const burn = { dice: splash.dice, nextRound: splash.nextRound, fire: splash.needsFlame };
  const onHit = async (): Promise<Result> => {
    if (splash.only && !isKind(target, splash.only)) return noteUnaffected(target);
    if (!splash.needsFlame) return scorch(thrower, target, burn, state);
    return combine({ changes: [addLastingCondition(target, "oiled", OILED_ROUNDS, state, { scorch: burn })] });
  };
  const thrown = await lob(thrower, target, splash.feet, onHit, state);
  return outcome(say("HOLMES.Title.throw", { name: item.name }), thrown, checkFlaskAim(thrower, target, item, state), {
    changes: [spendOne(thrower, item)],
  });
}

/** Lights the oil on a creature. */
export async function setAlight(by: Creature, target: Creature, state: GameState): Promise<Result> {
  const oil = target.conditions.find(({ status }) => status === "oiled")?.scorch ?? BOOK_OIL;
  return combine({ changes: [endCondition(target, "oiled")] }, await scorch(by, target, oil, state));
}

export function oiledOrRefused(target: Creature): Creature {
  if (!target.statuses.has("oiled"))
    refuse("HOLMES.Refusal.notSo", { who: ref(target), status: statusPhrase("oiled") });
  return target;
}

/** Throws a flame at an oiled creature. Whether there is a flame to hand is the referee's to say. */
export async function ignite(thrower: Creature, target: Creature, state: GameState): Promise<Outcome> {
  const onHit = (): Promise<Result> => setAlight(thrower, target, state);
  return outcome(
    say("HOLMES.Action.ignite.name"),
    await lob(thrower, oiledOrRefused(target), FLASK_RANGE.long, onHit, state),
  );
}
