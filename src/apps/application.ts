import { report } from "../engine/messages.ts";
import { closestTo, dragDataOf } from "../platform/index.ts";
import { focusInside, noteOpener } from "./focus.ts";
import { onGameChange } from "./game-changes.ts";
import { accept, controlOf, type Control } from "./inputs.ts";
import { gestureEnds, replaceChanged, whileSaving, type PartElements } from "./redraw.ts";
import { preloadTemplates, takePress } from "./templates.ts";
import { isTextBox, type TextBox } from "./typing.ts";

export type Context = foundry.applications.api.ApplicationV2.RenderContext & Record<string, unknown>;
export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
export type TemplatePart = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
type DefaultOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
type FormOptions = foundry.applications.api.ApplicationV2.FormConfiguration;

/** A set of `actions` that is written outside the class that uses it. */
export type ClickActions<App> = Record<
  string,
  (this: App, event: PointerEvent, button: HTMLElement) => void | Promise<void>
>;

/** Returns a part that keeps its place when it is redrawn. */
export function scrolling(template: string): TemplatePart {
  return { template, scrollable: [""] };
}

/** What `HolmesApplicationMixin` adds to a class. */
export declare abstract class HolmesMethods {
  /** Renders the window if its context has changed. Each change in the game calls this while the window is open. */
  refresh(): Promise<void>;

  /** Takes the new value of one control. The window is rendered afterwards, and a refusal is shown to the user. */
  protected _onEdit(name: string, value: unknown, control: Control): unknown;

  /** Sees a change of the form through. The window then shows what is stored, which may not be what was asked for. */
  protected _save(control: Control | null, write: () => unknown): Promise<void>;
}

// oxlint-disable-next-line typescript/no-explicit-any -- TypeScript mixes only constructors of `any[]`.
export type MixinClass<Instance = object> = abstract new (...args: any[]) => Instance;

type HandlebarsClass = ReturnType<
  typeof foundry.applications.api.HandlebarsApplicationMixin<typeof foundry.applications.api.ApplicationV2>
>;

/** Returns text that differs whenever two contexts would be drawn differently. */
function fingerprintOf(context: object): string {
  // A sheet's `source` stands for its document. Enriched text is left out, as its inline rolls differ each time.
  const plain = Object.values(context).filter((value) => !(value instanceof foundry.abstract.DataModel));
  const { DataField, NumberField } = foundry.data.fields;
  return JSON.stringify(plain, (key, value: unknown) => {
    if (value instanceof NumberField) return [value.min, value.max];
    return key === "enriched" || value instanceof DataField ? null : value;
  });
}

/** Says whether a control is a text box that its window hears at each key. */
function isLiveBox(control: Control | null): control is TextBox {
  return isTextBox(control) && control.closest("[data-live]") !== null;
}

/**
 * What every window and sheet of the system shares. It follows the game, and may be rendered at any time: only the
 * parts that changed are replaced, and typing goes on. A template can mark an element, or one around it:
 * - `data-live`: a box is heard at each key, and a bad entry is left for `acceptAll` to name.
 * - `data-keep`: a control is read only by a button, and keeps its entry through redrawings.
 * - `data-repeats`: a button counts both clicks of a double click.
 */
export function HolmesApplicationMixin<Base extends MixinClass>(base: Base): Base & MixinClass<HolmesMethods> {
  // Foundry's types cannot describe a class that extends any application, so the plainest one stands for them all.
  class HolmesApplication extends (base as unknown as HandlebarsClass)<Context> {
    static override DEFAULT_OPTIONS: DefaultOptions = {
      // Outside a form, Foundry takes Tab and Space on a button for its own key bindings.
      tag: "form",
      classes: ["holmes", "holmes-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    /** The fingerprint of the last rendering's context, or "" if that left out a part. */
    #shown = "";
    #stopFollowing: (() => void) | undefined;
    #returnFocus: (() => void) | undefined;

    async refresh(): Promise<void> {
      const context = await this._prepareContext({ parts: Object.keys(this.parts) } as RenderOptions);
      if (fingerprintOf(context) !== this.#shown) await this.render();
    }

    protected _onEdit(): unknown {
      return undefined;
    }

    protected async _save(control: Control | null, write: () => unknown): Promise<void> {
      await (control ? whileSaving(control, () => reporting(write)) : reporting(write));
      // A live box's own part is left alone, so that the browser can still undo its typing.
      const parts = Object.keys(this.parts).filter((id) => !this.parts[id]?.contains(control));
      const options = isLiveBox(control) ? { force: false, parts } : {};
      if (options.parts?.length !== 0) this.render(options).catch(report);
    }

    /** Makes every action count a double click once, and show its refusal to the user. */
    protected override _initializeApplicationOptions(
      overrides: Parameters<foundry.applications.api.ApplicationV2["_initializeApplicationOptions"]>[0],
    ): foundry.applications.api.ApplicationV2.Configuration {
      const options = super._initializeApplicationOptions(overrides);
      const actions = { ...options.actions };
      for (const [name, action] of Object.entries(actions)) {
        if (typeof action !== "function") continue;
        actions[name] = async function (this: object, event: PointerEvent, button: HTMLElement) {
          const counts = button.closest("[data-repeats]") !== null || takePress(event, button);
          if (counts) await reporting(() => action.call(this, event, button));
        };
      }
      return { ...options, actions };
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      await preloadTemplates();
      return { ...(await super._prepareContext(options)), rootId: this.id, isReferee: game.user.isGM };
    }

    protected override async _preRender(context: object, options: { parts?: string[] }): Promise<void> {
      const isWhole = Object.entries(this.parts).every(([id, part]) => part.hidden || options.parts?.includes(id));
      this.#shown = isWhole ? fingerprintOf(context) : "";
      await super._preRender(context, options);
      await gestureEnds(this);
    }

    protected override _replaceHTML(drawn: PartElements, content: HTMLElement, options: object): void {
      replaceChanged(this, drawn, (changed) => super._replaceHTML(changed, content, options));
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.#stopFollowing = onGameChange(() => void this.refresh().catch(report));
      this.#returnFocus = noteOpener();
      if (this.#returnFocus) focusInside(this.element);
    }

    protected override _onClose(options: RenderOptions): void {
      super._onClose(options);
      this.#stopFollowing?.();
      this.#returnFocus?.();
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("input", (event) => {
        if (isLiveBox(controlOf(event))) this._onChangeForm(this.options.form as FormOptions, event);
      });
    }

    /** Submits a change, unless the entry is a bad one. */
    protected override _onChangeForm(form: FormOptions, event: Event): void {
      const control = controlOf(event);
      if (control?.closest("[data-keep]")) return;
      const isGood = isLiveBox(control) ? !control.validity.customError : !control || accept(control);
      if (isGood) super._onChangeForm(form, event);
    }
  }
  return HolmesApplication as unknown as Base & MixinClass<HolmesMethods>;
}

/** Runs a task, and tells the user of its refusal or its fault. */
export async function reporting(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    report(error);
  }
}

/** Lets a window take drops. `take` is given Foundry's drag data, and may refuse. */
export function acceptDrops(window: HTMLElement, take: (data: Record<string, unknown>) => Promise<void>): void {
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    const data = dragDataOf(event);
    // A text editor makes a link of a dropped document, and any text box takes dropped words.
    if (closestTo(event.target, data.uuid ? "prose-mirror" : "prose-mirror, input")) return;
    event.preventDefault();
    take(data).catch(report);
  });
}
