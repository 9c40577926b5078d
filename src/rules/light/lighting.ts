import { hasTrait } from "../characters/traits.ts";
import { say, wallStops, type Creature, type Point, type Text, type Wall } from "../core/index.ts";
import type { Ruleset } from "../house-rules/ruleset.ts";
import { powersInUse } from "../powers/in-use.ts";
import { darknessOver } from "../powers/kinds/traits/darkness.ts";

export const DARK_SIGHT_FEET = 60;

/** A light on a scene, whether placed there or carried. It reaches every elevation, as Foundry's do (#12740). */
export interface SceneLight extends Point {
  /** Whether the source sheds darkness, which overrides every light that has no higher priority. */
  darkens: boolean;
  priority: number;
  /** The radius in pixels. */
  radius: number;
  /** The width of the beam in degrees, where 360 shines all round. */
  angle: number;
  /** The direction of the beam in degrees clockwise from straight down the map, as in Foundry. */
  rotation: number;
  passesWalls: boolean;
}

/** The lighting of one floor of a scene. */
export interface Lighting {
  daylight: boolean;
  lamps: readonly SceneLight[];
  /** Returns the walls that block light. */
  walls(): readonly Wall[];
}

function isWithinBeam({ x, y, radius, angle, rotation }: SceneLight, point: Point): boolean {
  const apart = Math.hypot(point.x - x, point.y - y);
  if (apart > radius) return false;
  if (angle >= 360 || apart === 0) return true;
  const facing = (rotation * Math.PI) / 180;
  const ahead = (point.y - y) * Math.cos(facing) - (point.x - x) * Math.sin(facing);
  return ahead / apart >= Math.cos((angle * Math.PI) / 360);
}

export function isInLight(point: Point, lighting: Lighting): boolean {
  const isBlocked = (lamp: SceneLight): boolean =>
    !lamp.passesWalls && lighting.walls().some((wall) => wallStops(wall, [lamp, point]));
  const reaches = (lamp: SceneLight): boolean => isWithinBeam(lamp, point) && !isBlocked(lamp);
  const darknesses = lighting.lamps.filter((lamp) => lamp.darkens && reaches(lamp));
  if (lighting.daylight && darknesses.length === 0) return true;
  const outranks = ({ priority }: SceneLight): boolean => darknesses.every((dark) => priority > dark.priority);
  return lighting.lamps.some((lamp) => !lamp.darkens && outranks(lamp) && reaches(lamp));
}

/**
 * Returns how many feet a creature sees with no light. With the `dark-sight` rule off, the book gives such sight only
 * to dwarves, elves and magic.
 */
export function darkSightOf(creature: Creature, rules: Ruleset): number {
  return Math.max(
    hasTrait(creature, "infravision") ? DARK_SIGHT_FEET : 0,
    rules.on("dark-sight") ? (creature.darkSight ?? 0) : 0,
    ...powersInUse(creature, "darkSight").map(({ feet }) => feet),
  );
}

/**
 * Returns a creature's dark sight where it stands, which is 0 in a darkness, and in light under the `dark-sight` rule.
 * `isInLight` is called only when its answer matters.
 */
export function currentDarkSight(creature: Creature, rules: Ruleset, isInLight: () => boolean): number {
  const feet = darknessOver(creature) ? 0 : darkSightOf(creature, rules);
  return feet > 0 && rules.on("dark-sight") && isInLight() ? 0 : feet;
}

/** Returns the line about dark sight for a creature's sheet. */
export function darkSightText(creature: Creature, rules: Ruleset): Text | null {
  const feet = darkSightOf(creature, rules);
  if (feet === 0) return null;
  return say(rules.on("dark-sight") ? "HOLMES.Light.darkSight" : "HOLMES.Light.infravision", { feet });
}
