// What a user does on the gear page. `gear-view.ts` has what the page shows.
import { perform } from "../../actions/perform.ts";
import { useItem } from "../../actions/use-item.ts";
import { report } from "../../engine/messages.ts";
import type { Receipt } from "../../engine/requests/ask.ts";
import { closestTo, itemAt } from "../../platform/index.ts";
import type { Possession } from "../../rules/core/index.ts";
import { act } from "../act.ts";
import type { ClickActions } from "../application.ts";
import { takerFrom } from "./destinations.ts";
import { dragCoins, dropTargetOf, possessionOf } from "./drop-target.ts";
import { sortBeside } from "./drops.ts";
import { LOAD_FOLD } from "./gear-view.ts";
import { askToMove, askToMoveCoins, askToSplit } from "./move-dialog.ts";

interface GearSheet {
  actor: Actor.Implementation;
  folded: Set<string>;
  render(): Promise<unknown>;
}

/** Returns the item in whose row an element stands. */
export function itemInRow(actor: Actor.Implementation, element: EventTarget | null): Item.Implementation | undefined {
  return actor.items.get(closestTo(element, "[data-item-id]")?.dataset.itemId ?? "");
}

/**
 * Takes over a change of held, worn or stowed, which is an action because it may mean fetching the item from a pack.
 * Returns nothing for any other change.
 */
export function changeCarrying(
  item: Item.Implementation,
  path: string,
  carried: unknown,
): Promise<Receipt> | undefined {
  return path === "system.carried" && item.actor && !item.pack ? perform("moveItem", { item, carried }) : undefined;
}

/** Makes an action of a function that wants the item in the button's row. */
function onItem(use: (item: Possession, sheet: GearSheet) => unknown): ClickActions<GearSheet>[string] {
  return async function (_event, button) {
    const item = possessionOf(itemInRow(this.actor, button));
    if (item) await use(item, this);
  };
}

async function toggleFold(sheet: GearSheet, id: string): Promise<void> {
  if (!sheet.folded.delete(id)) sheet.folded.add(id);
  await sheet.render();
}

export const gearActions: ClickActions<GearSheet> = {
  useItem: onItem((item) => useItem(item, {}, act)),
  splitStack: onItem(askToSplit),
  moveItem: onItem((item, { actor }) => askToMove(actor, item)),
  takeItem: onItem((item, { actor }) => {
    const to = takerFrom(actor);
    return to ? perform("moveItem", { item, to }) : askToMove(actor, item);
  }),
  removeContainer: onItem((item) => perform("removeContainer", { item })),
  foldContainer: onItem(({ id }, sheet) => toggleFold(sheet, id)),
  foldLoad() {
    return toggleFold(this, LOAD_FOLD);
  },
  moveCoins: (_event, button) => askToMoveCoins(button.closest<HTMLElement>("[data-coins]")?.dataset.coins ?? ""),
};

/** Moves a row for Alt and an arrow on one of its buttons. On the row's menu, the same keys open the menu. */
function sortByKey(event: KeyboardEvent, actor: Actor.Implementation): void {
  const [row, isUp] = [closestTo(event.target, ".holmes-gear [data-item-id]"), event.key === "ArrowUp"];
  if (!row || !event.altKey || !(isUp || event.key === "ArrowDown") || row.querySelector("select:focus")) return;
  event.preventDefault();
  const next = isUp ? row.parentElement?.previousElementSibling : row.parentElement?.nextElementSibling;
  const [item, neighbour] = [itemInRow(actor, row), next?.querySelector<HTMLElement>("[data-item-id]")?.dataset.itemId];
  if (item && neighbour) sortBeside(item, neighbour, isUp).catch(report);
}

/** The UUID of the item that is being dragged. A browser hides a drag's data from the page until the drop. */
let dragged = "";

/** Lets a sheet's rows be dragged and sorted, and shows where a drop would land. */
export function watchGearRows(sheet: HTMLElement, actor: Actor.Implementation): void {
  const startDrag = (event: DragEvent): void => {
    const coins = closestTo(event.target, "[data-coins]")?.dataset.coins;
    if (coins) dragCoins(event, coins);
    else dragged = itemInRow(actor, event.target)?.uuid ?? "";
  };
  // Foundry stops the event at the row.
  sheet.addEventListener("dragstart", startDrag, { capture: true });
  sheet.addEventListener("dragend", () => (dragged = ""));
  sheet.addEventListener("keydown", (event) => sortByKey(event, actor));

  let marked: HTMLElement | null = null;
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    sheet.addEventListener(type, (event) => {
      const aim = type === "dragover" ? dropTargetOf(event, actor, possessionOf(itemAt(dragged))) : null;
      if (marked !== aim?.element) marked?.removeAttribute("data-aim");
      marked = aim?.element ?? null;
      aim?.element?.setAttribute("data-aim", aim.side);
    });
  }
}
