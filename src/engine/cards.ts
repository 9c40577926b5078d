import type { CardRecord, CardState } from "../data/card.ts";
import { actorAt, idsOf, referees, sendOperation, tokenAt } from "../platform/index.ts";
import type { DatabaseOperation, RollMode } from "../platform/index.ts";
import { refuse, say } from "../rules/core/index.ts";
import type { Audience } from "../rules/steps/step.ts";
import { localizeText, nameOf } from "./messages.ts";
import { takesFingerprints, withFingerprints } from "./undo/fingerprints.ts";
import { Prospect } from "./writer/prospect.ts";

/** A card before it is posted, in a form that survives being stored as JSON. */
export interface CardSource {
  id: string;
  action: string;
  asker: string;
  /** The UUID of the item that was used, unless that is a secret. */
  item?: string;
  state: CardState;
  record: CardRecord;
  audience: Audience;
  rolls: string[];
}

export const EVERYONE: Audience = { whisper: [], blind: false };

/** Returns who may read a card. The message's stored author is the writer, so Foundry cannot work this out. */
export function audienceFor(mode: RollMode, asker: User.Implementation): Audience {
  if (mode === "public") return EVERYONE;
  const readers = [...(mode === "self" ? [] : referees()), ...(mode === "blind" ? [] : [asker])];
  return { whisper: [...new Set(idsOf(readers))], blind: mode === "blind" };
}

/**
 * Returns a card's speaker, where modules such as Automated Animations find the acting token. A hidden token is not
 * named.
 */
function speakerOf({ record: { by }, asker }: CardSource): object {
  if (!by) return { alias: game.users.get(asker)?.name };
  const alias = nameOf(by, false);
  if (by.hidden) return { alias };
  const token = tokenAt(by.uuid);
  return { alias, scene: token?.parent?.id, token: token?.id, actor: actorAt(by.uuid)?.id };
}

function messageOf(card: CardSource): object {
  const { id, action, asker, item, state, record, audience, rolls } = card;
  const writes = record.writes.map((write) => withFingerprints(write, new Prospect()));
  return {
    _id: id,
    type: "card",
    system: { action, asker, state, record: { ...record, writes } },
    // Automated Animations looks for this flag in any system that it does not know.
    ...(item && { flags: { holmes: { itemUuid: item } } }),
    // Only an exported log shows this content. On screen the card is drawn for each viewer.
    content: `<p>${foundry.utils.escapeHTML(localizeText(record.title, false))}</p>`,
    speaker: speakerOf(card),
    ...audience,
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
}

/** Whether a card takes a link, a countdown or fingerprints from a document, which must then be written first. */
export function needsWritesFirst({ record: { parts, changes, writes } }: CardSource): boolean {
  const hasLinks = parts.some((part) => part.type === "note" && part.links?.length);
  return hasLinks || changes.some(({ type }) => type === "set") || writes.some(takesFingerprints);
}

/** Returns the operation that posts those of these cards that are not yet in the log. */
export function postingOf(cards: readonly CardSource[]): DatabaseOperation[] {
  const data = cards.filter(({ id }) => !game.messages.has(id)).map(messageOf);
  return data.length > 0 ? [{ action: "create", documentName: "ChatMessage", parent: null, data, keepId: true }] : [];
}

export async function postCards(cards: readonly CardSource[]): Promise<void> {
  for (const operation of postingOf(cards)) await sendOperation(operation);
  // Writes without their card could not be undone, so a vetoed card fails the action.
  if (!cards.every(({ id }) => game.messages.has(id))) {
    refuse("HOLMES.Refusal.vetoed", { name: say("HOLMES.Card.card") });
  }
}

export async function discardCards(ids: readonly string[]): Promise<void> {
  const posted = ids.filter((id) => game.messages.has(id));
  if (posted.length > 0) await CONFIG.ChatMessage.documentClass.deleteDocuments(posted);
}
