import { actorAt, documentAt } from "../../platform/index.ts";
import { refuse } from "../../rules/core/index.ts";
import { contentsNow, contentsOf } from "../undo/contents.ts";
import { fingerprintsOf } from "../undo/fingerprints.ts";
import { dealerKey, holderKey, madeKeys } from "../undo/footprint-keys.ts";
import { isPlaced } from "./actor.ts";
import type { UndoContext, WriteKind, WriteOf } from "./write.ts";

type DocumentWrite = WriteOf<"document">;

function isInUse({ source: { _id: id } }: DocumentWrite, { prospect }: UndoContext): boolean {
  const collections = [game.folders, game.actors, game.items, game.tables, game.journal, game.scenes];
  return collections.some(({ contents }) =>
    contents.some(({ folder, uuid }) => folder?.id === id && prospect.exists(uuid)),
  );
}

/** Refuses to delete a document that the referee has built on. */
function requireUnused(write: DocumentWrite, undo: UndoContext): void {
  const { uuid, name, contents = {}, fingerprints } = write;
  if (write.documentName === "Folder" && isInUse(write, undo)) refuse("HOLMES.Undo.folderInUse", { name });
  const actor = write.documentName === "Actor" ? actorAt(uuid) : null;
  if (actor && isPlaced(actor, undo.prospect)) refuse("HOLMES.Refusal.placedSince", { name });
  if (actor?.hasPlayerOwner) refuse("HOLMES.Undo.givenSince", { name });
  const hasMore = Object.entries(contentsNow(write, undo)).some(([key, count]) => count > (contents[key] ?? 0));
  const kind = (["Actor", "Scene", "JournalEntry"] as const).find((each) => each === write.documentName) ?? "other";
  if (hasMore) refuse(`HOLMES.Undo.BuiltOn.${kind}`, { name });
  const isEdited = fingerprints && fingerprintsOf(uuid, undo).some((print) => !fingerprints.includes(print));
  if (isEdited) refuse(`HOLMES.Undo.BuiltOn.${kind === "Actor" ? kind : "other"}`, { name });
}

/**
 * Creates or deletes a whole document that may be large, such as an imported scene. Its data is never stored on a
 * user or a card, so a creation that is interrupted cannot be finished, and is rolled back.
 */
export const documentWrite: WriteKind<DocumentWrite> = {
  needsDocument: false,
  isOpenToOwner: () => false,
  foresee: ({ uuid, add }, prospect) => prospect.setExists(uuid, add),
  inverse: (write) => ({ ...write, add: !write.add }),
  gain: () => 0,

  delivery: ({ uuid, add, documentName, parent, source, contents }) =>
    add && contents
      ? { by: "call", send: () => refuse("HOLMES.Import.interrupted"), isMade: () => documentAt(uuid) !== null }
      : { by: add ? "create" : "delete", documentName, parent, source },

  footprint: ({ uuid, parent, source: { folder, actorId } }) => ({
    changed: parent ? [holderKey(uuid), dealerKey(uuid)] : madeKeys(uuid),
    reliedOn: [`Folder.${String(folder)}`, `Actor.${String(actorId)}`].flatMap(madeKeys),
  }),

  forCard(write) {
    const { _id, folder, actorId } = write.source;
    const contents = write.contents ?? contentsOf(write.documentName, write.source);
    return { ...write, source: { _id, ...(folder ? { folder } : {}), ...(actorId ? { actorId } : {}) }, contents };
  },

  // The deletion takes the whole data, in case the undo fails and the document has to be put back.
  checkUndo(write, undo) {
    const document = documentAt(write.uuid);
    if (!document || !undo.prospect.exists(write.uuid)) return null;
    requireUnused(write, undo);
    return { ...write, source: { ...structuredClone(document._source), _id: write.source._id }, contents: undefined };
  },
};
