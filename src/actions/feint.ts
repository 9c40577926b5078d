import { declareFeint, feintChance } from "../rules/dirty-fighting/feint.ts";
import type { Action } from "../table/call.ts";

export const feint: Action = {
  icon: "systems/holmes/icons/sword-clash.svg",
  oddsPhrase: "HOLMES.Odds.fool",
  rule: "feint",
  odds: (call) => (call.defender().manType ? feintChance(call.token(), call.defender(), call.world.rules) : null),
  plan: (call) => declareFeint(call.token(), call.defender(), call.world),
};
