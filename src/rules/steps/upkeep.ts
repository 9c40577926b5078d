import { hasEnded, oncePerActor, outcome, say } from "../core/index.ts";
import type { Creature, GameState, Holder, Outcome } from "../core/index.ts";
import type { Door } from "../doors/door.ts";
import { tendHold } from "../doors/holds.ts";
import { keepTogether } from "../powers/clinging.ts";
import { fitToken } from "../powers/token-upkeep.ts";
import { dismissThoseDue, freeTheUnbound } from "../summoning/summons.ts";
import { runTimers } from "../timers.ts";
import { mapInSequence } from "../utils.ts";
import { isNewRoundIn, strikeOccupants } from "../zones/entering.ts";
import { endZone, type Zone } from "../zones/zone.ts";
import { advanceStep, isOverQuietly } from "./choices.ts";
import type { Step } from "./step.ts";

/**
 * Returns the next thing that is due among these holders, lasting areas and held doors, to be carried out before asking
 * again: first the summoned who vanish, then all that the timers have to do, then what tokens need, and then one area
 * or one waiting step at a time.
 */
export async function nextUpkeep(
  holders: readonly Holder[],
  state: GameState,
  zones: readonly Zone[] = [],
  doors: readonly Door[] = [],
): Promise<(Outcome & { owner?: Creature; step?: Step }) | null> {
  const title = say("HOLMES.Title.timePasses");
  const creatures = holders.flatMap(({ uuid }) => state.find(uuid) ?? []);
  const vanished = outcome(title, dismissThoseDue(creatures, state));
  if (vanished.changes.length > 0) return vanished;
  const results = await mapInSequence(oncePerActor(holders), (holder) => runTimers(holder, state));
  const ended = zones.filter((zone) => zone.ends && hasEnded(state, zone.ends));
  const tended = doors.map((door) => tendHold(door, state));
  const passed = outcome(title, { changes: ended.map(endZone) }, ...tended, ...results.flat());
  if (passed.changes.length > 0) return passed;
  const freed = outcome(title, freeTheUnbound(creatures, state));
  if (freed.changes.length > 0) return freed;
  const fitted = outcome(title, ...creatures.map((creature) => fitToken(creature, state)));
  if (fitted.changes.length > 0) return fitted;
  for (const victim of creatures) {
    const followed = outcome(title, keepTogether(victim, state));
    if (followed.changes.length > 0) return followed;
  }
  // Areas strike one at a time, so that none strikes a creature that another has just killed.
  const striking = zones.find((zone) => isNewRoundIn(zone, state));
  if (striking) return strikeOccupants(striking, state);
  // Steps that end quietly go first, so that whatever is due after a step's card has come of that card.
  const waiting = creatures.flatMap((owner) => owner.steps.map((step) => ({ owner, step })));
  const quiet = waiting.find(({ owner, step }) => isOverQuietly(owner, step, state));
  for (const { owner, step } of quiet ? [quiet] : waiting) {
    const due = await advanceStep(owner, step, state);
    if (due) return { ...due, owner, step };
  }
  return null;
}
