import { careerOf } from "../../../src/rules/characters/career.ts";
import { characterProwess } from "../../../src/rules/characters/progression.ts";
import { hero } from "../rules/fixture/index.js";

/** A character whose classes are each `[class, level, xp]`. */
export function adventurer(name, standings, { race = "human", overrides, ...rest } = {}) {
  const classes = standings.map(([id, level, xp = 0]) => ({ class: id, level, xp }));
  return {
    ...hero(name, { race, ...rest }),
    ...characterProwess(classes, race),
    classes,
    career: careerOf(classes, overrides),
  };
}

/** The adjustments of an outcome that change something, as `[name, figure, by]`. */
export function adjustments({ changes }) {
  return changes.filter(({ type, by }) => type === "adjust" && by).map(({ who, figure, by }) => [who.name, figure, by]);
}
