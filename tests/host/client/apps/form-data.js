function typed(value, { dataset: { dtype }, type }) {
  if (dtype === "Boolean") return value === true || value === "true";
  if (dtype === "JSON") return JSON.parse(value);
  if (dtype === "Number" || (!dtype && ["number", "range"].includes(type))) return value === "" ? null : Number(value);
  return value;
}

function valueOf(field) {
  if (field.type === "select-multiple") return [...field.selectedOptions].map(({ value }) => typed(value, field));
  if (field.type !== "checkbox") return typed(field.value, field);
  if (!field.hasAttribute("value")) return field.checked;
  if (field.dataset.dtype === "Boolean") return field.checked;
  return field.checked ? typed(field.value, field) : null;
}

/** A form's values by name, typed, in `object`. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const wanted = (field) =>
      field.name &&
      !field.matches("button, fieldset") &&
      (disabled || !field.matches(":disabled")) &&
      (readonly || !field.readOnly);
    for (const [name, group] of Map.groupBy([...form.elements].filter(wanted), (field) => field.name)) {
      if (group[0].type === "radio") {
        const chosen = group.find((field) => field.checked);
        this.set(name, chosen ? valueOf(chosen) : null);
      } else this.set(name, group.length > 1 ? group.map(valueOf) : valueOf(group[0]));
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, value);
  }
}
