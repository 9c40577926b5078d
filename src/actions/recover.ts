import { recover } from "../rules/combat/wounds.ts";
import { shakeOff } from "../rules/dirty-fighting/brawling.ts";
import { ref, refuse, say } from "../rules/text.ts";
import { objectIf, outcome } from "../rules/world/outcome.ts";
import { fightOf } from "../rules/world/world.ts";
import type { Action } from "../table/call.ts";

export const standUp: Action = {
  icon: "systems/holmes/icons/person.svg",
  takes: "actors",
  rule: "prone",
  plan: (call) => shakeOff(call.actor(), "prone", call.world),
};

export const pickUpWeapon: Action = {
  icon: "systems/holmes/icons/drop-weapon.svg",
  takes: "actors",
  plan: (call) => shakeOff(call.actor(), "disarmed", call.world),
};

/** The turn's rest itself is the referee's to put on the clock. */
export const rest: Action = {
  icon: "systems/holmes/icons/campfire.svg",
  takes: "actors",
  rule: "knocked-out",
  plan(call) {
    const [actors, { world }] = [call.party(), call];
    const bruised = actors.filter(({ hp }) => hp.nonlethal > 0);
    if (bruised.length === 0) refuse("HOLMES.Refusal.notBruised", { who: actors.map(ref) });
    return outcome(
      say("HOLMES.Action.rest.name"),
      ...bruised.flatMap((creature) => [
        objectIf(fightOf(world, creature.uuid) !== undefined, "HOLMES.Objection.inFight", { who: ref(creature) }),
        recover(creature),
      ]),
    );
  },
};
