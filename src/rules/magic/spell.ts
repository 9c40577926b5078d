import type { Power } from "../powers/power.ts";

export const spellListIds = ["magic-user", "cleric"] as const;
export type SpellList = (typeof spellListIds)[number];

/** The spells that elves have by nature. `reading` is read magic, which is also one of the gifts. */
export const elvenIds = ["reading", "gift"] as const;

export interface Spell {
  type: "spell";
  uuid: string;
  name: string;
  powers: readonly Power[];
  list: SpellList;
  level: number;
  /** In feet; 0 is touch or self. */
  range: number;
  memorised: number;
}

/** The stored figures of a spell that a rule may change. */
export type SpellFigure = "memorised";
