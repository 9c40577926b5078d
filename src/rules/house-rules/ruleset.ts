import type { RuleId } from "./catalogue.ts";
import { completeFigures, type Figures } from "./figures.ts";
import { completeSwitches } from "./switches.ts";

/** The house rules as one world plays them. */
export interface Ruleset {
  on(id: RuleId): boolean;
  figures: Figures;
}

export function ruleset(
  storedSwitches: Record<string, unknown> = {},
  storedFigures: Record<string, unknown> = {},
): Ruleset {
  const switches = completeSwitches(storedSwitches);
  return { on: (id) => switches[id] === true, figures: completeFigures(storedFigures) };
}
