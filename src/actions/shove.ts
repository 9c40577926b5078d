import { winOdds } from "../rules/dirty-fighting/contest.ts";
import { callForHelp } from "../rules/dirty-fighting/rally.ts";
import { shove as rollShove, type Push } from "../rules/dirty-fighting/shove.ts";
import type { Action, Call } from "../table/call.ts";

function pushing(shieldWall: boolean): Action {
  const push = (call: Call): Push => ({ attackers: call.attackers(), defenders: call.defenders(), shieldWall });
  return {
    icon: shieldWall ? "systems/holmes/icons/shield-bash.svg" : "systems/holmes/icons/push.svg",
    oddsPhrase: shieldWall ? "HOLMES.Odds.push" : "HOLMES.Odds.shove",
    rule: shieldWall ? "shield-wall-push" : "shove",
    odds: (call) => winOdds({ ...push(call), ability: "strength" }, call.world.rules),
    plan: (call) => (call.flag("askForHelp") ? callForHelp : rollShove)(push(call), call.world),
  };
}

export const shove = pushing(false);
export const shieldWallPush = pushing(true);
