import { powerSchemas } from "../../data/powers.ts";
import { localize } from "../../platform/i18n.ts";
import type { Power } from "../../rules/characters/items.ts";
import { COPPER_VALUE } from "../../rules/characters/terms.ts";
import { controlFor, type FieldMaker, type FieldView } from "../field-view.ts";

const CARRIED = ["quantity", "carried", "weight", "bundle", "charges"];

const FIELDS: Record<string, string[]> = {
  weapon: ["damage", "attacks", "length", "range.short", "range.medium", "range.long", "melee", "natural", ...CARRIED],
  armor: ["kind", ...CARRIED],
  gear: CARRIED,
  container: ["capacity", ...CARRIED],
  spell: ["list", "level", "range", "duration", "memorised"],
};

/** The price is stored in copper and typed in gold. */
function priceField(field: FieldMaker): FieldView {
  const { value, ...view } = field("price", { name: undefined, key: "price", number: { min: 0, step: "any" } });
  return { ...view, value: typeof value === "number" ? value / COPPER_VALUE.gp : null };
}

export function itemFields(type: string, field: FieldMaker): FieldView[] {
  const fields = (FIELDS[type] ?? []).map((path) => field(path, path === "damage" ? { placeholder: "1d6" } : {}));
  return type === "spell" ? fields : [...fields, priceField(field)];
}

export interface PowerView {
  name: string;
  hint: string;
  fields: FieldView[];
}

export function viewPower(power: Power, id: string): PowerView {
  const values: Record<string, unknown> = power;
  return {
    name: localize(`HOLMES.Power.${power.type}.name`),
    hint: localize(`HOLMES.Power.${power.type}.hint`),
    fields: Object.entries(powerSchemas()[power.type]).map(([key, field]) => ({
      id: `${id}-${key}`,
      key,
      label: localize(`HOLMES.Field.${key}`),
      value: values[key],
      ...controlFor(field, key, values[key]),
    })),
  };
}

export function powerTypes(): { type: string; name: string }[] {
  return Object.keys(powerSchemas()).map((type) => ({ type, name: localize(`HOLMES.Power.${type}.name`) }));
}
