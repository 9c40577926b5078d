/** A character's pictures follow a change of race or class, for as long as they are those of the class. */
import { CLASS_ARTWORK, lookOf, replacementFor, type LookId } from "../data/actors/artwork.ts";
import { propertiesOf, sendOperation, tokenAt, valueAt } from "../platform/index.ts";
import { groupBy } from "../rules/utils.ts";

const TOKEN_PICTURE = "prototypeToken.texture.src";

/** Returns where an update's options hold the look that an actor had. One update may change several actors. */
const formerLookPath = ({ id }: Actor.Implementation): string => `holmesFormerLooks.${id}`;
const isLook = (id: unknown): id is LookId => typeof id === "string" && Object.hasOwn(CLASS_ARTWORK, id);

/** Adds the new class's portrait and prototype token to an update, and notes the old look for the placed tokens. */
export function redrawForClass(actor: Actor.Implementation, changes: object, options: object): void {
  // Import Data replaces an actor whole, pictures and all.
  if (actor.type !== "character" || valueAt(options, "recursive") === false) return;
  const system = valueAt(actor._source, "system");
  const [was, now] = [lookOf(system), lookOf({ ...propertiesOf(system), ...propertiesOf(valueAt(changes, "system")) })];
  if (was === now) return;
  foundry.utils.setProperty(options, formerLookPath(actor), was);
  for (const path of actor.isToken ? ["img"] : ["img", TOKEN_PICTURE]) {
    const stored = valueAt(actor._source, path);
    const picture = replacementFor(stored, CLASS_ARTWORK[was], CLASS_ARTWORK[now]);
    if (picture && (valueAt(changes, path) ?? stored) === stored) foundry.utils.setProperty(changes, path, picture);
  }
}

/** Gives the new class's picture to the placed tokens that wear the old one's, on every scene. */
export async function redrawPlacedTokens(actor: Actor.Implementation, options: object): Promise<void> {
  const was = valueAt(options, formerLookPath(actor));
  if (!isLook(was)) return;
  // Foundry also lists the copies that it makes for dragging and for forms.
  const placed = actor.getDependentTokens().filter((token) => tokenAt(token.uuid) === token);
  for (const [parent, tokens] of groupBy(placed, (token) => token.parent)) {
    const updates = tokens.flatMap(({ id, actor: own, _source }) => {
      const now = CLASS_ARTWORK[lookOf(own?._source.system)];
      const src = replacementFor(_source.texture.src, CLASS_ARTWORK[was], now);
      return src ? { _id: id, texture: { src } } : [];
    });
    if (updates.length > 0) await sendOperation({ action: "update", documentName: "Token", parent, updates });
  }
}
