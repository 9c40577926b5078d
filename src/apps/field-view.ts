import { localize } from "../platform/i18n.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

/** One labelled control, for `field.hbs`. One without a `name` is not submitted with its form, and has a `key`. */
export interface FieldView {
  id: string;
  label: string;
  value: unknown;
  name?: string;
  key?: string;
  checkbox?: boolean;
  options?: { value: string; label: string; selected: boolean }[];
  number?: { min?: number; max?: number; step: string };
  required?: boolean;
  placeholder?: string | number;
  dice?: string;
}

/** Where the names of each field's choices are. */
const CHOICE_NAMES: Record<string, string> = {
  class: "HOLMES.Class",
  list: "HOLMES.Class",
  race: "HOLMES.Race",
  alignment: "HOLMES.Alignment",
  provenance: "HOLMES.Provenance",
  carried: "HOLMES.Carried",
  length: "HOLMES.Length",
  kind: "HOLMES.ArmorKind",
  to: "HOLMES.BonusTarget",
  save: "HOLMES.Save",
  status: "HOLMES.Status",
  unit: "HOLMES.Unit",
};

export function optionsFor(name: string, ids: readonly string[], chosen: unknown): FieldView["options"] {
  return ids.map((value) => ({
    value,
    label: localize(value ? `${CHOICE_NAMES[name] ?? ""}.${value}` : "HOLMES.Sheet.none"),
    selected: value === chosen,
  }));
}

/** The control for a schema's field, with the field's own limits. */
export function controlFor(field: unknown, name: string, value: unknown): Partial<FieldView> {
  if (field instanceof BooleanField) return { checkbox: true };
  if (field instanceof NumberField) {
    return { number: { min: field.min, max: field.max, step: "1" }, required: !field.nullable };
  }
  if (!(field instanceof StringField)) throw new Error(`The field "${name}" has no control.`);
  const choices: unknown = field.choices;
  if (!Array.isArray(choices)) {
    const notation = name === "hitDice" ? "hitDice" : "dice";
    return { required: !field.blank, dice: "notation" in field.options ? notation : undefined };
  }
  return { options: optionsFor(name, [...(field.blank ? [""] : []), ...choices.map(String)], value) };
}

interface Model {
  schema: { getField(path: string): unknown };
  _source: object;
}

export type FieldMaker = (path: string, extras?: Partial<FieldView>) => FieldView;

/** Shows stored values, so that what an Active Effect adds is never submitted back. */
export function fieldMaker(model: Model, rootId: string): FieldMaker {
  return (path, extras = {}) => {
    const name = path.split(".").at(-1) ?? path;
    const value: unknown = foundry.utils.getProperty(model._source, path);
    return {
      id: `${rootId}-${path.replaceAll(".", "-")}`,
      name: `system.${path}`,
      label: extras.label ?? localize(`HOLMES.Field.${name}`),
      value,
      ...controlFor(model.schema.getField(path), name, value),
      ...extras,
    };
  };
}
