import { turningOdds, turnUndead as turn } from "../../rules/characters/turning.ts";
import type { Action } from "../../table/call.ts";

export const turnUndead: Action = {
  icon: "systems/holmes/icons/holy-symbol.svg",
  oddsPhrase: "HOLMES.Odds.turn",
  odds: (call) => turningOdds(call.actor(), call.defenders()),
  plan: (call) => turn(call.actor(), call.defenders(), call.world),
};
