import type { SpellList } from "../magic/spell.ts";
import type { ClassLevel } from "./progression.ts";
import { spellSlots } from "./tables.ts";

export interface ClassStanding extends ClassLevel {
  xp: number;
}

/** What a character's classes and experience come to, with the referee's overrides. */
export interface Career {
  classes: readonly ClassStanding[];
  /** Spells a day, by list and then by spell level from 1. */
  slots: Record<SpellList, readonly number[]>;
}

/** The stored figures of a character that a rule may change. */
export type CharacterFigure = "xp" | "level" | "secondXp" | "secondLevel";

export function careerOf(classes: readonly ClassStanding[]): Career {
  const slotsOf = (list: SpellList): readonly number[] =>
    spellSlots(list, classes.find(({ class: id }) => id === list)?.level ?? 0);
  return { classes, slots: { "magic-user": slotsOf("magic-user"), cleric: slotsOf("cleric") } };
}
