import { on14 } from "./generation.ts";
import { valueAt } from "./plain-data.ts";

function levelsOf({ _source }: Scene.Implementation): unknown[] {
  return [valueAt(_source, "levels") ?? []].flat();
}

/** Returns the ids of a scene's levels. Foundry 13 has none. */
export function levelIdsOf(scene: Scene.Implementation): string[] {
  return levelsOf(scene).map((level) => String(valueAt(level, "_id")));
}

/** Returns the elevation at which a level begins, or 0 if it has no bottom. */
export function groundOfLevel(scene: Scene.Implementation, id: string): number {
  const level = levelsOf(scene).find((each) => valueAt(each, "_id") === id);
  const bottom = valueAt(level, "elevation.bottom");
  return typeof bottom === "number" && Number.isFinite(bottom) ? bottom : 0;
}

/** Returns the UUID of the scene that this user is viewing and the id of its level, each "" if there is none. */
export function viewedMap(): { scene: string; floor: string } {
  if (!canvas.ready) return { scene: "", floor: "" };
  return { scene: canvas.scene?.uuid ?? "", floor: on14("canvas", canvas)?.level?.id ?? "" };
}

/** Shows a scene. Foundry refuses to while another is still loading (#14556), so this waits for that one. */
export async function viewScene(scene: Scene.Implementation | undefined): Promise<void> {
  if (scene && canvas.loading) await new Promise((resolve) => Hooks.once("canvasReady", resolve));
  await scene?.view();
}
