import type { CardPart, Change, GameState, NewDocument, Text } from "../../rules/core/index.ts";
import type { ImportFile } from "../../rules/imports/files.ts";
import type { MonsterDraft } from "../../rules/monsters/draft.ts";

/** One thing that an import makes, such as a character, a map or a journal. It is one row of the preview. */
export interface ImportEntry {
  name: string;
  /** One line about what was read, such as "20 rooms, 31 doors". */
  summary: Text;
  documents: NewDocument[];
  /** Uploads what the documents need, and adds its path to them. Only the action calls it, never the preview. */
  upload?(): Promise<void>;
  /** What was ambiguous, for the referee to check. */
  flags?: Text[];
  /** The names that no compendium has, which are kept as plain items or notes. */
  unmatched?: string[];
  /** Why the entry cannot be made as it stands. It stops the import, unless the entry is corrected or left out. */
  fault?: Text;
  /** A stat block's own text and its fields, which the preview lets the referee correct. */
  block?: { text: string; draft: MonsterDraft };
}

/** All that an importer would make. Reading writes nothing, so the preview and the action both use it. */
export interface Import {
  /** The name for the folders, if the text gives one. */
  name?: string;
  entries: ImportEntry[];
  /** Further lines and buttons for the card, which only referees read. */
  parts?: CardPart[];
  /** Changes to documents that exist already. They are made after the entries' documents. */
  changes?: Change[];
}

export interface ImportContext {
  state: GameState;
  /** The UUID of the scene whose pins a room key goes by, or "" for none. */
  scene: string;
  /** The referee's corrections from the preview, by each stat block's own text. */
  corrections: ReadonlyMap<string, MonsterDraft>;
}

/** One kind of text that can be imported. */
export interface Importer {
  /** Whether a file is of this kind. The first importer that says so is given the file. */
  accepts(file: ImportFile): boolean;
  /** Reads all the files that this importer accepted. It refuses, by its cause, a file that it cannot use. */
  read(files: ImportFile[], context: ImportContext): Import | Promise<Import>;
}
