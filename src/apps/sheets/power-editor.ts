// The editor of a tree of powers, which the sheets of items and of region behaviors share.
import { newPower, powerFields } from "../../data/powers.ts";
import { currentRules } from "../../data/settings.ts";
import { asAnyDocument, localize, valueAt } from "../../platform/index.ts";
import { powerListIds, powersIn, powersInside, type Power, type PowerList } from "../../rules/powers/power.ts";
import { fitsList, isPowerInPlay, kindOf, powerTypes } from "../../rules/powers/record.ts";
import { isRecord } from "../../rules/utils.ts";
import type { ClickActions } from "../application.ts";
import { formField, type SelectOption } from "../fields.ts";
import { ticksLast } from "./item-fields.ts";

/**
 * Edits of powers go one at a time. Leaving a box for a button makes two, and the second must see what the first did.
 */
const edits = new foundry.utils.Semaphore(1);

const ROLE_ORDER = ["activation", "effect", "trait"];

/** A list of powers on the sheet: its path inside `system`, and the type of item whose powers it holds. */
interface ListPlace {
  path: string;
  list: PowerList;
  itemType: string;
}

/** A document that has lists of powers in its `system`. */
type PowerHolder = Item.Implementation | RegionBehavior.Implementation;

function powersOn(holder: PowerHolder, list: string): readonly Power[] {
  // Each list that the editor is given is a `powersField`.
  return (valueAt(holder.system, list) ?? []) as Power[];
}

/** Whether a kind of power would do anything in a list, so that the sheet never offers one that would not. */
function worksIn(type: Power["type"], { list, itemType }: ListPlace, siblings: readonly Power[]): boolean {
  const { role } = kindOf({ type });
  // A spell is put in an item whole, and a shield is only ever lent.
  if (type === "spell" || list !== "powers") return type !== "spell" && fitsList(type, list);
  if (type === "shield") return false;
  if (itemType === "spell" || type === "consecrate")
    return itemType === "spell" && (role === "effect" || type === "consecrate");
  if (role === "activation") return itemType !== "ability" && !siblings.some((had) => had.type === type);
  return (
    role === "trait" || ["weapon", "ability"].includes(itemType) || siblings.some((had) => had.type === "ammunition")
  );
}

function menuFor(place: ListPlace, siblings: readonly Power[]): SelectOption[] {
  const rules = currentRules();
  const offered = powerTypes().filter((type) => worksIn(type, place, siblings) && isPowerInPlay({ type }, rules));
  return ROLE_ORDER.flatMap((role) =>
    offered
      .filter((type) => kindOf({ type }).role === role)
      .map((value) => ({
        value,
        label: localize(`HOLMES.Power.${value}.name`),
        group: localize(`HOLMES.PowerRole.${role}`),
      }))
      .toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang)),
  );
}

function viewPower(power: Power, path: string, itemType: string): object {
  const name = localize(`HOLMES.Power.${power.type}.name`);
  const schema = Object.entries(powerFields(power.type));
  const lists = powerListIds.filter((list) => list in power);
  return {
    path,
    name,
    hint: localize(`HOLMES.Power.${power.type}.hint`),
    fields: ticksLast(
      schema
        .filter(([key]) => !lists.some((list) => list === key))
        .map(([key, field]) =>
          formField(field, `${path}.${key}`, localize(`HOLMES.Field.${key}`), { value: valueAt(power, key) }),
        ),
    ),
    lists: lists.map((list) => ({
      ...viewList(powersIn(power, list), {
        path: `${path}.${list}`,
        list,
        itemType: power.type === "spell" ? "spell" : itemType,
      }),
      heading: localize(`HOLMES.Field.${list}`),
      menuLabel: localize("HOLMES.Sheet.newPowerIn", { name }),
      addLabel: localize("HOLMES.Sheet.addPowerTo", { name }),
    })),
  };
}

function viewList(powers: readonly Power[], place: ListPlace): object {
  return {
    path: place.path,
    powers: powers.map((power, index) => viewPower(power, `${place.path}.${index}`, place.itemType)),
    menu: menuFor(place, powers),
  };
}

/** Returns the context of `partials/power-list.hbs`, which draws one of a document's lists of powers. */
export function viewPowers(holder: PowerHolder, list: PowerList = "powers"): object {
  return {
    ...viewList(powersOn(holder, list), { path: list, list, itemType: holder.type }),
    menuLabel: localize(`HOLMES.PowerList.${list}.menu`),
    addLabel: localize(`HOLMES.PowerList.${list}.add`),
  };
}

function outlineOf(powers: readonly Power[]): string {
  return powers.map((power) => `${power.type}(${outlineOf(powersInside(power))})`).join();
}

/** Edits the list at a path. The whole tree is written, because Foundry drops the rest of a list when given a part. */
async function editList(holder: PowerHolder, path: string, change: (list: unknown[]) => void): Promise<void> {
  const [root = ""] = path.split(".");
  const seen = outlineOf(powersOn(holder, root));
  await edits.add(async () => {
    const tree = structuredClone(powersOn(holder, root));
    const list = valueAt({ [root]: tree }, path);
    // After an edit that moved the powers, this edit would land on the wrong power.
    if (outlineOf(tree) !== seen || !Array.isArray(list)) return;
    change(list);
    await asAnyDocument(holder)?.update({ [`system.${root}`]: tree });
  });
}

/** Returns the path of the list that holds the power around an element, and the power's place in it. */
function powerAround(element: HTMLElement): [path: string, index: number] {
  const steps = element.closest<HTMLElement>("[data-power]")?.dataset.power?.split(".") ?? [];
  return [steps.slice(0, -1).join("."), Number(steps.at(-1))];
}

/** Stores the new value of one field of a power. */
export function editPower(holder: PowerHolder, control: HTMLElement, value: unknown): Promise<void> {
  const [path, index] = powerAround(control);
  return editList(holder, path, (list) => {
    const power = list[index];
    if (isRecord(power)) power[control.dataset.key ?? ""] = value;
  });
}

export const powerActions: ClickActions<{ document: PowerHolder }> = {
  async addPower(_event, button) {
    const type = button.parentElement?.querySelector("select")?.value ?? "";
    await editList(this.document, button.dataset.list ?? "", (list) => list.push(newPower(type)));
  },
  async removePower(_event, button) {
    const [path, index] = powerAround(button);
    await editList(this.document, path, (list) => list.splice(index, 1));
  },
};
