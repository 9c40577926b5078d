import { actorAt, documentAt, propertiesOf, valueAt } from "../../platform/index.ts";
import { abilityIds } from "../../rules/core/index.ts";
import { groupBy } from "../../rules/utils.ts";
import { countsOf, goodsAfter } from "../writes/actor.ts";
import type { UndoContext, WriteOf } from "../writes/write.ts";

/** The collections of embedded documents that a referee may add to, with each one's type of document. */
export const EMBEDDED = {
  tokens: "Token",
  walls: "Wall",
  notes: "Note",
  regions: "Region",
  lights: "AmbientLight",
  sounds: "AmbientSound",
  tiles: "Tile",
  drawings: "Drawing",
  pages: "JournalEntryPage",
  results: "TableResult",
};

/** The figures that every new actor is given and that only a person changes. */
const HAND_SET = ["name", "system.armorClass", "system.hitDice", ...abilityIds.map((id) => `system.abilities.${id}`)];

export function listAt(source: unknown, path: string): unknown[] {
  return [valueAt(source, path) ?? []].flat();
}

/** Returns a short key for a text. */
export function digest(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash.toString(36);
}

/** Returns the letters and digits of stored HTML, which stay the same when Foundry's server rewrites the markup. */
function wordsAt(source: unknown, path: string): string {
  const html = valueAt(source, path);
  return typeof html === "string" ? html.replace(/<[^<>]*>|&#?\w+;|[^\p{L}\d]/gu, "") : "";
}

function keyOf(documentName: string, source: unknown): string {
  if (documentName === "Token") return `Token ${String(valueAt(source, "actorId"))}`;
  if (documentName === "JournalEntryPage") return digest(wordsAt(source, "text.content"));
  if (documentName !== "Actor") return documentName;
  const figures = [...HAND_SET, "system.hp.max"].map((path) => valueAt(source, path));
  return digest(
    JSON.stringify([countsOf(source), valueAt(source, "system.xp") ?? 0, wordsAt(source, "system.notes"), figures]),
  );
}

/** Returns one key for where all of a scene's walls and pins stand, in whatever order they are stored. */
function layoutOf(source: object): string {
  const walls = listAt(source, "walls").map((wall) => String(valueAt(wall, "c")));
  const pins = listAt(source, "notes").map((pin) => String([valueAt(pin, "x"), valueAt(pin, "y")]));
  return digest([...walls, ...pins].toSorted().join(" "));
}

/**
 * Counts what a document holds, in few enough keys for a card to store. A count that has since grown means that the
 * document holds someone's work, such as a new or moved wall or a rewritten page.
 */
export function contentsOf(documentName: string, source: object): Record<string, number> {
  const inside = Object.entries(EMBEDDED).flatMap(([path, name]) =>
    listAt(source, path).map((each) => keyOf(name, each)),
  );
  const own = documentName === "Scene" ? layoutOf(source) : keyOf(documentName, source);
  const keys = groupBy([own, ...inside], (key) => key);
  return Object.fromEntries([...keys].map(([key, alike]) => [key, alike.length]));
}

/** Counts what a document will hold once an undo's earlier writes are made. */
export function contentsNow({ uuid, documentName }: WriteOf<"document">, undo: UndoContext): Record<string, number> {
  const source = documentAt(uuid)?._source ?? {};
  const actor = documentName === "Actor" ? actorAt(uuid) : null;
  if (actor) {
    const { system, items } = goodsAfter(actor, undo);
    const written = { ...system, xp: undo.prospect.read(uuid, "xp"), hp: { max: undo.prospect.read(uuid, "maxHp") } };
    return contentsOf(documentName, {
      ...source,
      system: { ...propertiesOf(valueAt(source, "system")), ...written },
      items,
    });
  }
  const kept = Object.entries(EMBEDDED).map(([path, name]): [string, unknown[]] => [
    path,
    listAt(source, path).filter((each) => undo.prospect.exists(`${uuid}.${name}.${String(valueAt(each, "_id"))}`)),
  ]);
  return contentsOf(documentName, { ...source, ...Object.fromEntries(kept) });
}
