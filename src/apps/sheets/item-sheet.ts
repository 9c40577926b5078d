import { everySpell, spellItemOf } from "../../actions/magic/spell-items.ts";
import { asAnyDocument, localize } from "../../platform/index.ts";
import { COPPER_VALUE } from "../../rules/core/index.ts";
import { withSpell } from "../../rules/devices/held-spells.ts";
import { maskItem } from "../../rules/identify/mask.ts";
import { acceptDrops, scrolling, type TemplatePart } from "../application.ts";
import { askForm, renderFields } from "../dialogs.ts";
import { fieldMaker, menuField } from "../fields.ts";
import { viewSecrets } from "../identify/secrets-view.ts";
import type { Control } from "../inputs.ts";
import { itemButtons } from "../inventory/action-buttons.ts";
import { changeCarrying } from "../inventory/gear-page.ts";
import { spellOptions } from "../magic/spell-groups.ts";
import { viewEffects } from "./effects.ts";
import { coinFields, itemFields, tagsOf } from "./item-fields.ts";
import { editPower, powerActions, viewPowers } from "./power-editor.ts";
import { HolmesSheetMixin, viewProse, type SheetContext } from "./sheet-mixin.ts";

type ItemSheetRenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const Base = HolmesSheetMixin(
  foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2),
);

const HEIGHT = 680;

async function viewItem(item: Item.Implementation, isEditable: boolean): Promise<object> {
  const { model, snapshot, actor } = item;
  if (!model || !snapshot) return {};
  const typeName = localize(`TYPES.Item.${model.figures.type}`);
  const buttons = actor ? itemButtons(item.isMasked ? maskItem(snapshot) : snapshot, actor) : [];
  if (item.isMasked) return { item, typeName, buttons, looks: item.carriedData?.looks.description };
  const field = fieldMaker(model);
  const { provenance } = model.source;
  return {
    item,
    typeName,
    tags: tagsOf(snapshot),
    buttons,
    secrets: await viewSecrets(item, field),
    isRuling: provenance === "ruling" && model.powers.length > 0,
    provenance: provenance && localize(`HOLMES.Provenance.${provenance}`),
    ...itemFields(snapshot, field),
    coins: item.type === "container" && coinFields(field),
    sourceFields: [field("source.provenance"), field("source.citation")],
    takesSpells: game.user.isGM && isEditable && item.carriedData !== null,
    powerTree: viewPowers(item),
    effects: viewEffects(item),
    description: await viewProse(item, "description", isEditable),
  };
}

/** Puts a spell that the referee has dropped or chosen into an item. */
async function takeSpell(item: Item.Implementation, uuid: unknown): Promise<void> {
  const data = item.carriedData;
  if (!data || !game.user.isGM || typeof uuid !== "string") return;
  const original = spellItemOf(await foundry.utils.fromUuid(uuid));
  if (original) await asAnyDocument(item)?.update({ "system.powers": withSpell(data.powers, original.spell) });
}

async function askForSpell(item: Item.Implementation): Promise<void> {
  const spells = spellOptions((await everySpell()).map(({ spell }) => spell));
  const reply = await askForm({
    title: "HOLMES.Sheet.putSpell",
    content: await renderFields([menuField(spells, "spell", localize("TYPES.Item.spell"))], { legend: item.name }),
    focusesField: true,
    buttons: [{ action: "put", label: "HOLMES.Sheet.putIn" }],
  });
  if (reply) await takeSpell(item, reply.values.spell);
}

/** The sheet of every kind of item. Foundry stores this class's name. */
export class HolmesItemSheet extends Base<SheetContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["holmes-item"],
    position: { width: 560, height: HEIGHT },
    actions: { ...powerActions, putSpell: HolmesItemSheet.#putSpell },
  };

  static override PARTS = { item: scrolling("systems/holmes/templates/sheets/item.hbs") };

  #wasMasked = false;

  /** A player has the looks of an unidentified item, and no field to change. */
  protected override _configureRenderParts(options: ItemSheetRenderOptions): Record<string, TemplatePart> {
    if (!this.item.isMasked) return super._configureRenderParts(options);
    return { item: { template: "systems/holmes/templates/sheets/item-looks.hbs" } };
  }

  /** The item's name changes with its mask, which Foundry does not take for a renaming. */
  protected override _configureRenderOptions(options: ItemSheetRenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { ...options.window, title: this.title };
    const { isMasked } = this.item;
    // An item's looks are a few lines, which would leave most of the window empty.
    if (isMasked !== this.#wasMasked) options.position = { ...options.position, height: isMasked ? "auto" : HEIGHT };
    this.#wasMasked = isMasked;
  }

  protected override async _prepareContext(options: ItemSheetRenderOptions): Promise<SheetContext> {
    return Object.assign(await super._prepareContext(options), await viewItem(this.item, this.isEditable));
  }

  protected override _onEdit(name: string, value: unknown, control: Control): unknown {
    if (name.startsWith("powers.")) return editPower(this.item, control, value);
    if (name !== "price") return changeCarrying(this.item, name, value) ?? super._onEdit(name, value, control);
    const copper = typeof value === "number" ? Math.round(value * COPPER_VALUE.gp) : null;
    return asAnyDocument(this.item)?.update({ "system.price": copper });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    acceptDrops(this.element, async ({ uuid }) => {
      if (this.isEditable) await takeSpell(this.item, uuid);
    });
  }

  static async #putSpell(this: HolmesItemSheet): Promise<void> {
    await askForSpell(this.item);
  }
}
