import type { ImportEntry } from "../../actions/imports/importer.ts";
import { defaultFolderName } from "../../actions/imports/index.ts";
import { actionFor, isMap, readImport, type ImportAction } from "../../actions/imports/read.ts";
import { perform } from "../../actions/perform.ts";
import { FoundryDice } from "../../engine/dice.ts";
import { explain, localizeText, warn } from "../../engine/messages.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { localize, viewScene } from "../../platform/index.ts";
import { refuse } from "../../rules/core/index.ts";
import { sum } from "../../rules/dice/index.ts";
import { FILE_BREAK, readFiles, requireSize, requireWithinLimits } from "../../rules/imports/files.ts";
import { attackFields, draftFields, type MonsterDraft } from "../../rules/monsters/draft.ts";
import type { Context, RenderOptions } from "../application.ts";
import { byName, formField, type FormField } from "../fields.ts";
import { controlOf, type Control } from "../inputs.ts";
import { HolmesWindow } from "../window.ts";
import { ANY_TEXT, entryKey, viewEntries } from "./preview.ts";

/** What the text would make, or why it would make nothing. */
interface ImportPreview {
  action: ImportAction;
  name: string;
  entries: ImportEntry[];
  /** Whether the text is a room key without a map, which can go by a scene's pins. */
  takesScene?: boolean;
  problem?: string;
}

const NO_PREVIEW: ImportPreview = { action: "importActors", name: "", entries: [] };

function indexOf(element: HTMLElement, of: "entry" | "attack" | "file"): number {
  return Number(element.closest<HTMLElement>(`[data-${of}]`)?.dataset[of] ?? -1);
}

function scenesWithPins(): Scene.Implementation[] {
  return game.scenes.filter(({ _source }) => _source.notes.length > 0);
}

/** Takes a paste and dropped files, tells what they are, previews what they would make, and imports them. */
export class ImportWindow extends HolmesWindow {
  static override DEFAULT_OPTIONS = {
    id: "holmes-import",
    classes: ["holmes-import"],
    position: { width: 760, height: 680 },
    window: { title: "HOLMES.Import.title" },
    actions: {
      chooseFiles: ImportWindow.#chooseFiles,
      removeFile: ImportWindow.#removeFile,
      addAttack: ImportWindow.#addAttack,
      create: ImportWindow.#create,
    },
  };

  static override PARTS = {
    paste: { template: "systems/holmes/templates/imports/paste.hbs" },
    files: { template: "systems/holmes/templates/imports/files.hbs" },
    preview: { template: "systems/holmes/templates/imports/preview.hbs", scrollable: [".holmes-import-list"] },
  };

  #pasted = "";
  #files: { name: string; text: string }[] = [];
  #folder = "";
  #scene = scenesWithPins().find(({ isView }) => isView)?.uuid ?? "";
  readonly #leftOut = new Set<string>();
  readonly #corrections = new Map<string, MonsterDraft>();
  /** The latest reading. Whatever awaits it never acts on the preview of an older text. */
  #preview = Promise.resolve(NO_PREVIEW);

  get #text(): string {
    return [...this.#files.map(({ text }) => text), this.#pasted].join(FILE_BREAK);
  }

  protected override _preOpen(): void {
    if (!game.user.isGM) refuse("HOLMES.Refusal.refereeOnly");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const preview = await this.#preview;
    return {
      ...(await super._prepareContext(options)),
      ...viewEntries(preview.entries, this.#leftOut, this.#corrections),
      pasted: this.#pasted,
      files: this.#files.map(({ name }) => name),
      problem: preview.problem,
      canChoose: preview.action === "importActors",
      settings: this.#settings(preview),
      create: localize(`HOLMES.Action.${preview.action}.name`),
    };
  }

  #settings({ action, name, takesScene }: ImportPreview): FormField[] {
    const placeholder = name || defaultFolderName(action);
    const folder = formField(ANY_TEXT, "folder", localize("HOLMES.Import.folder"), {
      value: this.#folder,
      placeholder,
    });
    const options = takesScene ? scenesWithPins().map(byName) : [];
    const menu = { options, value: this.#scene, blank: localize("HOLMES.Sheet.none") };
    return options.length > 0
      ? [folder, formField(ANY_TEXT, "scene", localize("HOLMES.Import.scene"), menu)]
      : [folder];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#addFiles([...event.dataTransfer.files]);
    });
    this.element.addEventListener("paste", (event) => {
      try {
        requireWithinLimits(event.clipboardData?.getData("text") ?? "");
      } catch (error) {
        // The browser alone would take seconds to lay such a text out in the box.
        event.preventDefault();
        warn(explain(error));
      }
    });
  }

  readonly #readSoon = foundry.utils.debounce(
    (box: Control) => void this._save(box, () => this.#paste(box.value)),
    200,
  );

  /** A paste is read at once, but typing is read when it pauses, since the preview can be long. */
  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    const control = controlOf(event);
    if (control && "files" in control && control.files) {
      this.#addFiles([...control.files]);
      control.value = "";
    } else if (control?.name === "pasted" && "inputType" in event && event.inputType === "insertText")
      this.#readSoon(control);
    else super._onChangeForm(form, event);
  }

  protected override async _onEdit(name: string, value: unknown, control: Control): Promise<void> {
    if (name === "pasted") this.#paste(String(value));
    else if (name === "folder") this.#folder = String(value);
    else if (name === "scene") {
      this.#scene = String(value);
      this.#preview = this.#read();
    } else await this.#editEntry(value, control);
  }

  async #editEntry(value: unknown, control: Control): Promise<void> {
    const index = indexOf(control, "entry");
    const entry = (await this.#preview).entries[index];
    if (!entry) return;
    if (typeof value === "boolean") {
      this.#leftOut[value ? "delete" : "add"](entryKey(entry, index));
      return;
    }
    const { key } = control.dataset;
    const draft = this.#correctionOf(entry);
    const attack = draft?.attacks[indexOf(control, "attack")];
    const [attackField, field] = [attackFields.find((id) => id === key), draftFields.find((id) => id === key)];
    if (attack && attackField) attack[attackField] = String(value);
    else if (draft && field) draft[field] = String(value);
  }

  /** Returns the draft that holds an entry's corrections. It lasts for as long as the stat block's text is the same. */
  #correctionOf({ block }: ImportEntry): MonsterDraft | undefined {
    if (block && !this.#corrections.has(block.text)) this.#corrections.set(block.text, structuredClone(block.draft));
    return block && this.#corrections.get(block.text);
  }

  #paste(pasted: string): void {
    if (pasted === this.#pasted) return;
    this.#pasted = pasted;
    this.#preview = this.#read();
  }

  #addFiles(files: readonly File[]): void {
    void this._save(null, async () => {
      requireSize(sum(files.map(({ size }) => size)));
      const read = await Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
      // A file that is dropped again replaces its earlier self.
      this.#files = [...this.#files.filter(({ name }) => !read.some((file) => file.name === name)), ...read];
      this.#preview = this.#read();
    });
  }

  async #read(): Promise<ImportPreview> {
    if (this.#files.length === 0 && !this.#pasted.trim()) return NO_PREVIEW;
    try {
      const files = readFiles(this.#text);
      const action = actionFor(files);
      const takesScene = action === "importDungeon" && !files.some(isMap);
      const scene = takesScene ? this.#scene : "";
      const context = { state: snapshotGame(new FoundryDice()), scene, corrections: this.#corrections };
      return { ...(await readImport(action, files, context)), action, takesScene };
    } catch (error) {
      return { ...NO_PREVIEW, problem: localizeText(explain(error)) };
    }
  }

  static #chooseFiles(this: ImportWindow): void {
    this.element.querySelector<HTMLElement>("input[type=file]")?.click();
  }

  static async #removeFile(this: ImportWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    this.#files.splice(indexOf(button, "file"), 1);
    this.#preview = this.#read();
    await this.render();
  }

  static async #addAttack(this: ImportWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const entry = (await this.#preview).entries[indexOf(button, "entry")];
    if (entry) this.#correctionOf(entry)?.attacks.push({ name: "", count: "", damage: "" });
    await this.render();
  }

  static async #create(this: ImportWindow): Promise<void> {
    const { action, entries, takesScene } = await this.#preview;
    const leaveOut = entries.flatMap((entry, index) => (this.#leftOut.has(entryKey(entry, index)) ? index : []));
    const { done, card } = await perform(action, {
      text: this.#text,
      name: this.#folder,
      scene: takesScene ? this.#scene : "",
      leaveOut: JSON.stringify(action === "importActors" ? leaveOut : []),
      corrections: JSON.stringify([...this.#corrections]),
    });
    if (!done) return;
    await this.close();
    const made = new Set(card?.card?.record.writes.map(({ uuid }) => uuid));
    await viewScene(game.scenes.find(({ uuid }) => made.has(uuid)));
  }
}
