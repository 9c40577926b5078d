import { nestFlatPowers } from "../data/flat-powers.ts";
import { FORMAT_VERSION } from "../data/format.ts";
import { isRecord } from "../rules/utils.ts";
import { compendiumGains } from "./002-compendium-gains.ts";
import { corrections } from "./003-corrections.ts";
import { resolvedMagic } from "./004-resolved-magic.ts";
import { crowds } from "./005-crowds.ts";
import { ownArtwork } from "./006-artwork.ts";
import { formatOf, recordsIn, sourceValue, writesAndChangesOf, type Migration, type SourceData } from "./migration.ts";

/** The migrations in order, one for each format after the first. */
export const migrations: readonly Migration[] = [compendiumGains, corrections, resolvedMagic, crowds, ownArtwork];

export type SourceKind = "actor" | "item" | "effect" | "card";

interface UpgradeOptions {
  /** The base actor of a token's delta. A delta that names no format has that actor's. */
  base?: SourceData;
  steps?: readonly Migration[];
}

/** Returns the steps that some data lacks, and stamps it with the current format. Data with no format is new. */
function stepsFor(source: SourceData, { base, steps = migrations }: UpgradeOptions): Migration[] {
  const from = formatOf(source) ?? formatOf(base) ?? FORMAT_VERSION;
  if (from < FORMAT_VERSION && isRecord(source.system)) source.system.formatVersion = FORMAT_VERSION;
  return steps.filter(({ format }) => format > from);
}

/** Upgrades an item, and returns whether its owner keeps it. */
function upgradeItem(source: SourceData, { steps }: UpgradeOptions, owner?: SourceData): boolean {
  const { system, type } = source;
  // Foundry has nested a loaded item's powers, but not those that a card holds.
  if (isRecord(system) && system.powers) system.powers = nestFlatPowers(system.powers, String(type));
  return stepsFor(source, { steps }).every((step) => {
    step.item?.(source, owner);
    return !(owner && step.drops?.(source, owner));
  });
}

function upgradeEffect(source: SourceData, { steps = migrations }: UpgradeOptions): void {
  for (const step of steps) step.effect?.(source);
}

function upgradeActor(source: SourceData, options: UpgradeOptions): void {
  const owner = options.base ?? source;
  for (const step of stepsFor(source, options)) step.actor?.(source);
  if (Array.isArray(source.items)) {
    source.items = recordsIn(source.items).filter((item) => upgradeItem(item, options, owner));
  }
  for (const effect of recordsIn(source.effects)) upgradeEffect(effect, options);
}

/** The kind of document whose data a card holds, and the path to it, for each type of write or change that has one. */
const HELD_BY_CARDS = new Map<unknown, [SourceKind, string]>([
  ["item", ["item", "source"]],
  ["addItem", ["item", "source"]],
  ["actor", ["actor", "source"]],
  ["addActor", ["actor", "source"]],
  ["token", ["actor", "source.delta"]],
  ["addToken", ["actor", "source.delta"]],
  ["effect", ["effect", "effect"]],
]);

/** Upgrades a card, with whatever its undo would put back and whatever waits for the referee. */
function upgradeCard(source: SourceData, options: UpgradeOptions): void {
  for (const step of stepsFor(source, options)) step.card?.(source);
  for (const each of writesAndChangesOf(source)) {
    const [kind, path = ""] = HELD_BY_CARDS.get(each.type) ?? [];
    const held = sourceValue(each, path);
    if (kind && isRecord(held)) UPGRADERS[kind](held, options);
  }
}

const UPGRADERS: Record<SourceKind, (source: SourceData, options: UpgradeOptions) => unknown> = {
  actor: upgradeActor,
  item: upgradeItem,
  effect: upgradeEffect,
  card: upgradeCard,
};

/** Returns a copy in the current format. Data of a newer format is left as it is. */
export function upgraded(kind: SourceKind, source: SourceData, options: UpgradeOptions = {}): SourceData {
  const copy = structuredClone(source);
  if ((formatOf(copy) ?? FORMAT_VERSION) <= FORMAT_VERSION) UPGRADERS[kind](copy, options);
  return copy;
}

/** Returns a copy of a transaction that was left open in an older format, with its writes and its cards upgraded. */
export function upgradedTransaction(transaction: SourceData, formatVersion: number): SourceData {
  const recordOf = (record: unknown): unknown =>
    sourceValue(upgraded("card", { system: { formatVersion, record } }), "system.record");
  return {
    ...transaction,
    writes: sourceValue(recordOf({ writes: transaction.writes }), "writes"),
    cards: recordsIn(transaction.cards).map((card) => ({ ...card, record: recordOf(card.record) })),
  };
}

export function upgradedToken(source: SourceData, base: SourceData): SourceData {
  const copy = structuredClone(source);
  const from = formatOf(source.actorLink ? null : source.delta) ?? formatOf(base) ?? FORMAT_VERSION;
  for (const step of migrations) if (step.format > from) step.token?.(copy, base);
  return copy;
}

export function upgradedScene(source: SourceData, from: number): SourceData {
  const copy = structuredClone(source);
  for (const step of migrations) if (step.format > from) step.scene?.(copy);
  return copy;
}

export function upgradedSettings(values: SourceData, from: number, steps = migrations): SourceData {
  const copy = structuredClone(values);
  for (const step of steps) if (step.format > from) step.settings?.(copy);
  return copy;
}

/** Returns the members of `after` that differ, or `null`. Only those are written, so a delta stays partial. */
export function changesIn(before: unknown, after: unknown): SourceData | null {
  const changed = Object.entries(isRecord(after) ? after : {}).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(sourceValue(before, key)),
  );
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}
