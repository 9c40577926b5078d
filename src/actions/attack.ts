import { readyWeapon } from "../rules/characters/items.ts";
import { attack as rollAttack, attackOdds, weaponBlow, type Blow } from "../rules/combat/attack.ts";
import { fist, makeshiftWeapon } from "../rules/dirty-fighting/brawling.ts";
import { ref, refuse } from "../rules/text.ts";
import type { Action, Call } from "../table/call.ts";

function striking(blow: (call: Call) => Blow): Action {
  return {
    icon: "systems/holmes/icons/crossed-swords.svg",
    changesNothing: ({ targets }) => targets.length === 0,
    odds: (call) => attackOdds(call.actor(), call.defender(), blow(call), call.world),
    plan: (call) => rollAttack(call.actor(), call.targets.length ? call.defender() : null, blow(call), call.world),
  };
}

export const attack = striking((call) => {
  const { items } = call.actor();
  if (call.has("item")) return weaponBlow(call.item(items.filter((item) => item.type === "weapon")));
  return weaponBlow(readyWeapon(items) ?? refuse("HOLMES.Refusal.noWeapon", { who: ref(call.actor()) }));
});

export const punch: Action = {
  ...striking((call) => fist(call.world.rules)),
  icon: "systems/holmes/icons/punch.svg",
  rule: "fist-fighting",
};
export const makeshift: Action = {
  ...striking(makeshiftWeapon),
  icon: "systems/holmes/icons/broken-bottle.svg",
  rule: "fist-fighting",
};
