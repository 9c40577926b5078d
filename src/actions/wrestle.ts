import { contestAbilities, winOdds, type ContestAbility } from "../rules/dirty-fighting/contest.ts";
import { wrestle as rollWrestling, wrestlingGoals } from "../rules/dirty-fighting/wrestling.ts";
import { refuse } from "../rules/text.ts";
import type { Action, Call } from "../table/call.ts";

export const LONGEST_DEMAND = 200;

function oddsWith(ability: ContestAbility, call: Call): number {
  return winOdds({ attackers: [call.token()], defenders: [call.defender()], ability }, call.world.rules);
}

/** The one named, or else the one with the better odds. */
function abilityOf(call: Call): ContestAbility {
  if (call.has("ability")) return call.choice("ability", contestAbilities);
  return oddsWith("dexterity", call) > oddsWith("strength", call) ? "dexterity" : "strength";
}

export const wrestle: Action = {
  icon: "systems/holmes/icons/grab.svg",
  oddsPhrase: "HOLMES.Odds.win",
  rule: "wrestling",
  odds: (call) => oddsWith(abilityOf(call), call),
  plan(call) {
    const hold = { ability: abilityOf(call), goal: call.choice("goal", wrestlingGoals), text: call.text("text") };
    if (hold.goal === "other" && (!hold.text || hold.text.length > LONGEST_DEMAND)) {
      refuse("HOLMES.Refusal.noDemand", { most: LONGEST_DEMAND });
    }
    return rollWrestling(call.token(), call.defender(), hold, call.world);
  },
};
