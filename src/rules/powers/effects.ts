import type { Power } from "./power.ts";
import type { SaveId } from "../characters/terms.ts";
import { addTimedCondition } from "../combat/conditions.ts";
import { rollToHit } from "../combat/hit-roll.ts";
import { rollSave } from "../combat/saves.ts";
import { MOST_DICE, parseDice } from "../dice/notation.ts";
import { throwDice } from "../dice/throws.ts";
import { ref, say, type Text } from "../text.ts";
import type { Creature } from "../world/creature.ts";
import { addCondition, combine, type Part, type Result, type RollPart } from "../world/outcome.ts";
import { ROUNDS_PER_TURN, type World } from "../world/world.ts";

/** Powers being let loose, from a spell, an ability or a blow. */
export interface Use {
  user: Creature;
  name: string;
  powers: readonly Power[];
  /** What "per level" multiplies by. */
  level: number;
  targets: readonly Creature[];
}

type Effect<Type extends Power["type"]> = (
  power: Extract<Power, { type: Type }>,
  casting: Use,
  world: World,
) => Promise<Result>;

async function rollPower(label: Text, dice: string, perLevel: boolean, casting: Use, world: World): Promise<RollPart> {
  const { user: caster, level } = casting;
  const times = perLevel ? level : 1;
  const { count, faces, bonus } = parseDice(dice);
  const spec = { count: Math.min(count * times, MOST_DICE), faces, bonus: bonus * times };
  return { type: "roll", label, thrown: await throwDice(world.dice, caster, spec) };
}

async function resist(target: Creature, save: SaveId | "", world: World): Promise<{ parts: Part[]; saved: boolean }> {
  if (!save) return { parts: [], saved: false };
  const part = await rollSave(target, save, world);
  return { parts: [part], saved: part.verdict.success };
}

/** One damage roll for all. A save halves it, rounded down. */
const damage: Effect<"damage"> = async (power, casting, world) => {
  const results: Partial<Result>[] = [];
  let rolled: RollPart | undefined;
  for (const target of casting.targets.length ? casting.targets : [null]) {
    const toHit = power.hitRoll ? await rollToHit({ attacker: casting.user, target, missile: true }, world) : null;
    if (toHit) results.push({ parts: [toHit] });
    if (toHit?.verdict?.success === false) continue;
    if (!rolled) {
      rolled = await rollPower(say("HOLMES.Roll.damage"), power.dice, power.perLevel, casting, world);
      results.push({ parts: [rolled] });
    }
    if (!target) continue;
    const { parts, saved } = await resist(target, power.save, world);
    const amount = Math.max(Math.floor(rolled.thrown.total / (saved ? 2 : 1)), 0);
    results.push({ parts, changes: [{ type: "harm", who: ref(target), amount, nonlethal: false }] });
  }
  return combine(...results);
};

/** It does nothing for the dead. */
const heal: Effect<"heal"> = async (power, casting, world) => {
  const rolled = await rollPower(say("HOLMES.Roll.healing"), power.dice, false, casting, world);
  const amount = Math.max(rolled.thrown.total, 0);
  const living = casting.targets.filter(({ statuses }) => !statuses.has("dead"));
  return combine({ parts: [rolled], changes: living.map((target) => ({ type: "heal", who: ref(target), amount })) });
};

const condition: Effect<"condition"> = async ({ status, save, duration, unit, perLevel }, casting, world) => {
  const rolled = duration ? await rollPower(say(`HOLMES.Unit.${unit}`), duration, perLevel, casting, world) : null;
  const rounds = rolled && Math.max(rolled.thrown.total, 1) * (unit === "turns" ? ROUNDS_PER_TURN : 1);
  const results: Partial<Result>[] = [{ parts: rolled?.thrown.results.length ? [rolled] : [] }];
  for (const target of casting.targets) {
    const { parts, saved } = await resist(target, save, world);
    const change = rounds ? addTimedCondition(target, status, rounds, world) : addCondition(target, status);
    results.push({ parts, changes: saved ? [] : [change] });
  }
  return combine(...results);
};

export function needsTarget({ powers }: { powers: readonly Power[] }): boolean {
  return powers.some(({ type }) => type === "damage" || type === "heal" || type === "condition");
}

/** Carries out a spell's powers. One without any is for the referee to judge. */
export async function carryOut(casting: Use, world: World): Promise<Result> {
  const results: Result[] = [];
  for (const power of casting.powers) {
    if (power.type === "damage") results.push(await damage(power, casting, world));
    if (power.type === "heal") results.push(await heal(power, casting, world));
    if (power.type === "condition") results.push(await condition(power, casting, world));
  }
  return combine(...results);
}
