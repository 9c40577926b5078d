import { anyDocument, type AnyDocument } from "./documents.ts";
import { isAtLeast14, on14 } from "./generation.ts";

/** Foundry 14 stacks a scene in levels. On 13 there is one. */
export function levelOf(token: TokenDocument.Implementation): string {
  return on14("token", token)?.level ?? "";
}

/** A wall that names no level stands on all of them. */
export function standsOnLevel(wall: WallDocument.Implementation, level: string): boolean {
  const levels = on14("wall", wall)?.levels;
  return !levels?.size || levels.has(level);
}

/** Gives an unlinked token that is about to be created figures of its own. */
export function presetDelta(token: TokenDocument.Implementation, system: Record<string, unknown>): void {
  const [holder, changes]: [AnyDocument | null, Record<string, unknown>] = isAtLeast14()
    ? [anyDocument(token), { delta: { system } }]
    : [anyDocument(token.delta), { system }];
  holder?.updateSource(changes);
}
