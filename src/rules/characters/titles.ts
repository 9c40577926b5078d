import { say, type Text } from "../text.ts";
import type { Career } from "./career.ts";
import type { ClassLevel } from "./progression.ts";

/** From level 1. The last is kept for good. */
const TITLES = {
  fighter: ["veteran", "warrior", "swordsman", "hero", "swashbuckler", "myrmidon", "champion", "superhero", "lord"],
  "magic-user": [
    "medium",
    "seer",
    "conjurer",
    "theurgist",
    "thaumaturgist",
    "magician",
    "enchanter",
    "warlock",
    "sorcerer",
    "necromancer",
    "wizard",
  ],
  cleric: ["acolyte", "adept", "priest", "vicar", "curate", "bishop", "lama", "patriarch"],
  thief: [
    "apprentice",
    "footpad",
    "robber",
    "burglar",
    "cutpurse",
    "sharper",
    "pilferer",
    "master-pilferer",
    "thief",
    "master-thief",
  ],
  "normal-man": ["normal-man"],
} as const;

function classTitle({ class: id, level }: ClassLevel): Text {
  const titles = TITLES[id];
  return say(`HOLMES.LevelTitle.${titles[Math.min(level, titles.length) - 1] ?? titles[0]}`);
}

/** One of two classes has both titles. */
export function titleOf({ classes, overrides }: Pick<Career, "classes" | "overrides">): Text {
  if (overrides.title) return say("HOLMES.Career.ownTitle", { title: overrides.title });
  return classes.map(classTitle).reduce((first, second) => say("HOLMES.Career.twoTitles", { first, second }));
}
