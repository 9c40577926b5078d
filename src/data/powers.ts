import { bonusTargetIds, durationUnitIds, type Power } from "../rules/characters/items.ts";
import { saveIds, statusIds } from "../rules/characters/terms.ts";
import { choice, dice, flag, optionalChoice, whole } from "./fields.ts";

const { ArrayField, TypedSchemaField } = foundry.data.fields;

type FieldsOf<Type extends Power["type"]> = Record<
  Exclude<keyof Extract<Power, { type: Type }>, "type">,
  foundry.data.fields.DataField.Any
>;

/** The fields of each kind of power. The compiler holds their names to the rules' `Power`. */
export function powerSchemas(): { [Type in Power["type"]]: FieldsOf<Type> } {
  return {
    bonus: { to: choice(bonusTargetIds, "attack"), value: whole(1, { min: -20, max: 20 }) },
    blinding: {},
    damage: { dice: dice("1d6"), perLevel: flag(false), hitRoll: flag(false), save: optionalChoice(saveIds) },
    heal: { dice: dice("1d6+1") },
    condition: {
      status: choice(statusIds, "paralysed"),
      save: optionalChoice(saveIds),
      duration: dice(""),
      unit: choice(durationUnitIds, "rounds"),
      perLevel: flag(false),
    },
    blast: {
      countdownTurns: whole(3),
      innerMiles: whole(1),
      outerMiles: whole(3),
      dice: dice("20d6"),
      save: optionalChoice(saveIds),
    },
    lighten: { percent: whole(10, { min: 0, max: 100 }) },
    onTop: {},
  };
}

export type PowersField = foundry.data.fields.ArrayField<
  foundry.data.fields.DataField.Any,
  foundry.data.fields.ArrayField.DefaultOptions,
  Power,
  Power,
  Power[] | null | undefined,
  Power[],
  Power,
  Power[]
>;

/** An array, because an update replaces one whole in the same way on every generation. */
export function powers(): PowersField {
  return new ArrayField(new TypedSchemaField(powerSchemas()));
}
