import { isForSale, itemFolders, shopSetting, stockEntryAt } from "../../actions/town/stock.ts";
import type { ShopSetting, StockEntry } from "../../actions/town/stock.ts";
import { bool } from "../../data/fields.ts";
import { localizeText } from "../../engine/messages.ts";
import { formatList, localize } from "../../platform/index.ts";
import { refuse, say } from "../../rules/core/index.ts";
import { byName, formField, menuField } from "../fields.ts";

/** The shop's setting is written whole, so each change waits to see the one before it. */
const updateQueue = new foundry.utils.Semaphore(1);

async function updateShop(change: (shop: ShopSetting) => Partial<ShopSetting>): Promise<void> {
  await updateQueue.add(() => game.settings.set("holmes", "shop", { ...shopSetting(), ...change(shopSetting()) }));
}

export function shutShop(shut: boolean): Promise<void> {
  return updateShop(() => ({ shut }));
}

/** Adds an item or a folder of items to the shop's stock. */
export async function addStock(uuid: unknown): Promise<void> {
  const added = typeof uuid === "string" ? await stockEntryAt(uuid) : undefined;
  if (!added?.name) refuse("HOLMES.Town.Refusal.notStock");
  if (!added.isFolder && !added.items.some(isForSale)) refuse("HOLMES.Town.Stock.unsold", { names: added.name });
  await updateShop(({ stock }) => ({ stock: [...new Set([...stock, added.uuid])] }));
}

export function removeStock(uuid: string | undefined): Promise<void> {
  return updateShop(({ stock }) => ({ stock: stock.filter((kept) => kept !== uuid) }));
}

function viewConsignment({ uuid, name, isFolder, items }: StockEntry): object {
  const unsold = items.filter((item) => !isForSale(item)).map((item) => item.name);
  const names = formatList(unsold);
  const shown = name || localize("HOLMES.Town.Stock.deleted");
  return {
    uuid,
    name: isFolder
      ? localizeText(say("HOLMES.Town.Stock.folder", { name, count: items.length - unsold.length }))
      : shown,
    remark: names && localizeText(say("HOLMES.Town.Stock.unsold", { names })),
    remove: localizeText(say("HOLMES.Town.Stock.remove", { name: shown })),
  };
}

/** Returns the referee's page of the shop. */
export function viewStock(consignments: readonly StockEntry[]): object {
  const { shut, stock } = shopSetting();
  const unstocked = itemFolders().filter(({ uuid }) => !stock.includes(uuid));
  const folders = [{ value: "", label: localize("HOLMES.Town.Stock.chooseFolder") }, ...unstocked.map(byName)];
  const wares = game.items.filter((item) => isForSale(item) && !stock.includes(item.uuid));
  const items = [{ value: "", label: localize("HOLMES.Town.Stock.chooseItem") }, ...wares.map(byName)];
  return {
    shut: formField(bool(false), "shut", localize("HOLMES.Town.Stock.shut"), { value: shut }),
    folder: menuField(folders, "folder", localize("HOLMES.Town.Stock.addFolder")),
    item: menuField(items, "item", localize("HOLMES.Town.Stock.addItem")),
    consignments: consignments.map(viewConsignment),
  };
}
