import { parseDice, parseHitDice } from "../rules/dice/notation.ts";
import { refuse } from "../rules/text.ts";
import { report } from "../table/words.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

/** By tag, as a window popped out of the page has its own element classes. */
export function controlOf({ target }: Event): Control | null {
  const tag = target && "tagName" in target ? target.tagName : "";
  return tag === "INPUT" || tag === "SELECT" ? (target as Control) : null;
}

function check(input: HTMLInputElement): void {
  const { value, dataset, validity, min, max } = input;
  const label = input.labels?.[0]?.querySelector("span")?.textContent ?? input.ariaLabel ?? "";
  if (value.trim() && dataset.dice) (dataset.dice === "hitDice" ? parseHitDice : parseDice)(value);
  if (validity.valid && (value.trim() || !input.required)) return;
  if (input.type !== "number") refuse("HOLMES.Input.empty", { label });
  if (input.step === "any") refuse("HOLMES.Input.amount", { label });
  refuse(max ? "HOLMES.Input.between" : "HOLMES.Input.atLeast", { label, min, max });
}

/** Foundry would clamp a bad figure in silence. This names the cause and puts back what was there. */
export function accept(control: Control): boolean {
  if (!("defaultValue" in control)) return true;
  try {
    check(control);
    return true;
  } catch (error) {
    report(error);
    control.value = control.defaultValue;
    return false;
  }
}

export function valueOf(control: Control): string | number | boolean | null {
  if ("checked" in control && control.type === "checkbox") return control.checked;
  if (control.type !== "number") return control.value;
  return control.value === "" ? null : Number(control.value);
}
