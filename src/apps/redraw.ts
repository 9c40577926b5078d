// Redrawing a window without disturbing its user. Foundry replaces every part whole, and gives back only the focus.
import { settledText } from "./inputs.ts";
import { isComposingIn, isTextBox, isTypedIn, transferTypedText, withoutTypingEvents, type TextBox } from "./typing.ts";

/** A window's elements, by part. */
export type PartElements = Record<string, HTMLElement>;

interface DrawnWindow {
  parts: PartElements;
  isEditable?: boolean;
  render(): Promise<unknown>;
}

const FOCUSABLE = "input, select, textarea, button, summary, a[href], [tabindex]";
const POLL_MS = 30;
/** The longest that a held button or an open menu may keep a window out of date. */
const LONGEST_WAIT_MS = 5000;

/** The markup that each part on the screen was made from. */
const sources = new WeakMap<HTMLElement, string>();

/** The latest write of each control. The boxes drawn in a control's place share its entry. */
const saves = new WeakMap<Element, { isPending: boolean; done: Promise<void> }>();

/**
 * Keeps a box's text through redrawings until it is stored, since those still show the figure before it. A write waits
 * for the control's last, as Foundry drops an update that matches the figure that it still has.
 */
export async function whileSaving(control: Element, write: () => Promise<void>): Promise<void> {
  const last = saves.get(control);
  const entry = { isPending: true, done: last?.isPending ? last.done.then(write) : write() };
  saves.set(control, entry);
  await entry.done;
  entry.isPending = false;
}

/** Says whether the user's entry outranks what is drawn. */
function isKept(control: HTMLElement): boolean {
  if (control.closest("[data-keep]")) return true;
  return isTextBox(control) && (isTypedIn(control) || saves.get(control)?.isPending === true);
}

/** Says whether the user has changed a control since it was drawn. */
export function differsFromDrawn(control: HTMLElement): boolean {
  if (isTextBox(control)) return control.value !== control.defaultValue;
  if (control.tagName === "SELECT") {
    const options = [...control.querySelectorAll("option")];
    return (options.findLast(({ defaultSelected }) => defaultSelected) ?? options[0])?.selected === false;
  }
  return control.matches("input[checked]:not(:checked), input:checked:not([checked])");
}

function controlsOf(part: HTMLElement): HTMLElement[] {
  return [...part.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => !control.closest("prose-mirror"));
}

/** Says whether a part can stay. A refused tick or figure leaves the markup as it was, but must be drawn over. */
function isCurrent(part: HTMLElement | undefined, fresh: HTMLElement): boolean {
  if (!part?.isConnected || part.hidden || sources.get(part) !== sources.get(fresh)) return false;
  return controlsOf(part).every((control) => isKept(control) || !differsFromDrawn(control));
}

/** Waits out a press, an open menu or a half-typed character, any of which would be lost with its element. */
export async function gestureEnds({ parts }: DrawnWindow): Promise<void> {
  const isMidGesture = (part: HTMLElement): boolean =>
    part.querySelector(":is(:active, select:open)") !== null || isComposingIn(part);
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (Object.values(parts).some(isMidGesture) && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** Keys each control by what finds it in any drawing of the part: its id, or else what it does and its turn. */
function controlsByKey(part: HTMLElement): Map<string, HTMLElement> {
  const seen = new Map<string, number>();
  return new Map(
    controlsOf(part).map((control) => {
      const marks = [...control.attributes].filter(({ name }) => /^(name|data-(?!settled|tooltip))/.test(name));
      const row = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
      const key = control.id || String([control.tagName, row, ...marks.map(({ name, value }) => name + value)]);
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return [`${key} ${String(seen.get(key))}`, control];
    }),
  );
}

function carryEntry(control: HTMLElement, twin: HTMLElement): void {
  if (!isTextBox(control) || !isTextBox(twin)) {
    if ("value" in control && differsFromDrawn(control)) Object.assign(twin, { value: control.value });
    return;
  }
  transferTypedText(control, twin);
  const save = saves.get(control);
  if (save) saves.set(twin, save);
  // A stored box's `+250` adds to the latest stored figure. A live box is drawn with the sum, and would add it twice.
  const isStored = !control.closest("[data-live], [data-keep]") && !save?.isPending;
  if (!isStored) twin.dataset.settled = settledText(control);
}

/** Notes a box's selection, and returns a function that gives it to another box. */
function selectionOf(box: TextBox): (twin: TextBox) => void {
  const { selectionStart, selectionEnd, selectionDirection, value, scrollTop } = box;
  return (twin) => {
    const { length } = twin.value;
    const [start, end] = [selectionStart ?? 0, selectionEnd ?? 0].map((at) => (at === value.length ? length : at));
    twin.setSelectionRange(value ? (start ?? 0) : 0, end ?? 0, selectionDirection ?? undefined);
    twin.scrollTop = scrollTop;
  };
}

/** Returns the keys of the controls round a button, nearest first. Its like are left out, as a held key would press them. */
function neighboursOf(button: Element, controls: [string, HTMLElement][]): string[] {
  const place = controls.findIndex(([, control]) => control === button);
  if (place < 0) return [];
  return [...controls.slice(0, place).toReversed(), ...controls.slice(place)]
    .filter(([, { dataset }]) => dataset.action !== button.getAttribute("data-action"))
    .map(([key]) => key);
}

/**
 * Takes the focus, the selection and the entries from a part, and returns a function that gives them to its next
 * drawing.
 */
function takeEntries(part: HTMLElement): (fresh: HTMLElement) => void {
  const { activeElement } = part.ownerDocument;
  const all = [...controlsByKey(part)];
  const controls = all.filter(([, control]) => control === activeElement || isKept(control));
  const neighbours = activeElement?.matches("button:focus-visible") ? neighboursOf(activeElement, all) : [];
  const select = isTextBox(activeElement) ? selectionOf(activeElement) : undefined;
  // Foundry would look for the focused control by an id that it does not escape, and `formGroup` puts dots in ids.
  for (const [, control] of controls) control.blur();
  return (fresh) => {
    const twins = controls.length > 0 ? controlsByKey(fresh) : undefined;
    for (const [key, control] of controls) {
      const twin = twins?.get(key);
      if (!twin) continue;
      if (isKept(control)) carryEntry(control, twin);
      if (control !== activeElement) continue;
      twin.focus({ preventScroll: true });
      if (isTextBox(twin)) select?.(twin);
    }
    // A button that has deleted its own row, or is now disabled, hands the focus on.
    for (const key of neighbours) if (!fresh.matches(":focus-within")) twins?.get(key)?.focus({ preventScroll: true });
  };
}

/**
 * Redraws a part around its open text editor, which Foundry shuts if it is so much as moved. Returns false, having done
 * nothing, if the part has no editor open.
 */
function drawAroundEditor(app: DrawnWindow, part: HTMLElement | undefined, fresh: HTMLElement): boolean {
  const [editor, twin] = [part, fresh].map((each) => each?.querySelector<HTMLElement>(":scope > prose-mirror"));
  if (!part?.isConnected || !editor || !twin || !("open" in editor) || editor.open !== true) return false;
  const nodes = [...fresh.childNodes];
  for (const node of [...part.childNodes]) if (node !== editor) node.remove();
  editor.before(...nodes.slice(0, nodes.indexOf(twin)));
  editor.after(...nodes.slice(nodes.indexOf(twin) + 1));
  // Once shut, the editor shows the text that it was first drawn with, so the part must be drawn again.
  sources.delete(part);
  editor.onclose = () => void app.render();
  return true;
}

/** Calls `replace` with only the parts that differ from the screen, and carries typing over into them. */
export function replaceChanged(app: DrawnWindow, drawn: PartElements, replace: (changed: PartElements) => void): void {
  // Foundry disables a sheet's controls after it is drawn, so the markup does not tell.
  for (const fresh of Object.values(drawn)) sources.set(fresh, String(app.isEditable) + fresh.outerHTML);
  const changed = Object.entries(drawn).filter(([id, fresh]) => !isCurrent(app.parts[id], fresh));
  withoutTypingEvents(() => {
    const taken = changed.flatMap(([id]) => {
      const part = app.parts[id];
      return part?.isConnected ? [{ id, restore: takeEntries(part) }] : [];
    });
    replace(Object.fromEntries(changed.filter(([id, fresh]) => !drawAroundEditor(app, app.parts[id], fresh))));
    for (const { id, restore } of taken) {
      const part = app.parts[id];
      if (part) restore(part);
    }
  });
}
