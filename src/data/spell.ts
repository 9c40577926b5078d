import { elvenIds, spellListIds, type Spell, type SpellFigure } from "../rules/magic/spell.ts";
import { choice, flag, optionalChoice, text, whole } from "./fields.ts";
import type { ChoiceField, FlagField, TextField, WholeField } from "./fields.ts";
import { itemSchema, type Figures, type ItemSchema } from "./items.ts";

export const spellPaths: Record<SpellFigure, string> = { memorised: "system.memorised" };

/** What a spell's sheet shows, in order. */
export const spellSheetFields = ["list", "level", "range", "duration", "memorised", "lostLore", "elven"];

interface SpellSchema extends ItemSchema {
  list: ChoiceField<(typeof spellListIds)[number]>;
  level: WholeField;
  /** In feet; 0 is touch or self. */
  range: WholeField;
  /** For the reader. What the system times is on the spell's powers. */
  duration: TextField;
  /** Castings left. */
  memorised: WholeField;
  /** Not in the book, so it is found or researched and never a starting spell. */
  lostLore: FlagField;
  elven: ChoiceField<(typeof elvenIds)[number] | "">;
}

export class SpellData extends foundry.abstract.TypeDataModel<SpellSchema, Item.Implementation> {
  static override defineSchema(): SpellSchema {
    return {
      ...itemSchema(),
      list: choice(spellListIds, "magic-user"),
      level: whole(1, { min: 1, max: 9 }),
      range: whole(0),
      duration: text(),
      memorised: whole(0),
      lostLore: flag(false),
      elven: optionalChoice(elvenIds),
    };
  }

  get figures(): Figures<Spell> {
    const { powers, list, level, range, memorised } = this;
    return { type: "spell", powers, list, level, range, memorised };
  }
}
