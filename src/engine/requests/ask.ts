import { isWorldNewer } from "../../data/format.ts";
import { say, type Text } from "../../rules/core/index.ts";
import { postCards } from "../cards.ts";
import { explain, localizeRefusal, warn } from "../messages.ts";
import { askWriter, type Reply } from "./pending.ts";
import { withProgress } from "./progress.ts";
import type { Request } from "./request.ts";
import { changesNothing, planAction, staysHere } from "./serve.ts";

/** What came of asking for an action. */
export interface Receipt {
  /** Whether the action was carried out. */
  done: boolean;
  /** The action's chat message, or `null` if it made none. */
  card: ChatMessage.Implementation | null;
  /** Why the action was refused, as the user was told, or `null`. */
  refusal: string | null;
  /** For an undo that was refused because of later cards, the cards that would have to be undone with it. */
  later?: ChatMessage.Implementation[];
}

export const CANCELLED: Receipt = Object.freeze({ done: false, card: null, refusal: null });

/** Warns the user of a refusal, and returns its receipt. */
export function refused(refusal: Text): Receipt {
  warn(refusal);
  return { done: false, card: null, refusal: localizeRefusal(refusal) };
}

async function rollHere(request: Request): Promise<Reply> {
  try {
    await postCards((await planAction(request, game.user)).cards);
    return { card: request.id };
  } catch (error) {
    return { refusal: explain(error) };
  }
}

async function replyTo(request: Request): Promise<Reply> {
  if (changesNothing(request)) return rollHere(request);
  if (!staysHere(request)) return askWriter(request);
  return game.user.isGM ? withProgress(request.id, askWriter(request)) : { refusal: say("HOLMES.Refusal.refereeOnly") };
}

/** Makes a plain roll on this client, sends any other request to the writer, and waits for the answer. */
export async function ask(request: Request): Promise<Receipt> {
  if (isWorldNewer()) return refused(say("HOLMES.Upgrade.newer"));
  // holmes.preAction fires on the asker's client. A listener may change the request, or return false to cancel it.
  if (!Hooks.call("holmes.preAction", request)) return CANCELLED;
  const { card, refusal, later } = await replyTo(request);
  const receipt = refusal
    ? { ...refused(refusal), ...(later && { later: later.flatMap((id) => game.messages.get(id) ?? []) }) }
    : { done: true, card: game.messages.get(card ?? "") ?? null, refusal: null };
  // holmes.action fires on the asker's client, once the request is carried out or refused.
  Hooks.callAll("holmes.action", request, receipt);
  return receipt;
}
