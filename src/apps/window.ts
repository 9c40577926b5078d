import { loadPartials } from "./templates.ts";

export type Context = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const Base = foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.api.ApplicationV2);

/** A window in the system's look, with its partials loaded. Foundry merges a subclass's options into these. */
export class HolmesWindow extends Base<Context> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    // Outside a form, Foundry takes Tab and Space on a button for its own key bindings.
    tag: "form",
    classes: ["holmes", "holmes-sheet"],
    window: { resizable: true },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadPartials();
    return super._prepareContext(options);
  }
}
