import { winOdds } from "../rules/dirty-fighting/contest.ts";
import { trip as rollTrip } from "../rules/dirty-fighting/trip.ts";
import type { Action } from "../table/call.ts";

export const trip: Action = {
  icon: "systems/holmes/icons/foot-trip.svg",
  oddsPhrase: "HOLMES.Odds.trip",
  rule: "trip",
  odds: (call) =>
    winOdds({ attackers: [call.token()], defenders: [call.defender()], ability: "dexterity" }, call.world.rules),
  plan: (call) => rollTrip(call.token(), call.defender(), call.world),
};
