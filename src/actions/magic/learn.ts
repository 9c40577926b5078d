import * as learning from "../../rules/magic/learning.ts";
import { isWritten, spellsOf } from "../../rules/magic/spell.ts";
import { handOver } from "../../rules/magic/writings.ts";
import { refuse } from "../../rules/text.ts";
import type { Action } from "../../table/call.ts";
import { itemBehind, spellCatalogue } from "./originals.ts";

export const learnSpell: Action = {
  icon: "systems/holmes/icons/quill-ink.svg",
  takes: "actors",
  async plan(call) {
    const [student, catalogue] = [call.actor(), await spellCatalogue()];
    const original =
      catalogue.find(({ spell }) => spell.uuid === call.text("item")) ??
      itemBehind(call.item(spellsOf(student).filter(isWritten)));
    const listed = catalogue.map(({ spell }) => spell);
    return learning.learnSpell(student, original, listed, call.world);
  },
};

export const learnClericSpells: Action = {
  icon: "systems/holmes/icons/prayer.svg",
  takes: "actors",
  plan: async (call) => learning.learnClericSpells(call.actor(), await spellCatalogue(), call.world),
};

/** Whoever takes it is an option and not a target, as they need not be on the scene. */
export const handOverSpells: Action = {
  icon: "systems/holmes/icons/tied-scroll.svg",
  takes: "actors",
  internal: true,
  plan(call) {
    const giver = call.actor();
    const taker = call.world.find(call.text("to")) ?? refuse("HOLMES.Refusal.gone");
    return handOver(giver, taker, call.item(spellsOf(giver)), (spell) => itemBehind(spell).source());
  },
};
