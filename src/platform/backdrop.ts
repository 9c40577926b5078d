import { isAtLeast14 } from "./generation.ts";
import { localize } from "./i18n.ts";
import { valueAt } from "./plain-data.ts";

/** The level that a token is on unless it names another. */
const DEFAULT_LEVEL = "defaultLevel0000";

/** Returns the field that puts a token on the level that `sceneBackdrop` makes. */
export function onBackdropLevel(): { level?: string } {
  return isAtLeast14() ? { level: DEFAULT_LEVEL } : {};
}

/** Saves a picture in the world's folder. Resolves to its path, or to "" if the server has not taken it. */
export async function uploadSvg(name: string, svg: string): Promise<string> {
  const file = new File([svg], `${name}.svg`, { type: "image/svg+xml" });
  const { implementation: FilePicker } = foundry.applications.apps.FilePicker;
  const path = valueAt(await FilePicker.upload("data", `worlds/${game.world.id}`, file, {}, { notify: false }), "path");
  return typeof path === "string" ? path : "";
}

/** Returns the fields that give a new scene its picture. On Foundry 14 the picture belongs to a level. */
export function sceneBackdrop(src: string, color: string): Record<string, unknown> {
  if (!isAtLeast14()) return { background: { src }, backgroundColor: color };
  const level = { _id: DEFAULT_LEVEL, name: localize("HOLMES.Map.level"), background: { src, color } };
  return { levels: [{ ...level, elevation: { bottom: 0, top: 20 } }], initialLevel: DEFAULT_LEVEL };
}
