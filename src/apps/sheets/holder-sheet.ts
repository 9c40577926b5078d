import { actingUuidOf } from "../../actions/selection.ts";
import { report, warn } from "../../engine/messages.ts";
import { mayTakeFrom } from "../../engine/rights.ts";
import { asAnyDocument, closestTo, dragDataOf, localize } from "../../platform/index.ts";
import { say } from "../../rules/core/index.ts";
import { scrolling, type TemplatePart } from "../application.ts";
import { dragRoll } from "../hotbar.ts";
import type { Control } from "../inputs.ts";
import { draggedCoins, dropTargetOf, possessionOf } from "../inventory/drop-target.ts";
import { dropCoins, dropItem } from "../inventory/drops.ts";
import { changeCarrying, gearActions, itemInRow, watchGearRows } from "../inventory/gear-page.ts";
import { LOAD_FOLD, viewGear } from "../inventory/gear-view.ts";
import { openSheet } from "../links.ts";
import { dropSpell } from "../magic/spell-drops.ts";
import { pressRoll, rollOn } from "../rolls.ts";
import { HolmesSheetMixin, viewProse, type SheetContext } from "./sheet-mixin.ts";

export type ActorSheetRenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const Base = HolmesSheetMixin(
  foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2),
);

const ITEM_TYPES = ["weapon", "armor", "gear", "container", "spell", "ability"] as const;

/** The row of tabs, and the pages that every actor has. */
export const HOLDER_PARTS = {
  tabs: { template: "systems/holmes/templates/sheets/tabs.hbs" },
  gear: scrolling("systems/holmes/templates/inventory/page.hbs"),
  notes: scrolling("systems/holmes/templates/sheets/notes.hbs"),
};

/** Returns a sheet's `TABS`, each named as its part is. The sheet opens at the first. */
export function tabsOf(...ids: [string, ...string[]]): typeof foundry.applications.api.ApplicationV2.TABS {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "HOLMES.Tab" } };
}

/** What the sheets of all actors share: the gear page, the notes, rolls, and the rows of items. */
export abstract class HolderSheet extends Base<SheetContext> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["holmes-holder"],
    position: { width: 760, height: 680 },
    actions: {
      ...gearActions,
      roll: HolderSheet.#roll,
      createItem: HolderSheet.#createItem,
      openItem: HolderSheet.#openItem,
      deleteItem: HolderSheet.#deleteItem,
    },
  };

  /** The ids of what is folded shut on the gear page. */
  readonly folded = new Set([LOAD_FOLD]);

  /** Returns what a subclass adds to the context. A user with Limited rights gets none of it. */
  protected _preparePages(): object | Promise<object> {
    return {};
  }

  protected override async _prepareContext(options: ActorSheetRenderOptions): Promise<SheetContext> {
    const { actor, folded, isEditable } = this;
    const context = Object.assign(await super._prepareContext(options), { actor });
    if (actor.limited) return context;
    const shared = { gear: viewGear(actor, folded), notes: await viewProse(actor, "notes", isEditable) };
    return Object.assign(context, shared, await this._preparePages());
  }

  /** A user with Limited rights sees the name and the picture, and no figure. */
  protected override _configureRenderParts(options: ActorSheetRenderOptions): Record<string, TemplatePart> {
    if (!this.actor.limited) return super._configureRenderParts(options);
    return { limited: { template: "systems/holmes/templates/sheets/actor-limited.hbs" } };
  }

  /** Rights can change while a sheet is open, and Foundry leaves in place the parts that it is no longer given. */
  protected override async _onRender(context: SheetContext, options: ActorSheetRenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if ((part.dataset.applicationPart === "limited") !== this.actor.limited) part.hidden = true;
    }
  }

  override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll<HTMLElement>(".tabs [data-tab]")) {
      tab.ariaPressed = String(tab.dataset.tab === args[0]);
    }
  }

  /** A control with `data-item-path` edits the item in whose row it stands. */
  protected override _onEdit(name: string, value: unknown, control: Control): unknown {
    const [item, path] = [itemInRow(this.actor, control), control.dataset.itemPath];
    if (!item || !path) return super._onEdit(name, value, control);
    return changeCarrying(item, path, value) ?? asAnyDocument(item)?.update({ [path]: value });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchGearRows(this.element, this.actor);
    const dragToHotbar = (event: DragEvent): void => {
      const button = closestTo(event.target, "[data-roll][draggable]");
      const roll = button && rollOn(button);
      if (roll) dragRoll(event, roll, this.actor.uuid);
    };
    // Foundry would take the drag for one of the row that the button is in.
    this.element.addEventListener("dragstart", dragToHotbar, { capture: true });
  }

  /** Foundry lets only an owner drag and drop, but anyone may give, and more than its owner may take from a chest. */
  protected override _canDragStart(selector: string): boolean {
    return super._canDragStart(selector) || (!this.actor.pack && mayTakeFrom(game.user, this.actor.uuid));
  }

  protected override _canDragDrop(selector: string): boolean {
    return super._canDragDrop(selector) || !this.actor.pack;
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    const coins = draggedCoins(dragDataOf(event));
    await (coins ? dropCoins(coins, this.actor, dropTargetOf(event, this.actor)).catch(report) : super._onDrop(event));
  }

  /**
   * A creature's abilities, the order of its spells, and whatever is dropped on a compendium's actor are left to
   * Foundry.
   */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const [{ actor }, { snapshot }, thing] = [this, item, possessionOf(item)];
    if (snapshot?.type === "spell" && actor.statistics && !actor.pack && item.actor !== actor) {
      await dropSpell(item, actor);
      return null;
    }
    if (actor.pack || !snapshot || (!thing && actor.statistics)) return super._onDropItem(event, item);
    if (thing) await dropItem(item, actor, dropTargetOf(event, actor, thing)).catch(report);
    else warn(say("HOLMES.Gear.onlyThings", { name: item.name, who: actor.name }));
    return null;
  }

  static async #roll(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await pressRoll(button, actingUuidOf(this.actor));
  }

  static async #createItem(this: HolderSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const type = ITEM_TYPES.find((known) => known === dataset.type);
    if (!type) return;
    const [item] = await this.actor.createEmbeddedDocuments("Item", [{ type, name: localize(`TYPES.Item.${type}`) }]);
    await openSheet(item);
  }

  static async #openItem(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await openSheet(itemInRow(this.actor, button));
  }

  static async #deleteItem(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await itemInRow(this.actor, button)?.deleteDialog();
  }
}
