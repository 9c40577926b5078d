import { powerListIds } from "../rules/powers/power.ts";
import { isRecord } from "../rules/utils.ts";

/** A document's stored data, which may be partial and of any earlier shape. */
export type SourceData = Record<string, unknown>;

/** One step up from the previous format. Each method edits a copy in place, and must be harmless to repeat. */
export interface Migration {
  /** The format that the step upgrades to. */
  format: number;
  /** Upgrades an actor, or an unlinked token's delta, which holds only differences. It may add to `items`. */
  actor?(source: SourceData): void;
  /** Upgrades a placed token's picture. A token has the format of its delta, or else of `base`, its actor. */
  token?(source: SourceData, base: SourceData): void;
  /** Upgrades an item. `owner` is the actor that has it, or the base actor of the token that has it. */
  item?(source: SourceData, owner?: SourceData): void;
  /** Whether an item is to be taken from the actor that has it. */
  drops?(item: SourceData, owner: SourceData): boolean;
  /** Upgrades an Active Effect. An effect stores no format, so this meets every effect and must go by its shape. */
  effect?(source: SourceData): void;
  card?(source: SourceData): void;
  /** Upgrades a scene's own flags. A scene stores no format, so it has its world's, or on import is taken as old. */
  scene?(source: SourceData): void;
  /** Upgrades the world's settings, which are given by key. */
  settings?(values: SourceData): void;
}

/** Returns the objects in an array, or none if the value is no array. */
export function recordsIn(value: unknown): SourceData[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** Returns the value at a dotted path in stored data. */
export function sourceValue(source: unknown, path: string): unknown {
  return path.split(".").reduce((outer, key) => (isRecord(outer) ? outer[key] : undefined), source);
}

export function formatOf(source: unknown): number | undefined {
  const format = sourceValue(source, "system.formatVersion");
  return typeof format === "number" ? format : undefined;
}

/** Returns every power in a list, however deeply it is nested. `enters` picks the powers whose insides are wanted. */
export function powersWithin(list: unknown, enters: (power: SourceData) => boolean = () => true): SourceData[] {
  return recordsIn(list).flatMap((power) => [
    power,
    ...(enters(power) ? powerListIds.flatMap((inner) => powersWithin(power[inner], enters)) : []),
  ]);
}

/** Returns a card's writes, its changes, and the changes that wait for the referee. */
export function writesAndChangesOf(card: SourceData): SourceData[] {
  return ["writes", "changes", "withheld"].flatMap((list) => recordsIn(sourceValue(card, `system.record.${list}`)));
}
