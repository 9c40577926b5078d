import { actorAt } from "../../platform/index.ts";
import { outcome } from "../../rules/core/index.ts";
import type { Creature, GameState, Outcome, Ref, Result, Text } from "../../rules/core/index.ts";
import type { Audience } from "../../rules/steps/step.ts";
import { nextUpkeep } from "../../rules/steps/upkeep.ts";
import { EVERYONE } from "../cards.ts";
import { sceneryRemovals } from "../changes/zones.ts";
import { FoundryDice } from "../dice.ts";
import { amend } from "../planning/card-writes.ts";
import { planOutcome } from "../planning/plan-outcome.ts";
import { snapshotGame } from "../snapshots/game-state.ts";
import { regionAt, suspendedZone } from "../snapshots/zones.ts";
import type { WriterJob } from "../writer/queue.ts";
import type { Plan } from "../writer/transaction.ts";
import type { Scope } from "./watch-list.ts";

/** The `action` of the cards that nobody asked for. */
export const UPKEEP = "upkeep";

function planUnasked(
  due: Outcome,
  by: Ref | undefined,
  audience: Audience,
  state: GameState,
  dice: FoundryDice,
): Promise<Plan> {
  const occasion = { id: foundry.utils.randomID(), action: UPKEEP, asker: game.user, by, audience, withhold: false };
  return planOutcome(due, occasion, state, dice);
}

/**
 * Returns the job that does whatever has come due. What the card `cause` brought about goes on it, to be undone with
 * it. A waiting step has a card of its own, which is then the cause of all that follows.
 */
export function upkeep(scope: Scope, cause?: string): WriterJob {
  let latest = cause;
  return async () => {
    if (scope().length === 0) return null;
    const dice = new FoundryDice();
    const state = snapshotGame(dice);
    const uuids = scope();
    const holders = uuids.flatMap((uuid) => state.holder(uuid) ?? []);
    const zones = uuids.flatMap((uuid) => state.zone(uuid) ?? suspendedZone(regionAt(uuid)) ?? []);
    const doors = uuids.flatMap((uuid) => state.door(uuid) ?? []);
    const due = await nextUpkeep(holders, state, zones, doors);
    if (!due) return null;
    const plan = await planUnasked(due, due.owner, due.step?.origin?.audience ?? EVERYONE, state, dice);

    const message = latest ? game.messages.get(latest) : undefined;
    const card = message?.card;
    if (!message || !card || card.state === "undone") return plan;
    if (due.step && plan.cards[0]) {
      latest = plan.cards[0].id;
      return plan;
    }
    return {
      writes: [...plan.writes, amend(message, card.record, plan.cards[0]?.record ?? due, plan.writes)],
      cards: [],
    };
  };
}

type FollowUpRule = (creature: Creature, state: GameState) => Partial<Result> | Promise<Partial<Result>>;

/** Returns the job that applies a rule to one creature whose figures were changed by hand. */
export function followUp(actor: Actor.Implementation, title: Text, rule: FollowUpRule): WriterJob {
  const uuid = (actor.token ?? actor).uuid;
  return async () => {
    const dice = new FoundryDice();
    const state = snapshotGame(dice);
    const creature = actorAt(uuid) && state.find(uuid);
    if (!creature) return null;
    const due = outcome(title, await rule(creature, state));
    return due.changes.length > 0 ? planUnasked(due, creature, EVERYONE, state, dice) : null;
  };
}

/** Returns the job that clears away the name, light and walls of a lasting area whose region was deleted by hand. */
export function clearScenery(region: RegionDocument.Implementation): WriterJob {
  return () => {
    const writes = sceneryRemovals(region);
    return Promise.resolve(writes.length > 0 ? { writes, cards: [] } : null);
  };
}
