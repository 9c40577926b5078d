import type { RaceId } from "../characters/terms.ts";

/** Ruling: the tongues on offer. A sheet's languages are free text. */
export const languageIds = [
  "bugbear",
  "dragon",
  "dwarvish",
  "elvish",
  "giant",
  "gnoll",
  "gnome",
  "goblin",
  "halfling",
  "hobgoblin",
  "kobold",
  "lizard-man",
  "minotaur",
  "ogre",
  "orc",
  "pixie",
] as const;
export type LanguageId = (typeof languageIds)[number];

/** Beside the common tongue and that of their alignment, which everyone has. */
export const NATIVE_LANGUAGES: Record<RaceId, readonly LanguageId[]> = {
  human: [],
  dwarf: ["dwarvish", "gnome", "kobold", "goblin"],
  elf: ["elvish", "orc", "hobgoblin", "gnoll"],
  halfling: ["halfling"],
};

export function extraLanguages(intelligence: number): number {
  return Math.max(intelligence - 10, 0);
}

/** Those of the wanted languages that are new to the race, as far as Intelligence goes. */
export function legalLanguages(race: RaceId, intelligence: number, wanted: readonly LanguageId[]): LanguageId[] {
  const foreign = [...new Set(wanted)].filter((id) => !NATIVE_LANGUAGES[race].includes(id));
  return foreign.slice(0, extraLanguages(intelligence));
}
