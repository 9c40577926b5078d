import { modifier, type Modifier } from "../dice/throws.ts";
import type { Ruleset } from "../house-rules/ruleset.ts";
import { say } from "../text.ts";

/** `sprinter` is the flank of one, which counts as the rear. */
export const positionIds = ["front", "flank", "sprinter", "rear"] as const;

/** What the attacker says of an attack, because the map cannot. */
export interface Situation {
  position?: (typeof positionIds)[number];
  cover?: boolean;
  backstab?: boolean;
  /** Anything else that the referee allows. */
  modifier?: number;
  /** The UUID of what to shoot. */
  ammunition?: string;
  /** The free blow at someone who flees. */
  parting?: boolean;
}

const REAR = 2;
const COVER = -2;
const BACKSTAB = 4;
const PARTING = 2;
const LEVELS_A_MULTIPLE = 4;

/** Double for a thief of levels 1 to 4, triple to 8, and so on. */
export function backstabMultiple(level: number): number {
  return Math.max(Math.ceil(level / LEVELS_A_MULTIPLE), 1) + 1;
}

/** Ruling: a backstab's bonus takes the place of the rear's. */
function positionModifier({ position = "front", backstab }: Situation, rules: Ruleset): Modifier[] {
  if (backstab) return modifier(say("HOLMES.Modifier.backstab"), BACKSTAB);
  if (position === "front" || !rules.on("flank-and-rear")) return [];
  return modifier(say(`HOLMES.Position.${position}`), position === "flank" ? rules.figures.flankBonus : REAR);
}

export function situationModifiers(situation: Situation, rules: Ruleset): Modifier[] {
  return [
    ...positionModifier(situation, rules),
    ...modifier(say("HOLMES.Modifier.cover"), situation.cover ? COVER : 0),
    ...modifier(say("HOLMES.Modifier.parting"), situation.parting ? PARTING : 0),
    ...modifier(say("HOLMES.Modifier.other"), situation.modifier ?? 0),
  ];
}
