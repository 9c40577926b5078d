import type { Blow } from "../combat/damage.ts";
import { statusName } from "../combat/conditions.ts";
import { useTurn } from "../combat/turn.ts";
import { die } from "../dice/notation.ts";
import type { Ruleset } from "../house-rules/ruleset.ts";
import { ref, refuse, say } from "../text.ts";
import type { Creature } from "../world/creature.ts";
import { endCondition, outcome, type Outcome } from "../world/outcome.ts";
import type { World } from "../world/world.ts";

export function fist(rules: Ruleset): Blow {
  const damage = { count: 0, faces: 1, bonus: 1 };
  return { title: say("HOLMES.Action.punch.name"), damage, least: rules.figures.leastFistDamage, nonlethal: true };
}

/** A bottle or a chair leg. */
export function makeshiftWeapon(): Blow {
  return { title: say("HOLMES.Action.makeshift.name"), damage: die(3), least: 1, nonlethal: false };
}

/** Ruling: standing up, or picking up a dropped weapon, is the round's action. */
export function shakeOff(creature: Creature, status: "prone" | "disarmed", world: World): Outcome {
  if (!creature.statuses.has(status))
    refuse("HOLMES.Refusal.notSo", { who: ref(creature), status: statusName(status) });
  return outcome(
    say(status === "prone" ? "HOLMES.Action.standUp.name" : "HOLMES.Action.pickUpWeapon.name"),
    useTurn(creature, world, { despite: ["prone"] }),
    { changes: [endCondition(creature, status)] },
  );
}
