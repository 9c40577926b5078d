import type { Stock, Ware } from "../../rules/creation/stock.ts";
import { refuse } from "../../rules/text.ts";

/** The stock, with the compendium documents behind it. */
export interface Shelves extends Stock {
  items: ReadonlyMap<string, Item.Implementation>;
  /** The wares by compendium folder. Those in none have no name. */
  aisles: readonly { name: string; wares: readonly Ware[] }[];
}

function packNamed(pack: string): foundry.documents.collections.CompendiumCollection.Any {
  return game.packs.get(pack) ?? refuse("HOLMES.Creation.noPack", { pack });
}

async function itemsIn(pack: string): Promise<Item.Implementation[]> {
  const found: unknown[] = await packNamed(pack).getDocuments();
  return found
    .filter((document) => document instanceof CONFIG.Item.documentClass)
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

function asWare({ model, snapshot }: Item.Implementation): Ware[] {
  if (!model || !("price" in model) || model.price === null || !snapshot || !("carried" in snapshot)) return [];
  return [{ ...snapshot, price: model.price, bundle: model.bundle }];
}

function aislesOf(equipment: readonly Item.Implementation[]): Shelves["aisles"] {
  const { folders } = packNamed("holmes.equipment");
  return [undefined, ...folders.contents.toSorted((a, b) => a.sort - b.sort)]
    .map((folder) => ({
      name: folder?.name ?? "",
      wares: equipment.filter(({ _source }) => folders.get(_source.folder ?? "") === folder).flatMap(asWare),
    }))
    .filter(({ wares }) => wares.length > 0);
}

export async function loadShelves(): Promise<Shelves> {
  const [equipment, spells] = await Promise.all([itemsIn("holmes.equipment"), itemsIn("holmes.spells")]);
  return {
    wares: equipment.flatMap(asWare),
    aisles: aislesOf(equipment),
    spells: spells.flatMap(({ snapshot }) => (snapshot?.type === "spell" ? snapshot : [])),
    items: new Map([...equipment, ...spells].map((item) => [item.uuid, item])),
  };
}
