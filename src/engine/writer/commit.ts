import { isAtLeast14, sendBatch, type DatabaseOperation } from "../../platform/index.ts";
import { say, type Text } from "../../rules/core/index.ts";
import { discardCards, needsWritesFirst, postCards, postingOf } from "../cards.ts";
import { explain, warn } from "../messages.ts";
import { takesFingerprints } from "../undo/fingerprints.ts";
import { reversed } from "../writes/index.ts";
import { applyWave, firstOrphan, hasOwnCall, isMade, operationsOf, stampOf } from "./apply-write.ts";
import { byWriter, isOnlyRefereeClient, isWriter, sendHeartbeat } from "./lease.ts";
import {
  close,
  closedTransactions,
  isWithdrawn,
  record,
  transactionChanges,
  transactionOf,
  trustedKeepers,
} from "./transaction.ts";
import type { Plan, Transaction } from "./transaction.ts";
import { wavesLeft, wavesOf, type Wave } from "./waves.ts";

/** A request older than this may have been cancelled while this tab slept. */
const FRESH_MS = 1000;
/** A writer that has been silent for longer than this may have been taken over from. */
const LONGEST_SILENCE_MS = 6000;

let waitBeforeWriting: ((plan: Plan) => Promise<void>) | undefined;
let lastSpoke = 0;

/**
 * Sets what to wait for between storing a plan and writing it, such as 3D dice. `wait` must end soon, and never throw.
 */
export function beforeWriting(wait: (plan: Plan) => Promise<void>): void {
  waitBeforeWriting = wait;
}

export function waitsForDice({ cards }: Plan): boolean {
  return waitBeforeWriting !== undefined && cards.some(({ rolls }) => rolls.length > 0);
}

/**
 * Whether this client is still the writer. A tab that wakes from a freeze asks the server, as it has missed the news.
 */
async function isStillWriter(): Promise<boolean> {
  while (game.user.isGM && isWriter() && Date.now() - lastSpoke > LONGEST_SILENCE_MS) {
    lastSpoke = Date.now();
    await sendHeartbeat();
  }
  return isWriter();
}

/** Takes back what was written of an action that is not to be finished, and deletes its cards. */
async function rollBack(
  keeper: User.Implementation,
  transaction: Transaction,
  made: Wave,
  refusal: Text,
): Promise<false> {
  const { answer, after, cards } = transaction;
  if (!answer) warn(refusal);
  const undoing: Transaction = {
    id: foundry.utils.randomID(),
    after,
    retreat: true,
    writes: reversed(made.map(({ write }) => write)),
    cards: [],
    discard: cards.map(({ id }) => id),
    answer: answer && { request: answer.request, asker: answer.asker, refusal },
  };
  await record(keeper, undoing);
  await finish(keeper, undoing);
  return false;
}

/** Returns the writes that have been made, given that this many whole waves are known to have been. */
function madeOf(transaction: Transaction, knownWaves: number): Wave {
  const [waves, stamp] = [wavesOf(transaction.writes), stampOf(game.user, transaction.id)];
  return [...waves.slice(0, knownWaves).flat(), ...(waves[knownWaves] ?? []).filter((each) => isMade(each, stamp))];
}

/** Waits for every call before it throws, so that a rollback knows all that was written. */
async function together(calls: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(calls)) if (result.status === "rejected") throw result.reason;
}

/** Deletes the documents that a deposed writer's slow write made after the next writer had rolled their import back. */
async function abandon(keeper: User.Implementation, { id, writes, cards }: Transaction): Promise<false> {
  const isRolledBack = transactionOf(keeper)?.id !== id && cards.some((card) => !game.messages.has(card.id));
  const strays = isRolledBack ? writes.filter((write) => write.type === "document" && write.add) : [];
  for (const wave of wavesOf(reversed(strays))) await applyWave(wave, stampOf(game.user, id));
  return false;
}

/** Carries out a stored transaction from wherever it stands. A deposed writer stops, and the next writer finishes. */
async function finish(keeper: User.Implementation, transaction: Transaction): Promise<boolean> {
  const { writes, cards, retreat: isRollback = false, discard = [] } = transaction;
  const stamp = stampOf(game.user, transaction.id);
  // In a rollback each write goes alone, so that a write that cannot be made holds back no other.
  const waves = isRollback ? writes.map((write, index) => [{ write, index }]) : wavesLeft(writes);
  if (waves.length === 0 || cards.some(needsWritesFirst)) waves.push([]);
  for (const [index, wave] of waves.entries()) {
    if (!(await isStillWriter())) return abandon(keeper, transaction);
    try {
      const isLast = index === waves.length - 1;
      await together([applyWave(wave, stamp), ...(isLast ? [postCards(cards), discardCards(discard)] : [])]);
    } catch (error) {
      if (!isRollback && isWriter()) return rollBack(keeper, transaction, madeOf(transaction, index), explain(error));
    }
  }
  if (!(await isStillWriter())) return abandon(keeper, transaction);
  await close(keeper, transaction.answer);
  return !isRollback;
}

/** Takes up a transaction that may be partly written. If its asker has cancelled it, it is rolled back. */
function resume(keeper: User.Implementation, transaction: Transaction): Promise<boolean> {
  if (transaction.retreat || !isWithdrawn(transaction.answer)) return finish(keeper, transaction);
  const [waves, stamp] = [wavesLeft(transaction.writes), stampOf(game.user, transaction.id)];
  const unfinished = waves.findIndex((wave) => !wave.every((each) => isMade(each, stamp)));
  const made = madeOf(transaction, unfinished < 0 ? waves.length : unfinished);
  return rollBack(keeper, transaction, made, say("HOLMES.Refusal.cancelled"));
}

/**
 * Sends the transaction, the writes and the cards as one batch, and resolves to whether the transaction arrived. A
 * batch is not fully atomic (foundryvtt/foundryvtt#14174), so the transaction leads it and the rest is checked as after
 * any interruption. Storing the transaction first is also how a writer learns of a cancellation or a taking over, so a
 * batch is sent only when neither is likely.
 */
async function sendAtOnce(transaction: Transaction): Promise<boolean> {
  const isFresh = game.time.serverTime - (transaction.askedAt ?? 0) < FRESH_MS;
  if (!isAtLeast14() || !isFresh || !isOnlyRefereeClient() || waitsForDice(transaction)) return false;
  const [wave = [], ...more] = wavesOf(transaction.writes);
  if (more.length > 0 || transaction.writes.some(hasOwnCall) || firstOrphan(wave)) return false;
  if (transaction.writes.some(takesFingerprints)) return false;
  const updates = [{ ...transactionChanges(transaction), _id: game.user.id }];
  const recording: DatabaseOperation = { action: "update", documentName: "User", parent: null, updates };
  const operations = [
    recording,
    ...operationsOf(wave, stampOf(game.user, transaction.id)),
    ...postingOf(transaction.cards),
  ];
  // What made a batch fail is found and named when its writes are sent one by one.
  await Promise.allSettled([sendBatch(operations, byWriter())]);
  return transactionOf(game.user)?.id === transaction.id;
}

/**
 * Stores a plan and then writes it, as Foundry has no transactions of its own. Resolves to whether it was carried out.
 */
export async function commit(plan: Plan, after: number): Promise<boolean> {
  if (!isWriter()) return false;
  const transaction = { ...plan, id: foundry.utils.randomID(), after };
  lastSpoke = Date.now();
  if (plan.writes.length + plan.cards.length === 0) return finish(game.user, transaction);
  if (await sendAtOnce(transaction)) return isWriter() && resume(game.user, transaction);
  await record(game.user, transaction);
  if (!isWriter()) return false;
  if (isWithdrawn(transaction.answer)) return rollBack(game.user, transaction, [], say("HOLMES.Refusal.cancelled"));
  await waitBeforeWriting?.(plan);
  return finish(game.user, transaction);
}

export function hasUnfinished(): boolean {
  return trustedKeepers().some((user) => transactionOf(user));
}

/** Finishes the transactions that an earlier writer left open. */
export async function finishInterrupted(): Promise<void> {
  for (const keeper of trustedKeepers()) {
    const transaction = transactionOf(keeper);
    if (!transaction || !isWriter()) continue;
    if (transaction.after === closedTransactions()) await resume(keeper, transaction);
    else await record(keeper, null);
  }
}
