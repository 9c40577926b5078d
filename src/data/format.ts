/**
 * The version of the stored data's shape; docs/development/contributing.md says how to raise it. Foundry stores the version on each
 * document that it creates, so data that lacks one is new.
 */
export const FORMAT_VERSION = 6;

/** Returns the format that the world was last upgraded to, or 0 until a referee's client has stored one. */
export function worldFormat(): number {
  return game.settings.get("holmes", "formatVersion");
}

/** Whether a newer release saved the world. This release cannot know what such data means, so writes none. */
export function isWorldNewer(): boolean {
  return worldFormat() > FORMAT_VERSION;
}
