import type { Spell } from "./spell.ts";
import { incapacity } from "../combat/conditions.ts";
import { inRange } from "../combat/reach.ts";
import { useTurn } from "../combat/turn.ts";
import { stepsOf } from "../steps/step.ts";
import { ref, refuse, say } from "../text.ts";
import type { Creature } from "../world/creature.ts";
import { addStep, combine, endStep, note, outcome, type Change, type Outcome, type Result } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { carryOut } from "../powers/effects.ts";

export interface Casting {
  caster: Creature;
  spell: Spell;
  targets: readonly Creature[];
}

export function spellsOf({ items }: Creature): Spell[] {
  return items.filter((item) => item.type === "spell");
}

/** The spells that a magic-user could give up to counter another's. */
export function counterFuel(creature: Creature): Spell[] {
  return spellsOf(creature).filter(({ list, memorised }) => list === "magic-user" && memorised > 0);
}

export function forget(caster: Creature, { uuid, name }: Spell, secret = false): Change {
  return { type: "spend", who: ref(caster), item: uuid, name, of: "memorised", secret };
}

/** Hands the casting to whoever is waiting to counter it. Ruling: clerics' spells cannot be countered. */
export function interruption({ caster, spell, targets }: Casting, world: World): Result | null {
  if (spell.list !== "magic-user" || !world.rules.on("counter-spell")) return null;
  for (const foe of world.waitingNear(caster.uuid)) {
    const [declared] = stepsOf(foe, "counter", caster.uuid);
    if (!declared || incapacity(foe, world.rules) || counterFuel(foe).length === 0) continue;
    const aimedAt = targets.map(({ uuid }) => uuid);
    return combine({
      parts: [note("HOLMES.Note.interrupted", { who: ref(caster), foe: ref(foe) })],
      changes: [
        endStep(foe, declared),
        addStep(caster, { kind: "casting", other: ref(foe), at: null, spell: spell.uuid, targets: aimedAt }),
      ],
    });
  }
  return null;
}

export async function landSpell(casting: Casting, world: World): Promise<Result> {
  const { caster, spell, targets } = casting;
  const values = { who: ref(caster), name: spell.name, level: spell.level, targets: targets.map(ref) };
  const announcement = note(targets.length ? "HOLMES.Note.castsOn" : "HOLMES.Note.casts", values);
  const level = caster.classes.find(({ class: id }) => id === spell.list)?.level ?? caster.level;
  const effects = await carryOut({ user: caster, name: spell.name, powers: spell.powers, level, targets }, world);
  return combine({ parts: [announcement] }, effects);
}

/** An interrupted spell is spent at once, but its card does not name it: the counter is picked unknowing. */
export async function castSpell(casting: Casting, world: World): Promise<Outcome> {
  const { caster, spell, targets } = casting;
  if (spell.memorised < 1) refuse("HOLMES.Refusal.notMemorised", { who: ref(caster), name: spell.name });
  if (stepsOf(caster, "casting").length > 0) refuse("HOLMES.Refusal.stillCasting", { who: ref(caster) });
  const interrupted = interruption(casting, world);
  return outcome(
    interrupted ? say("HOLMES.Title.casting") : say("HOLMES.Title.item", { name: spell.name }),
    useTurn(caster, world),
    ...targets.map((target) => inRange(world, caster, target, spell.range || world.rules.figures.reach)),
    interrupted ?? (await landSpell(casting, world)),
    { changes: [forget(caster, spell, interrupted !== null)] },
  );
}
