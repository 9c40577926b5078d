import { castSpell, spellsOf } from "../../rules/magic/casting.ts";
import { declareCounter } from "../../rules/magic/counter-spell.ts";
import { needsTarget } from "../../rules/powers/effects.ts";
import { refuse } from "../../rules/text.ts";
import type { Action } from "../../table/call.ts";

const cast: Action = {
  icon: "systems/holmes/icons/spell-book.svg",
  plan(call) {
    const caster = call.actor();
    const spell = call.item(spellsOf(caster));
    // A caster with no token is played without a map, and has nobody to target.
    const couldTarget = call.world.fieldOf(caster.uuid) !== null;
    if (needsTarget(spell) && couldTarget && call.targets.length === 0) refuse("HOLMES.Refusal.noTarget");
    return castSpell({ caster, spell, targets: needsTarget(spell) ? call.targets : [] }, call.world);
  },
};

const counterSpell: Action = {
  icon: "systems/holmes/icons/magic-shield.svg",
  rule: "counter-spell",
  plan: (call) => declareCounter(call.token(), call.defender(), call.world),
};

export const magicActions = { cast, counterSpell };
