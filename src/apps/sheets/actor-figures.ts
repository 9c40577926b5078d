import { CharacterData } from "../../data/actors/character.ts";
import type { MonsterData } from "../../data/actors/monster.ts";
import { integer } from "../../data/fields.ts";
import { itemNowAt } from "../../engine/lineage.ts";
import { localizeText } from "../../engine/messages.ts";
import { localize, propertiesOf } from "../../platform/index.ts";
import { hitDiceRoll } from "../../rules/characters/checks.ts";
import { armorClass } from "../../rules/combat/armor-class.ts";
import { saveModifiers } from "../../rules/combat/saves.ts";
import { abilityIds, saveIds, say, type Creature, type GameState } from "../../rules/core/index.ts";
import { formatDice } from "../../rules/dice/index.ts";
import { LARGEST_NUMBER } from "../../rules/numbers.ts";
import { strengthWithPowers } from "../../rules/powers/in-use.ts";
import type { FieldMaker, FormField } from "../fields.ts";
import { formatArmorClass, formatModifier } from "../format.ts";
import { rollable, viewRoll, type RollView } from "../rolls.ts";

/** The data that the sheet of a character or a monster is drawn from. */
export interface CreatureSheetData {
  actor: Actor.Implementation;
  model: CharacterData | MonsterData;
  creature: Creature;
  state: GameState;
  field: FieldMaker;
}

const APPARENT_ALIGNMENT_FLAG = "flags.holmes.seeming";

/**
 * Returns a sheet's fields as this user may see them. Until the item that turned an alignment is identified, players see
 * the old alignment and edit only that, because a field that they could not change would give the item away.
 */
export function withSecretsKept(actor: Actor.Implementation, field: FieldMaker): FieldMaker {
  const { alignment: value, item } = propertiesOf(foundry.utils.getProperty(actor, APPARENT_ALIGNMENT_FLAG));
  if (typeof item !== "string" || !itemNowAt(item)?.isMasked) return field;
  const seeming = { name: `${APPARENT_ALIGNMENT_FLAG}.alignment`, value };
  return (path, config) => field(path, path === "alignment" ? { ...config, ...seeming } : config);
}

function identityFields(model: CharacterData, field: FieldMaker): FormField[] {
  const second = [
    field("secondClass.class", { label: localize("HOLMES.Field.secondClass") }),
    field("secondClass.level", { label: localize("HOLMES.Field.secondLevel") }),
    field("secondClass.xp", { label: localize("HOLMES.Field.secondXp") }),
  ];
  const hasTwo = model.race === "elf" || model.classes.length > 1;
  return [...["race", "class", "level", "alignment", "xp"].map((path) => field(path)), ...(hasTwo ? second : [])];
}

/** Returns the referee's overrides. Each box shows what the tables give until the referee types another figure. */
export function overrideFields({ model, field }: CreatureSheetData): FormField[] {
  const { attackBase, saves, hitDice } = model.combatStats;
  return [
    ...(model instanceof CharacterData
      ? [field("overrides.hitDice", { placeholder: formatDice(hitDice) }), field("overrides.armorClass")]
      : []),
    field("overrides.attackBase", { placeholder: attackBase }),
    ...saveIds.map((save) =>
      field(`overrides.saves.${save}`, { label: localize(`HOLMES.Save.${save}`), placeholder: saves[save] }),
    ),
  ];
}

/** Returns the figures that stand around the tabs. A monster's Dexterity and morale are typed in its stat block. */
export function viewFigures({ model, creature, state, field }: CreatureSheetData): object {
  const isCharacter = model instanceof CharacterData;
  const view = (...roll: Parameters<typeof rollable>): RollView => viewRoll(rollable(...roll), creature.uuid, state);
  const armor = armorClass(creature, state.rules);
  const strength = strengthWithPowers(creature);
  const strengthNow = say("HOLMES.Sheet.scoreNow", { score: strength ?? 0 });
  return {
    identity: isCharacter && identityFields(model, field),
    hp: ["value", "max", ...(state.rules.on("knocked-out") ? ["nonlethal"] : [])].map((part) =>
      field(`hp.${part}`, {
        label: localize(`HOLMES.HitPoints.${part}`),
        ...(part === "value" && { field: integer(0, { min: -LARGEST_NUMBER }) }),
        ...(part !== "max" && { dataset: { number: "floored" } }),
      }),
    ),
    health: Math.round(100 * Math.clamp(creature.hp.value / Math.max(creature.hp.max, 1), 0, 1)),
    armorClass: { total: armor.total, details: armor.modifiers.length > 1 ? formatArmorClass(armor.modifiers) : "" },
    attackBase: creature.attackBase,
    hitDice: {
      roll: view("hitDice", localize("HOLMES.Roll.hitDice")),
      formula: formatDice(hitDiceRoll(creature).spec),
    },
    abilities: abilityIds.map((ability) => {
      const name = say(`HOLMES.Ability.${ability}`);
      const isTyped = isCharacter || ability !== "dexterity";
      return {
        roll: view("check", localizeText(say("HOLMES.Roll.check", { ability: name })), { ability }),
        label: localizeText(name),
        details: ability === "strength" && strength !== creature.abilities.strength && localizeText(strengthNow),
        field: isTyped && field(`abilities.${ability}`, { label: localizeText(name), placeholder: "–" }),
      };
    }),
    saves: saveIds.map((save) => {
      const name = say(`HOLMES.Save.${save}`);
      return {
        roll: view("save", localizeText(say("HOLMES.Roll.save", { save: name })), { save }),
        label: localizeText(name),
        needed: creature.saves[save],
        details: saveModifiers(creature, save, state.rules).map(formatModifier).join(" "),
      };
    }),
    details: [
      ...(isCharacter && state.rules.on("morale") ? [field("morale")] : []),
      field("source.provenance"),
      field("source.citation"),
    ],
  };
}
