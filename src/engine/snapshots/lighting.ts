import { levelOf, standsOnLevel } from "../../platform/index.ts";
import { centre, type Wall } from "../../rules/core/index.ts";
import type { Lighting, SceneLight } from "../../rules/light/lighting.ts";
import { shutWalls, snapshotBody, snapshotWall } from "./battlefield.ts";

type Light = TokenDocument.Implementation["light"];

/** The value of a wall's `light` when the wall stops light outright. Windows and terrain have other values. */
const OPAQUE = 20;

function isOn({ darkness }: { darkness: { min: number; max: number } }, scene: Scene.Implementation): boolean {
  // The source is read because the scene's own darkness follows the animation, whose end no hook announces.
  const { darknessLevel } = scene._source.environment;
  return darkness.min <= darknessLevel && darknessLevel <= darkness.max;
}

/** Returns a light's radius in the scene's units. A source of darkness lights nothing. */
export function lightRadiusOf({ dim, bright, negative }: Light): number {
  return negative ? 0 : Math.max(dim, bright);
}

function lampsOf(scene: Scene.Implementation, level: string): SceneLight[] {
  const pixels = scene.grid.size / scene.grid.distance;
  const radiusOf = ({ dim, bright }: Light): number => Math.max(dim, bright) * pixels;
  const works = (light: Light): boolean => radiusOf(light) > 0 && isOn(light, scene);
  const placed = scene.lights
    .filter((lamp) => !lamp.hidden && works(lamp.config) && standsOnLevel(lamp, level))
    .map(({ x, y, rotation, walls, config }) => {
      const beam = { rotation, angle: config.angle, radius: radiusOf(config), darkens: config.negative };
      return { x, y, ...beam, priority: config.priority, passesWalls: !walls };
    });
  const carried = scene.tokens
    .filter((token) => !token.hidden && works(token.light) && levelOf(token) === level)
    .map((token) => {
      const [{ light }, body] = [token, snapshotBody(token)];
      // A token's light is measured from its edge.
      const radius = radiusOf(light) + Math.min(body.width, body.height) / 2;
      const beam = { rotation: token._source.rotation, angle: light.angle, radius, darkens: light.negative };
      return { ...centre(body), ...beam, priority: light.priority, passesWalls: false };
    });
  return [...placed, ...carried];
}

function opaqueWallsOf(scene: Scene.Implementation, level: string): Wall[] {
  return shutWalls(scene, level)
    .filter(({ light }) => light === OPAQUE)
    .map(snapshotWall);
}

export function hasDaylight(scene: Scene.Implementation): boolean {
  const { globalLight } = scene.environment;
  return globalLight.enabled && isOn(globalLight, scene);
}

/** Reads a level's lighting from the documents, so that every client agrees, whatever it can see. */
export function snapshotLighting(scene: Scene.Implementation, level: string): Lighting {
  let walls: Wall[] | undefined;
  return {
    daylight: hasDaylight(scene),
    lamps: lampsOf(scene, level),
    walls: () => (walls ??= opaqueWallsOf(scene, level)),
  };
}
