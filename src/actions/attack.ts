import { readyWeapon, type Weapon } from "../rules/characters/items.ts";
import { attack as rollAttack, attackOdds, weaponBlow } from "../rules/combat/attack.ts";
import type { Blow } from "../rules/combat/damage.ts";
import { flee as breakOff } from "../rules/combat/flee.ts";
import { declareParry } from "../rules/combat/parry.ts";
import { positionIds, type Situation } from "../rules/combat/situation.ts";
import { fist, makeshiftWeapon } from "../rules/dirty-fighting/brawling.ts";
import { ref, refuse } from "../rules/text.ts";
import type { Action, Call } from "../table/call.ts";

export const LARGEST_MODIFIER = 20;

function situationOf(call: Call): Situation {
  return {
    position: call.has("position") ? call.choice("position", positionIds) : "front",
    cover: call.flag("cover"),
    backstab: call.flag("backstab"),
    modifier: call.integer("modifier", LARGEST_MODIFIER),
    ammunition: call.text("ammunition"),
  };
}

/** The one named, or else the one in hand. */
export function weaponOf(call: Call, inMelee = false): Weapon {
  const { items } = call.actor();
  const suits = ({ melee }: Weapon): boolean => melee || !inMelee;
  if (call.has("item")) return call.item(items.filter((item): item is Weapon => item.type === "weapon" && suits(item)));
  return readyWeapon(items, suits) ?? refuse("HOLMES.Refusal.noWeapon", { who: ref(call.actor()) });
}

function striking(icon: string, blow: (call: Call) => Blow): Action {
  return {
    icon,
    changesNothing: ({ targets }) => targets.length === 0,
    odds: (call) => attackOdds(call.actor(), call.defender(), blow(call), call.world, situationOf(call)),
    plan: (call) =>
      rollAttack(call.actor(), call.targets.length ? call.defender() : null, blow(call), call.world, situationOf(call)),
  };
}

export const attack = striking("systems/holmes/icons/crossed-swords.svg", (call) => {
  const weapon = weaponOf(call, call.flag("backstab"));
  const regripped = weapon.family === "battle-axe" && call.has("twoHanded");
  return weaponBlow(regripped ? { ...weapon, twoHanded: call.flag("twoHanded") } : weapon, call.world.rules);
});

export const punch: Action = {
  ...striking("systems/holmes/icons/punch.svg", (call) => fist(call.world.rules)),
  rule: "fist-fighting",
};

export const makeshift: Action = {
  ...striking("systems/holmes/icons/broken-bottle.svg", makeshiftWeapon),
  rule: "fist-fighting",
};

export const parry: Action = {
  icon: "systems/holmes/icons/sword-break.svg",
  plan: (call) => declareParry(call.token(), call.defender(), weaponOf(call, true), call.world),
};

export const flee: Action = {
  icon: "systems/holmes/icons/run.svg",
  plan: (call) => breakOff(call.token(), call.targets.length ? call.defenders() : [], call.world),
};
