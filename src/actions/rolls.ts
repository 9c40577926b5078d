import { rollAbility, rollHitDice } from "../rules/characters/checks.ts";
import { abilityIds, saveIds } from "../rules/characters/terms.ts";
import { rollSave } from "../rules/combat/saves.ts";
import { say } from "../rules/text.ts";
import type { Creature } from "../rules/world/creature.ts";
import { outcome, type Part } from "../rules/world/outcome.ts";
import type { Action, Call } from "../table/call.ts";

/** One roll for each selected creature, all on one card. */
function eachRolls(title: string, roll: (creature: Creature, call: Call) => Promise<Part>): Action {
  return {
    icon: "systems/holmes/icons/dice-twenty-faces-twenty.svg",
    takes: "actors",
    changesNothing: () => true,
    async plan(call) {
      const parts: Part[] = [];
      for (const creature of call.party()) parts.push(await roll(creature, call));
      return outcome(say(title), { parts });
    },
  };
}

export const save = eachRolls("HOLMES.Title.save", (creature, call) =>
  rollSave(creature, call.choice("save", saveIds), call.world),
);

export const check = eachRolls("HOLMES.Title.check", (creature, call) =>
  rollAbility(creature, call.choice("ability", abilityIds), call.world),
);

export const hitDice = eachRolls("HOLMES.Roll.hitDice", (creature, call) => rollHitDice(creature, call.world));
