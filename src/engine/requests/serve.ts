import { enclosingTokenUuid } from "../../platform/index.ts";
import { refuse } from "../../rules/core/index.ts";
import type { Action } from "../action.ts";
import { explain } from "../messages.ts";
import { planCall } from "../planning/plan-action.ts";
import { planApply } from "../planning/plan-apply.ts";
import { mayWrite } from "../rights.ts";
import { BlockedUndo, planUndo } from "../undo/plan-undo.ts";
import { upkeep, UPKEEP } from "../upkeep/jobs.ts";
import { around, everywhere } from "../upkeep/watch-list.ts";
import type { WriterJob } from "../writer/queue.ts";
import { answerTo, isWithdrawn, type Plan } from "../writer/transaction.ts";
import { isRevision, type Request } from "./request.ts";

const actions = new Map<string, Action>();

/** Hands the engine the table of actions, which it may not import from the layer above. */
export function registerActions(known: Record<string, Action>): void {
  for (const [id, action] of Object.entries(known)) actions.set(id, action);
}

export function changesNothing(request: Request): boolean {
  return actions.get(request.action)?.changesNothing?.(request) ?? false;
}

export function staysHere(request: Request): boolean {
  return actions.get(request.action)?.staysHere ?? false;
}

export async function planAction(request: Request, asker: User.Implementation): Promise<Plan> {
  const action = actions.get(request.action) ?? refuse("HOLMES.Refusal.unknownAction", { action: request.action });
  return planCall(action, request, asker);
}

function cardOf({ options }: Request): ChatMessage.Implementation | undefined {
  return game.messages.get(String(options.card));
}

async function planAsked(request: Request, asker: User.Implementation): Promise<Plan> {
  if (!isRevision(request.action)) return planAction(request, asker);
  const message = cardOf(request) ?? refuse("HOLMES.Refusal.noCard");
  return request.action === "undo"
    ? planUndo(message, asker, request.options.later, actions)
    : planApply(message, asker);
}

/** Plans the answer to a request. A refusal is a plan too: it writes nothing, and tells the asker why. */
async function planRequest(request: Request, asker: User.Implementation): Promise<Plan> {
  const answer = { request: request.id, asker: asker.id };
  try {
    if (isWithdrawn(answer)) refuse("HOLMES.Refusal.cancelled");
    const plan = await planAsked(request, asker);
    if (!plan.writes.every((write) => mayWrite(game.user, write))) refuse("HOLMES.Refusal.noReferee");
    const card = isRevision(request.action) ? String(request.options.card) : plan.cards[0]?.id;
    return { ...plan, answer: { ...answer, card } };
  } catch (error) {
    const later = error instanceof BlockedUndo ? error.later : undefined;
    return { writes: [], cards: [], answer: { ...answer, refusal: explain(error), later } };
  }
}

/** Returns the upkeep that a request's writes may have brought due. Undoing upkeep must not at once bring it back. */
function upkeepAfter(request: Request, { writes, answer }: Plan): WriterJob | null {
  if (!game.user.isGM || writes.length === 0) return null;
  if (request.action === "undo" && cardOf(request)?.card?.action === UPKEEP) return null;
  const touched = writes.map(({ uuid }) => enclosingTokenUuid(uuid) ?? uuid);
  // The clock, or joining a fight, can bring something due for one who had nothing timed.
  const scope = writes.some(({ type }) => ["time", "combat", "combatant"].includes(type))
    ? everywhere
    : around([...request.actors, ...request.targets, ...touched]);
  return upkeep(scope, answer?.card);
}

/**
 * The ids of the requests that this client has heard and has not seen answered. Only the latest answers are stored, and
 * a referee who stands by may look for one long after it has gone.
 */
const unanswered = new Set<string>();

export function noteAnswers(): void {
  for (const id of unanswered) if (answerTo(id)) unanswered.delete(id);
}

/** Returns the writer's job for a request: to answer it once, and then to run the upkeep that follows. */
export function serve(request: Request, asker: User.Implementation, askedAt: number = game.time.serverTime): WriterJob {
  let following: WriterJob | null = null;
  unanswered.add(request.id);
  noteAnswers();
  return async () => {
    if (!unanswered.has(request.id) || game.messages.has(request.id)) return following ? following() : null;
    const plan = await planRequest(request, asker);
    following = upkeepAfter(request, plan);
    return { ...plan, askedAt };
  };
}
