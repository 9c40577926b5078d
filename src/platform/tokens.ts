import { asAnyDocument, tokenAt, type AnyDocument } from "./documents.ts";
import { isAtLeast14, on14 } from "./generation.ts";
import { valueAt } from "./plain-data.ts";

/**
 * Returns the id of a token's level on Foundry 14, or "" on 13, which has no levels. The source is read because a
 * moving token's own `level` follows the animation.
 */
export function levelOf({ _source }: TokenDocument.Implementation): string {
  return on14("token", _source)?.level ?? "";
}

type Scenery =
  | WallDocument.Implementation
  | AmbientLightDocument.Implementation
  | RegionDocument.Implementation
  | NoteDocument.Implementation;

/** Whether a wall, a light, a region or a note is on a level. One that names no level is on every level. */
export function standsOnLevel(scenery: Scenery, level: string): boolean {
  const levels = on14("scenery", scenery)?.levels;
  return !levels?.size || levels.has(level);
}

/**
 * Prepares a token's data again, keeping a moving token where it is drawn. `reset` alone would put the token, with its
 * light and sight, at the end of its move.
 */
export function resetInPlace(token: TokenDocument.Implementation): void {
  const { x, y, elevation, rotation } = token;
  token.reset();
  Object.assign(token, { x, y, elevation, rotation });
}

/** Gives a token's prepared data a detection mode that it lacks. The modes are a list in 13, and keyed by id in 14. */
export function addDetectionMode(token: TokenDocument.Implementation, id: string, range: number): void {
  const modes = token.detectionModes;
  if (isAtLeast14()) Object.assign(modes, { [id]: valueAt(modes, id) ?? { enabled: true, range } });
  else if (!modes.some((mode) => mode.id === id)) modes.push({ id, enabled: true, range });
}

/** Sets data in the delta of an unlinked token that is about to be created. */
export function presetDelta(token: TokenDocument.Implementation, delta: Record<string, unknown>): void {
  const [holder, changes]: [AnyDocument | null, Record<string, unknown>] = isAtLeast14()
    ? [asAnyDocument(token), { delta }]
    : [asAnyDocument(token.delta), delta];
  holder?.updateSource(changes);
}

/** Returns an actor's linked tokens, without the copies for dragging and forms that Foundry's list has. */
export function linkedTokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return actor.getDependentTokens({ linked: true }).filter((token) => tokenAt(token.uuid) === token);
}

/**
 * Whether an unlinked token has items, effects or work orders that its base actor lacks. Foundry builds a token's actor
 * slowly and only on demand, so a search of every scene checks this first.
 */
export function hasOwnContents({ actorLink, _source }: TokenDocument.Implementation): boolean {
  const lists = ["items", "effects", "system.orders"].map((path) => valueAt(_source, `delta.${path}`));
  return !actorLink && lists.some((list) => Array.isArray(list) && list.length > 0);
}

/** A token as it is drawn on the canvas. */
export type TokenObject = foundry.canvas.placeables.Token.Implementation;

/** Opens Foundry's HUD on a token, as a right click does. */
export async function bindTokenHud(token: TokenObject): Promise<void> {
  // Foundry's types lack this documented method.
  const hud = canvas.tokens?.hud as { bind(object: TokenObject): Promise<void> } | undefined;
  await hud?.bind(token);
}
