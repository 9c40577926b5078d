import { categories, houseRules, type Category, type RuleId } from "./catalogue.ts";
import { presetSwitches } from "./ruleset.ts";

/** The rules by which a table knows each preset. */
const BEST_KNOWN: Record<Category, readonly RuleId[]> = {
  H: ["weapon-classes", "movement-rates", "spell-research", "identify-by-trial"],
  E: ["shove", "trip", "morale", "encumbrance"],
  C: ["hirelings", "elven-magic", "lost-lore"],
  P: ["feint", "critical-hits", "counter-spell", "boomtown"],
};

/** Returns how many rules a preset turns on beyond the preset before it, and the best known of them. */
export function presetAdds(last: Category): { count: number; examples: readonly RuleId[] } {
  const previous = categories[categories.indexOf(last) - 1];
  const [before, after] = [previous ? presetSwitches(previous) : {}, presetSwitches(last)];
  return { count: houseRules.filter(({ id }) => after[id] && !before[id]).length, examples: BEST_KNOWN[last] };
}
