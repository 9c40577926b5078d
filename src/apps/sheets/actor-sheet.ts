import { standIn } from "../../actions/selection.ts";
import { CharacterData } from "../../data/character.ts";
import { MonsterData } from "../../data/monster.ts";
import { anyDocument } from "../../platform/documents.ts";
import { localize } from "../../platform/i18n.ts";
import type { World } from "../../rules/world/world.ts";
import { snapshotCreature } from "../../table/snapshots/creature.ts";
import { snapshotWorld } from "../../table/snapshots/world.ts";
import { fieldMaker } from "../field-view.ts";
import { dragRoll } from "../hotbar.ts";
import { accept, controlOf, valueOf } from "../inputs.ts";
import { manoeuvresOf } from "../manoeuvres.ts";
import { pressRoll, rollOn } from "../rolls.ts";
import { activateSteps, stepsConcerning } from "../steps.ts";
import { loadPartials, onPress } from "../templates.ts";
import { viewFigures } from "./actor-figures.ts";
import { viewConditions, viewItems, type ItemRow } from "./actor-items.ts";
import type { Context } from "./context.ts";
import { activatePortrait } from "./portrait.ts";
import { viewProse } from "./prose.ts";
import type { Tab } from "./tab.ts";

type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const Base = foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2);

const ITEM_TYPES = ["weapon", "armor", "gear", "container", "spell", "ability"] as const;

/** What the sheets of characters and monsters share. Each has a part called `fight`, with nothing to type in. */
export abstract class HolmesActorSheet extends Base<Context> {
  static override DEFAULT_OPTIONS = {
    classes: ["holmes", "holmes-sheet", "holmes-actor"],
    position: { width: 760, height: 740 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  /** The pages that have a subject of their own, by part. */
  protected abstract readonly pages: Record<string, Tab>;

  /** What the fight tab last showed. */
  #fightShown = "";

  #fightView(world: World = snapshotWorld()): { items?: ItemRow[] } & Record<string, unknown> {
    const creature = world.find(standIn(this.actor)) ?? snapshotCreature(this.actor, null);
    if (!creature) return {};
    const items = viewItems(this.actor, creature, world);
    return {
      items,
      ready: items.filter(({ ready }) => ready),
      gear: items.filter(({ isSpell }) => !isSpell),
      conditions: viewConditions(creature, world),
      manoeuvres: manoeuvresOf(creature, world),
      steps: stepsConcerning(creature, world),
      untargeted: game.user.targets.size === 0,
    };
  }

  /** Odds and steps depend on other documents than the actor. The tab that shows them has nothing to type in. */
  refreshFight(): void {
    if (!this.rendered || this.actor.limited || JSON.stringify(this.#fightView()) === this.#fightShown) return;
    const options = { force: false, parts: ["fight"] };
    void this.render(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await loadPartials();
    const context = await super._prepareContext(options);
    const { actor } = this;
    const system: unknown = actor.system;
    const creature = snapshotCreature(actor, null);
    if (!creature || !(system instanceof CharacterData || system instanceof MonsterData)) return context;
    const [world, field] = [snapshotWorld(), fieldMaker(system, this.id)];
    const fight = this.#fightView(world);
    this.#fightShown = JSON.stringify(fight);
    const sitter = { actor, creature, world, field, items: fight.items ?? [] };
    const pages: Record<string, object> = {};
    for (const [id, page] of Object.entries(this.pages)) pages[id] = await page.view(sitter);
    return Object.assign(context, {
      ...fight,
      ...viewFigures(creature, system, field, world),
      ...pages,
      actor,
      rootId: this.id,
      tabs: this._prepareTabs("primary"),
      notes: await viewProse(actor, "notes", this.isEditable),
      isReferee: game.user.isGM,
      gearTypes: ITEM_TYPES.filter((type) => type !== "spell").map((type) => ({ type, label: `TYPES.Item.${type}` })),
    });
  }

  /** A user with Limited rights sees the name and the picture, and no figure. */
  protected override _configureRenderParts(
    options: RenderOptions,
  ): Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart> {
    if (!this.actor.limited) return super._configureRenderParts(options);
    return { limited: { template: "systems/holmes/templates/sheets/actor-limited.hbs" } };
  }

  protected override _attachPartListeners(partId: string, part: HTMLElement, options: RenderOptions): void {
    super._attachPartListeners(partId, part, options);
    activatePortrait(part);
    this.pages[partId]?.activate?.(part, this.actor);
    onPress(part, "[data-roll]", (button) => pressRoll(button, standIn(this.actor)));
    onPress(part, "[data-item-tool]", (button) => this.#useItemTool(button));
    activateSteps(part, () => [standIn(this.actor)]);
    for (const button of part.querySelectorAll<HTMLElement>("[data-roll][draggable]")) {
      button.addEventListener("dragstart", (event) => {
        const roll = rollOn(button);
        if (roll) dragRoll(event, roll, this.actor.uuid);
      });
    }
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // Rights can change while a sheet is open, and Foundry leaves in place the parts that it is no longer given.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if ((part.dataset.applicationPart === "limited") !== this.actor.limited) part.hidden = true;
    }
    // Foundry disables every button of a sheet that cannot be edited, but these only look.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-looks]"))
      button.disabled = false;
  }

  override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll<HTMLElement>(".tabs [data-tab]")) {
      tab.ariaPressed = String(tab.dataset.tab === args[0]);
    }
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const control = controlOf(event);
    if (control && !accept(control)) return;
    const path = control?.dataset.itemPath;
    if (control && path) void anyDocument(this.#itemAt(control))?.update({ [path]: valueOf(control) });
    else super._onChangeForm(config, event);
  }

  #itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  async #useItemTool(button: HTMLElement): Promise<void> {
    const { itemTool } = button.dataset;
    const type = ITEM_TYPES.find((known) => known === itemTool);
    const [item] = type
      ? await this.actor.createEmbeddedDocuments("Item", [{ type, name: localize(`TYPES.Item.${type}`) }])
      : [this.#itemAt(button)];
    if (itemTool === "delete") await item?.deleteDialog();
    else if (item?.sheet instanceof foundry.applications.api.ApplicationV2) await item.sheet.render({ force: true });
  }
}
