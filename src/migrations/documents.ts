/** Each function here writes upgraded data to one document, and resolves to whether there was anything to write. */
import { transactionChanges, transactionOf } from "../engine/writer/transaction.ts";
import { asAnyDocument, isSameValue, propertiesOf } from "../platform/index.ts";
import { refuse } from "../rules/core/index.ts";
import { isRecord } from "../rules/utils.ts";
import { recordsIn, sourceValue, type SourceData } from "./migration.ts";
import { changesIn, upgraded, upgradedScene, upgradedToken, upgradedTransaction } from "./upgrade.ts";

/** Diffing is off because Foundry would skip a value equal to a default that it filled in but never stored. */
const NO_DIFF = { diff: false };

function sourceOf(document: unknown): SourceData {
  const source = asAnyDocument(document)?._source;
  return isRecord(source) ? source : {};
}

function byId(sources: unknown): Map<string, SourceData> {
  return new Map(recordsIn(sources).map((source) => [String(source._id), source]));
}

/** Updates a document. The result is checked, because an invalid or vetoed update does not throw. */
async function write(document: unknown, changes: SourceData | null): Promise<boolean> {
  if (!changes) return false;
  if (!(await asAnyDocument(document)?.update(changes, { ...NO_DIFF }))) refuse("HOLMES.Upgrade.refused");
  return true;
}

/** Returns the update of an item. It always has the powers, which are nested as loaded but may be flat as stored. */
function itemUpdate(before: SourceData, after: SourceData): SourceData | null {
  const [changes, powers] = [changesIn(before, after), sourceValue(after, "system.powers")];
  return (
    changes && { ...changes, system: { ...changesIn(before.system, after.system), ...(powers ? { powers } : {}) } }
  );
}

/** Returns the update of an effect. A flag that has gone is set to `null`, since an update merges flags. */
function effectUpdate(before: SourceData, after: SourceData): SourceData | null {
  const changes = changesIn(before, after);
  const emptied = Object.keys(propertiesOf(sourceValue(before, "flags.holmes"))).map((key) => [key, null] as const);
  const holmes = { ...Object.fromEntries(emptied), ...propertiesOf(sourceValue(after, "flags.holmes")) };
  return changes && { ...changes, flags: { holmes } };
}

/** Returns an actor's own update. A new portrait goes with the token's picture, or Foundry would copy it onto that. */
function actorUpdate(before: SourceData, after: SourceData): SourceData | null {
  const picturesOf = (source: SourceData): SourceData => ({
    img: source.img,
    "prototypeToken.texture.src": sourceValue(source, "prototypeToken.texture.src"),
  });
  const pictures = isSameValue(picturesOf(before), picturesOf(after)) ? null : picturesOf(after);
  const system = changesIn(before.system, after.system);
  return system ? { ...pictures, system } : pictures;
}

const EMBEDDED = [
  { documentName: "Item", list: "items", updateOf: itemUpdate },
  { documentName: "ActiveEffect", list: "effects", updateOf: effectUpdate },
] as const;

/** Writes an actor's embedded documents first and its own format last, so that an interrupted run returns to it. */
async function writeActor(actor: Actor.Implementation, before: SourceData, after: SourceData): Promise<boolean> {
  const parent = asAnyDocument(actor);
  let written = 0;
  for (const { documentName, list, updateOf } of EMBEDDED) {
    const [had, has] = [byId(before[list]), byId(after[list])];
    // An invalid document, or one that a token has deleted, is in the data but cannot be written to.
    const living = [...had].filter(([id]) => actor[list].has(id));
    const added = [...has].flatMap(([id, source]) => (had.has(id) ? [] : [source]));
    const dropped = living.flatMap(([id]) => (has.has(id) ? [] : [id]));
    const changed = living.flatMap(([_id, source]) => {
      const update = updateOf(source, has.get(_id) ?? source);
      return update ? [{ ...update, _id }] : [];
    });
    const made = [
      changed.length > 0 ? await parent?.updateEmbeddedDocuments(documentName, changed, { ...NO_DIFF }) : [],
      added.length > 0 ? await parent?.createEmbeddedDocuments(documentName, added, { keepId: true }) : [],
      dropped.length > 0 ? await parent?.deleteEmbeddedDocuments(documentName, dropped) : [],
    ].flat();
    if (made.length < changed.length + added.length + dropped.length) refuse("HOLMES.Upgrade.refused");
    written += made.length;
  }
  return (await write(actor, actorUpdate(before, after))) || written > 0;
}

export function upgradeActor(actor: Actor.Implementation): Promise<boolean> {
  const source = sourceOf(actor);
  return writeActor(actor, source, upgraded("actor", source));
}

export function upgradeItem(item: Item.Implementation): Promise<boolean> {
  const source = sourceOf(item);
  return write(item, itemUpdate(source, upgraded("item", source)));
}

/** Upgrades a token's picture, and then its delta. Whatever a delta leaves out goes on following the base actor. */
export async function upgradeToken(token: TokenDocument.Implementation): Promise<boolean> {
  const [source, base] = [sourceOf(token), sourceOf(token.baseActor)];
  const texture = changesIn(source.texture, upgradedToken(source, base).texture);
  const isRedrawn = await write(token, texture && { texture });
  const delta = token.actorLink ? null : sourceOf(token.delta);
  if (!delta || !token.actor) return isRedrawn;
  return (await writeActor(token.actor, delta, upgraded("actor", delta, { base }))) || isRedrawn;
}

export function upgradeScene(scene: Scene.Implementation, format: number): Promise<boolean> {
  const { flags, tokens } = sourceOf(scene);
  return write(scene, changesIn({ flags }, { flags: upgradedScene({ flags, tokens }, format).flags }));
}

/** Upgrades the transaction that a user left open, which the next writer will finish. */
export async function upgradeTransaction(user: User.Implementation, format: number): Promise<boolean> {
  const open = transactionOf(user);
  const changes = open && changesIn(open, upgradedTransaction({ ...open }, format));
  if (!open || !changes) return false;
  return write(user, transactionChanges({ ...open, ...changes }));
}

/** Upgrades a card, unless only its format number would change, since a long log would take minutes to update. */
export async function upgradeCard(message: ChatMessage.Implementation): Promise<boolean> {
  const source = sourceOf(message);
  const system = message.card && changesIn(source.system, upgraded("card", source).system);
  return Object.keys(system ?? {}).some((key) => key !== "formatVersion") && write(message, { system });
}
