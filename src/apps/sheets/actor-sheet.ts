import { actingUuidOf } from "../../actions/selection.ts";
import { CharacterData } from "../../data/actors/character.ts";
import { MonsterData } from "../../data/actors/monster.ts";
import { localizeText } from "../../engine/messages.ts";
import { snapshotCreature } from "../../engine/snapshots/creature.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { localize } from "../../platform/index.ts";
import { darkSightText } from "../../rules/light/lighting.ts";
import { traitFigures } from "../../rules/powers/figures.ts";
import { scrolling } from "../application.ts";
import { buttonsOf } from "../combat/manoeuvres.ts";
import { answerStep, stepsConcerning } from "../combat/steps.ts";
import { fieldMaker } from "../fields.ts";
import { spellActions, viewSpellsPage } from "../magic/spells-tab.ts";
import { viewFigures, withSecretsKept, type CreatureSheetData } from "./actor-figures.ts";
import { viewReady } from "./actor-items.ts";
import { viewConditions } from "./conditions.ts";
import { viewEffects } from "./effects.ts";
import { HOLDER_PARTS, HolderSheet } from "./holder-sheet.ts";

export const CREATURE_HEADER = { template: "systems/holmes/templates/sheets/actor-header.hbs" };

/** The row of tabs, and the pages that characters and monsters share. */
export const CREATURE_PARTS = {
  ...HOLDER_PARTS,
  fight: scrolling("systems/holmes/templates/sheets/actor-fight.hbs"),
  spells: scrolling("systems/holmes/templates/sheets/actor-spells.hbs"),
};

/** Returns what `sheets/actor-fight.hbs` draws for any creature. */
export function viewFight({ actor, creature, state }: CreatureSheetData): object {
  // The sheet's snapshot is the actor's, and it is the token that is in a fight.
  const fighter = state.find(actingUuidOf(actor)) ?? creature;
  const sight = darkSightText(fighter, state.rules);
  const figures = [...traitFigures(fighter), ...(sight ? [sight] : [])];
  const { fighting, exploring } = buttonsOf(fighter, state);
  return {
    conditions: [...viewConditions(fighter, state), ...new Set(figures.map((text) => localizeText(text)))],
    steps: stepsConcerning(fighter, state),
    heading: localize("HOLMES.Sheet.weapons"),
    noAttacks: localize("HOLMES.Sheet.noWeapons"),
    ...viewReady(actor, fighter, state),
    groups: [
      { label: localize("HOLMES.Sheet.manoeuvres"), rolls: fighting },
      { label: localize("HOLMES.Hud.exploring"), rolls: exploring },
    ],
    untargeted: game.user.targets.size === 0,
  };
}

/** What the sheets of characters and monsters share. */
export abstract class HolmesActorSheet extends HolderSheet {
  static override DEFAULT_OPTIONS: typeof HolderSheet.DEFAULT_OPTIONS = {
    classes: ["holmes-actor"],
    actions: { ...spellActions, answerStep: HolmesActorSheet.#answerStep },
  };

  /** Returns the context of the Fight page and of the subclass's own parts, by part. */
  protected abstract _prepareCreature(subject: CreatureSheetData): object;

  protected override async _preparePages(): Promise<object> {
    const { actor } = this;
    const [{ model }, creature] = [actor, snapshotCreature(actor, null)];
    if (!creature || !(model instanceof CharacterData || model instanceof MonsterData)) return {};
    const subject = { actor, model, creature, state: snapshotGame(), field: withSecretsKept(actor, fieldMaker(model)) };
    return {
      ...viewFigures(subject),
      ...this._prepareCreature(subject),
      spells: await viewSpellsPage(subject),
      effects: viewEffects(actor),
    };
  }

  static async #answerStep(this: HolmesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await answerStep(button, () => [actingUuidOf(this.actor)]);
  }
}
