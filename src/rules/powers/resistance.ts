import { isInUse } from "../characters/items.ts";
import type { UndeadId } from "../characters/terms.ts";
import { ref } from "../text.ts";
import { isKind, type Creature } from "../world/creature.ts";
import { combine, note, type Change, type Result } from "../world/outcome.ts";
import { powersOf, type HazardId, type Power, type PowerOf } from "./power.ts";

/** `oil` comes with `fire`, and tells a burning flask from a fire ball. */
type Hazard = HazardId | "oil";

const BURNING_OIL: Partial<Record<UndeadId | "", number>> = { wight: 0.5, mummy: 0.5, wraith: 0, spectre: 0 };

export function powersInUse<Type extends Power["type"]>({ items }: Creature, type: Type): PowerOf<Type>[] {
  return items.filter(isInUse).flatMap((item) => powersOf(item, type));
}

/** How much of these hazards gets through: all, half or none. Nothing undead sleeps or is charmed. */
export function exposure(creature: Creature, hazards: readonly Hazard[]): number {
  if (isKind(creature, "undead") && (hazards.includes("sleep") || hazards.includes("charm"))) return 0;
  const resisted = powersInUse(creature, "resistance").filter(({ hazard }) => hazards.includes(hazard));
  const most = hazards.includes("oil") ? BURNING_OIL[creature.undead] : undefined;
  return Math.min(most ?? 1, ...resisted.map(({ half }) => (half ? 0.5 : 0)));
}

export function unaffected(target: Creature): Result {
  return combine({ parts: [note("HOLMES.Note.unaffected", { who: ref(target) })] });
}

/** Damage, less what the target resists. Halves round down. What fire or acid does will not regenerate. */
export function wound(target: Creature, dealt: number, hazards: readonly Hazard[], nonlethal = false): Result {
  const share = exposure(target, hazards);
  if (share === 0) return unaffected(target);
  const who = ref(target);
  const amount = Math.max(Math.floor(dealt * share), 0);
  const sears = hazards.some((hazard) => hazard === "fire" || hazard === "acid");
  const burn: Change[] =
    sears && powersInUse(target, "regeneration").length > 0
      ? [{ type: "adjust", who, figure: "burned", by: amount, isResult: true }]
      : [];
  return combine({
    parts: share < 1 ? [note("HOLMES.Note.resisted", { who })] : [],
    changes: [{ type: "harm", who, amount, nonlethal }, ...burn],
  });
}
