// Damage and healing float over a token. An action's figures come from its card, as this user may read it, and never
// from the hit points, which would tell a player how many a monster had left.
import type { CardData, CardRecord } from "../data/card.ts";
import { localizeText } from "../engine/messages.ts";
import { isByWriter } from "../engine/writer/lease.ts";
import { actorAt, owns, valueAt } from "../platform/index.ts";
import { say } from "../rules/core/index.ts";
import { sum } from "../rules/dice/index.ts";
import { groupBy } from "../rules/utils.ts";
import { changesSeen } from "./cards/changes.ts";
import { isHarmSecret } from "./cards/secrecy.ts";
import { signed } from "./format.ts";

/** The canvas cannot read the stylesheet, so these repeat the dark theme's accent, ink and paper. */
const [LOSS, GAIN, OUTLINE] = ["#ffa183", "#dbe8fb", "#111d31"];

/** The update option that carries the hit points from before a hand edit, by actor id. */
const BEFORE_OPTION = "holmesHitPoints";

function float(actor: Actor.Implementation, by: number, nonlethal = false): void {
  if (!by || !canvas.ready) return;
  const text = nonlethal ? localizeText(say("HOLMES.Card.nonlethal", { amount: signed(by) })) : signed(by);
  for (const token of actor.isToken ? [actor.token?.object] : actor.getActiveTokens(true)) {
    if (!token?.visible || token.document.isSecret) continue;
    void canvas.interface?.createScrollingText(token.center, text, {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fill: by < 0 ? LOSS : GAIN,
      fontSize: nonlethal ? 28 : 44,
      fontWeight: "bold",
      stroke: OUTLINE,
      strokeThickness: 5,
      jitter: 0.25,
    });
  }
}

/** Whether this user may know how an actor's hit points really changed. */
function knowsHitPoints(actor: Actor.Implementation): boolean {
  return actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER");
}

/** Returns how much of a card's healing there was room for. */
function healingDone({ writes }: CardRecord, { uuid }: Actor.Implementation): number {
  const gainIn = (write: CardRecord["writes"][number]): number =>
    write.type === "adjust" && write.field === "hp" && write.uuid === uuid ? Math.max(write.by, 0) : 0;
  return sum(writes.map(gainIn));
}

/** Floats the changes that a card has gained, or with `from` above `to` those that its undo has taken back. */
function floatChanges({ writer }: ChatMessage.Implementation, { record }: CardData, from: number, to: number): void {
  const [sign, hidesHarm] = [Math.sign(to - from), isHarmSecret(record)];
  const changes = changesSeen(record.changes.slice(Math.min(from, to), Math.max(from, to)))
    .filter((change) => change.type === "heal" || change.type === "harm")
    .filter(({ type }) => type === "heal" || !hidesHarm);
  for (const [actor, own] of groupBy(changes, ({ who }) => actorAt(who.uuid))) {
    // A player can store anything on a card of their own.
    if (!actor || !writer || !owns(writer, actor.uuid)) continue;
    const byKind = groupBy(own, (change) => ("nonlethal" in change && change.nonlethal ? "nonlethal" : change.type));
    for (const [kind, alike] of byKind) {
      const told = sum(alike.map(({ amount }) => amount));
      const amount = kind === "heal" && knowsHitPoints(actor) ? Math.min(told, healingDone(record, actor)) : told;
      float(actor, sign * (kind === "heal" ? amount : -amount), kind === "nonlethal");
    }
  }
}

/** How many of each card's changes stood when it was last heard of, by message id. */
const standing = new Map<string | null, number>();

/** Notes how many of a card's changes stand. Applying a card and upkeep add to them, and an undo leaves none. */
function countChanges({ id, card }: ChatMessage.Implementation): number {
  const changes: unknown = card?.state !== "undone" && card?.record.changes;
  const count = Array.isArray(changes) ? changes.length : 0;
  if (count > 0) standing.set(id, count);
  else standing.delete(id);
  return count;
}

function onCard(message: ChatMessage.Implementation): void {
  const [from, to] = [standing.get(message.id) ?? 0, countChanges(message)];
  try {
    if (from !== to && message.readableCard) floatChanges(message, message.readableCard, from, to);
  } catch (error) {
    // A damaged card floats nothing, and troubles nobody with a notification.
    console.error("Holmes |", message.uuid, error);
  }
}

/** Notes the hit points that a hand edit is about to replace, since other clients are sent only the new ones. */
export function noteHitPoints(actor: Actor.Implementation, changes: object, options: object): void {
  if (!actor.statistics || isByWriter(options) || !foundry.utils.hasProperty(changes, "system.hp.value")) return;
  foundry.utils.setProperty(options, `${BEFORE_OPTION}.${actor.id}`, actor.statistics.hp.value);
}

export function hitPointsBefore({ id }: Actor.Implementation, options: object): unknown {
  return valueAt(options, `${BEFORE_OPTION}.${id}`);
}

function onHandEdit(actor: Actor.Implementation, _changes: unknown, options: object): void {
  const before = hitPointsBefore(actor, options);
  if (typeof before !== "number" || !actor.statistics || !knowsHitPoints(actor)) return;
  float(actor, actor.statistics.hp.value - before);
}

export function floatDamage(): void {
  Hooks.once("setup", () => game.messages.forEach(countChanges));
  Hooks.on("createChatMessage", onCard);
  Hooks.on("updateChatMessage", onCard);
  Hooks.on("deleteChatMessage", ({ id }) => void standing.delete(id));
  Hooks.on("updateActor", onHandEdit);
}
