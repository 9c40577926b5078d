import type { Point, Source, Stature } from "../../rules/core/index.ts";
import type { Step } from "../../rules/steps/step.ts";
import type { WriteFootprint } from "../undo/footprint-keys.ts";
import type { WritableField } from "../writer/fields.ts";
import type { Prospect } from "../writer/prospect.ts";

/** One field's value before and after a `set`. */
export interface Assignment {
  field: WritableField;
  from: unknown;
  to: unknown;
}

type Identified<Data> = Data & { _id: string };

/**
 * One reversible write to one document. Cards store writes for their undo, so these shapes must not change.
 * `name` is the document's name, for a refusal to show.
 */
export type Write = { uuid: string; name: string } & (
  | { type: "adjust"; field: WritableField; by: number; most?: number }
  | { type: "set"; values: Assignment[] }
  | { type: "effect"; add: boolean; effect: Identified<ActiveEffect.CreateData> }
  | { type: "item"; add: boolean; source: Identified<Source> }
  // A `shared` actor may come to serve other tokens, and an undo then leaves it.
  | { type: "actor"; add: boolean; source: Identified<Source>; shared?: boolean }
  // A stored `document` write has a count of its `contents` in place of its data, and on a card `fingerprints` too.
  | {
      type: "document";
      add: boolean;
      documentName: string;
      parent: string;
      source: Identified<Record<string, unknown>>;
      contents?: Record<string, number>;
      fingerprints?: string[];
    }
  | { type: "combat"; add: boolean; source: { _id: string } }
  | { type: "combatant"; add: boolean; source: { _id: string } }
  | { type: "region"; add: boolean; source: Identified<Source> }
  | { type: "token"; add: boolean; source: Identified<Source> }
  | { type: "drawing"; add: boolean; source: Identified<Record<string, unknown>> }
  | { type: "light"; add: boolean; source: Identified<Record<string, unknown>> }
  | { type: "wall"; add: boolean; source: Identified<Record<string, unknown>> }
  | { type: "step"; add: boolean; step: Step }
  | { type: "move"; from: Point; to: Point }
  | { type: "walk"; from: Point; path: Point[]; back: boolean }
  | { type: "reshape"; from: Partial<Stature>; to: Partial<Stature> }
  | { type: "time"; from: number; to: number }
);

export type WriteOf<Type extends Write["type"]> = Extract<Write, { type: Type }>;

/** How a write reaches Foundry. */
export type Delivery =
  | {
      by: "update";
      /** The UUID of the document that is updated, if that is not the one that the write names. */
      document?: string;
      /** Returns the update's data by path. `after` already has this write in it. */
      changes(after: Prospect): Record<string, unknown>;
    }
  | {
      by: "create" | "delete";
      documentName: string;
      /** The UUID of the parent document, or "" for a world document. */
      parent: string;
      source: { _id: string };
    }
  | {
      by: "call";
      send(): Promise<unknown> | undefined;
      isMade(): boolean;
      /** Whether `isMade` can be wrong just after sending, and so is no sign of a veto. */
      mayLag?: boolean;
    };

/** The undo that a write is being checked for. */
export interface UndoContext {
  /** Every reversed write of the undo. */
  all: readonly Write[];
  /** The reversed writes that have been accepted so far. */
  accepted: readonly Write[];
  /** The documents as the accepted writes will leave them. */
  prospect: Prospect;
}

/** Everything that the engine knows about one type of write. */
export interface WriteKind<W extends Write = Write> {
  /** Whether the write's `uuid` names a document that must already exist. */
  needsDocument: boolean;
  /** Whether a player who owns the document may make the write, with no referee online or from a card they wrote. */
  isOpenToOwner(write: W): boolean;
  delivery(write: W): Delivery;
  /** Notes what the write will do, for the writes that are planned after it. */
  foresee(write: W, prospect: Prospect): void;
  inverse(write: W): Write;
  /** Returns what the write changes and relies on. `readsTotal` says whether an adjustment hung on its figure's total. */
  footprint(write: W, readsTotal: (adjustment: WriteOf<"adjust">) => boolean): WriteFootprint;
  /** Returns 1 if the write adds to someone's goods, -1 if it takes from them, and otherwise 0. */
  gain(write: W): number;
  /**
   * Checks a write that has been reversed for an undo against things as they stand. Returns what is still to be
   * written, or `null` for nothing, and refuses when the undo could not be whole.
   */
  checkUndo(write: W, undo: UndoContext): Write | null;
  /** Whether an undo passes over the write once its document is gone. By default the undo is refused. */
  isMootIfDeleted?(write: W): boolean;
  /** Returns the write without the data that its undo will not need. By default a card stores all of it. */
  forCard?(write: W): Write;
}
