import type { Change, NewDocument } from "../../rules/core/index.ts";
import { groupBy } from "../../rules/utils.ts";

/** The types that go in folders, each after those that it may refer to. */
const FILED = ["Actor", "Item", "RollTable", "JournalEntry", "Scene"] as const;

/** Foundry activates a world's first scene unless it is told not to, which would show the players the map. */
const UNSEEN_SCENE = { active: false, navigation: false };

/**
 * Returns the changes that make documents, hidden from the players, in one new folder for each type. A document that
 * names a folder goes there, and one with a parent is made last.
 */
export function addInFolders(name: string, documents: readonly NewDocument[]): Change[] {
  const byType = groupBy(documents, ({ documentName, parent }) => (parent ? "embedded" : documentName));
  const folders: NewDocument[] = [];
  const filed = FILED.flatMap((type) => {
    const [own, folder] = [byType.get(type) ?? [], foundry.utils.randomID()];
    if (own.some(({ source }) => !source.folder))
      folders.push({ documentName: "Folder", source: { _id: folder, name, type } });
    const unseen = {
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      ...(type === "Scene" && UNSEEN_SCENE),
    };
    return own.map(({ source }) => ({
      documentName: type,
      source: { ...source, ...unseen, folder: source.folder ?? folder },
    }));
  });
  // Tokens and traps that took turns room by room would each wait for a round trip of their own.
  const embedded = groupBy(byType.get("embedded") ?? [], ({ documentName }) => documentName);
  return [...folders, ...filed, ...[...embedded.values()].flat()].map((document) => ({
    type: "addDocument",
    ...document,
  }));
}
