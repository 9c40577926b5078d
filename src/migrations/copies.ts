import redrawn from "./006-redrawn.json" with { type: "json" };
import { sourceValue, type SourceData } from "./migration.ts";

/** What a compendium entry's copies are known by. */
export interface EntryIdentity {
  id: string;
  name: string;
  img: string;
}

/** Returns the ids in the UUID of a copy's entry: the entry's own, and its actor's for an item of a monster. */
export function originOf(source: SourceData): { id?: string; actorId?: string } {
  const uuid = sourceValue(source, "_stats.compendiumSource");
  const found = typeof uuid === "string" ? /^Compendium\.holmes\..*?(?:Actor\.(\w+)\.Item)?\.(\w+)$/.exec(uuid) : null;
  return { actorId: found?.[1], id: found?.[2] };
}

/** Returns a test for the entry that a copy was made from. One with no source goes by id, or by name and picture. */
export function copiedFrom(source: SourceData): (entry: EntryIdentity) => boolean {
  // A spell on a scroll has the scroll's name, and `identity` says which spell it is.
  const originId = originOf(source).id ?? sourceValue(source, "system.identity");
  // An actor is redrawn before its items are upgraded, and the older tables know it by its former picture.
  const former = redrawn.find(({ now }) => now.img === source.img)?.was.img;
  return ({ id, name, img }) =>
    originId ? originId === id : source._id === id || (source.name === name && [source.img, former].includes(img));
}
