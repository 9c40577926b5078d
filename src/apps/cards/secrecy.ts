import type { CardData, CardRecord } from "../../data/card.ts";
import { itemNowAt } from "../../engine/lineage.ts";
import { isItemUuid } from "../../engine/undo/footprint-keys.ts";
import { isKnownWrite, subjectOf } from "../../engine/writes/index.ts";
import { redrawMessage } from "../../platform/index.ts";
import type { CardPart } from "../../rules/core/index.ts";
import { disguiseCardPart, withDisguiseNames, type DisguiseNames } from "../../rules/identify/disguise.ts";
import { withoutHiddenTokens } from "../../rules/identify/hidden-tokens.ts";
import { isD20OrContest } from "../../rules/identify/secret-rolls.ts";
import { isUnseen } from "./parts.ts";

/**
 * Returns the items whose true names a card may print. An item with a `name` is printed under that name, which may be
 * only its looks. An item without is surely printed under its true name.
 */
function itemsOn({ items = [], writes }: CardRecord): { uuid: string; name?: string }[] {
  const written = writes.filter(isKnownWrite).flatMap((write) => {
    const uuid = subjectOf(write);
    const isRevealed = write.type === "set" && write.values.some(({ field }) => field === "identified");
    return isItemUuid(uuid) ? { uuid, name: isRevealed ? undefined : write.name } : [];
  });
  return [...items.map((uuid) => ({ uuid })), ...written];
}

function disguisesOn(record: CardRecord): DisguiseNames {
  return new Map(
    itemsOn(record).flatMap(({ uuid, name }) => {
      const item = itemNowAt(uuid);
      const truth = item?._source.name;
      return item?.isMasked && truth && (name ?? truth) === truth ? [[truth, item.name] as const] : [];
    }),
  );
}

/** The disguises that each card was last drawn with, by message id. Only cards that name an item are kept. */
const drawn = new Map<string, string>();

function redrawStale(): void {
  for (const [id, shown] of drawn) {
    const message = game.messages.get(id);
    if (!message?.card) drawn.delete(id);
    else if (JSON.stringify([...disguisesOn(message.card.record)]) !== shown) void redrawMessage(message);
  }
}

Hooks.on("holmes.rulesChanged", redrawStale);
Hooks.on("updateItem", (_item, changes) => {
  if (["system.identified", "system.looks"].some((path) => foundry.utils.hasProperty(changes, path))) redrawStale();
});

/** Whether the damage on a card would give an unidentified item away to this user. */
export function isHarmSecret({ parts }: CardRecord): boolean {
  return parts.some((part) => part.type === "roll" && !isD20OrContest(part) && isUnseen(part.thrown));
}

/**
 * Returns a card's record as this user may see it. Lines about hidden bystanders are the referee's, and an item that
 * has since been concealed goes by its looks.
 */
export function recordSeen({ id }: ChatMessage.Implementation, { action, state, record }: CardData): CardRecord {
  // A name that is only struck through can still be read.
  if (!game.user.isGM && action === "reveal" && state === "undone") return { ...record, parts: [], changes: [] };
  const parts = record.parts.map((part): CardPart => {
    const seen = withoutHiddenTokens(part, record.by);
    if (!seen) return { ...part, refereeOnly: true };
    return game.user.isGM ? part : seen;
  });
  if (game.user.isGM || itemsOn(record).length === 0) return { ...record, parts };

  const disguises = disguisesOn(record);
  drawn.set(id ?? "", JSON.stringify([...disguises]));
  if (disguises.size === 0) return { ...record, parts };
  const { title, changes, withheld } = record;
  return {
    ...record,
    ...withDisguiseNames({ title, changes, withheld }, disguises),
    parts: parts.map((part) => disguiseCardPart(part, disguises)),
  };
}
