// Fingerprints tell an undo whether a document that it would delete has been edited by hand.
import { actorAt, documentAt, isSameValue, propertiesOf, sortedJson, tokenAt, valueAt } from "../../platform/index.ts";
import { pathOf } from "../writer/fields.ts";
import type { Prospect } from "../writer/prospect.ts";
import type { UndoContext, Write } from "../writes/write.ts";
import { digest, EMBEDDED, listAt } from "./contents.ts";

type Undo = Pick<UndoContext, "accepted" | "prospect">;

/** The collections of embedded documents, with each one's type of document. */
const CHILDREN = { ...EMBEDDED, items: "Item", effects: "ActiveEffect", behaviors: "RegionBehavior" };

/** A scene has hundreds of each of these, so they share one fingerprint. */
const MANY = ["walls", "notes", "drawings"];

/** These keys change as a document is filed, shown or played on, and hold nobody's work. */
const UNWATCHED = new Set([
  ...["flags", "folder", "sort", "ownership", "delta"],
  ...["active", "navigation", "navOrder", "thumb", "fog", "ds", "hidden", "rotation"],
]);

/** Returns a document's own watched data, as an undo's earlier writes will leave it. */
function ownData(uuid: string, source: unknown, { prospect }: Undo): Record<string, unknown> {
  const data = structuredClone(
    Object.fromEntries(Object.entries(propertiesOf(source)).filter(([key]) => !(key in CHILDREN))),
  );
  for (const [field, value] of prospect.writtenTo(uuid)) foundry.utils.setProperty(data, pathOf(field), value);
  return Object.fromEntries(Object.entries(data).filter(([key]) => !key.startsWith("_") && !UNWATCHED.has(key)));
}

const printOf = (value: unknown): string => digest(sortedJson(value));

function printsInside(uuid: string, source: unknown, undo: Undo): string[] {
  return Object.entries(CHILDREN).flatMap(([path, name]) => {
    // A scene's tokens are made, and undone, by writes of their own.
    const prints = (path === "tokens" ? [] : listAt(source, path)).flatMap((child) => {
      const own = `${uuid}.${name}.${String(valueAt(child, "_id"))}`;
      return undo.prospect.exists(own) ? [printOf(ownData(own, child, undo)), ...printsInside(own, child, undo)] : [];
    });
    return MANY.includes(path) && prints.length > 0 ? printOf(prints.toSorted()) : prints;
  });
}

/** Returns fingerprints of a token, and of what it does not share with its actor in the sidebar. */
function printsOfToken({ uuid, _source, actor, actorId }: TokenDocument.Implementation, undo: Undo): string[] {
  // Where a token will stand once it has its old size back is not foreseen.
  if (undo.accepted.some((write) => write.type === "reshape" && write.uuid === uuid)) return [];
  const { x, y } = undo.prospect.placeOf(uuid) ?? {};
  // Revealing a token may renumber it.
  const token = { ...ownData(uuid, _source, undo), x, y, name: _source.name.replace(/ \d+$/, "") };
  const base = actorAt(`Actor.${String(actorId)}`);
  if (!actor || !base || actor === base) return [printOf(token)];
  const [own, shared] = [actor, base].map((each) =>
    foundry.utils.flattenObject(propertiesOf(ownData(each.uuid, each._source, undo).system)),
  );
  const figures = Object.entries(propertiesOf(own)).filter(
    ([path, value]) => !isSameValue(value, propertiesOf(shared)[path]),
  );
  const inherited = new Set(printsInside(base.uuid, base._source, undo));
  const belongings = printsInside(actor.uuid, actor._source, undo).filter((print) => !inherited.has(print));
  return [printOf([token, Object.fromEntries(figures)]), ...belongings];
}

/** Returns fingerprints of a document and of all that it holds, as they are or as an undo will leave them. */
export function fingerprintsOf(uuid: string, undo: Undo): string[] {
  const [token, source] = [tokenAt(uuid), documentAt(uuid)?._source];
  if (token) return printsOfToken(token, undo);
  return [...new Set([printOf(ownData(uuid, source, undo)), ...printsInside(uuid, source, undo)])];
}

/** Whether a write makes a document whose fingerprints go on its card. A folder holds no work of its own. */
export function takesFingerprints(write: Write): boolean {
  return write.type === "document" && write.add && write.documentName !== "Folder";
}

/** Adds the fingerprints of what a write has made. They are of the stored data, which Foundry may have filled out. */
export function withFingerprints(write: Write, prospect: Prospect): Write {
  return write.type === "document" && takesFingerprints(write)
    ? { ...write, fingerprints: fingerprintsOf(write.uuid, { accepted: [], prospect }) }
    : write;
}
