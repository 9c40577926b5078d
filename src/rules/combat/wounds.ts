import {
  addCondition,
  combine,
  endCondition,
  fightOf,
  note,
  objectIf,
  oncePerActor,
  outcome,
  ref,
  refuse,
  say,
  TURN_SECONDS,
} from "../core/index.ts";
import type { Change, Creature, GameState, Outcome, Result } from "../core/index.ts";
import { die, throwDice } from "../dice/index.ts";
import { incapacityAt, takeRest } from "../expedition/exertion.ts";
import { loseLevels } from "../powers/drain.ts";
import { addLastingCondition, isDead, statusPhrase } from "./conditions.ts";
import { afterChange } from "./foresee.ts";
import { suggestMorale } from "./morale.ts";
import { useTurn } from "./turn.ts";

/** Kills a creature at 0 hit points, or knocks it out once nonlethal damage reaches the hit points left. */
export async function checkVitals(creature: Creature, state: GameState): Promise<Partial<Result>> {
  const { hp, statuses } = creature;
  if (statuses.has("dead")) return {};
  if (hp.value <= 0) return { changes: [addCondition(creature, "dead", { diedAt: state.time })] };
  if (!state.rules.on("knocked-out") || hp.nonlethal < hp.value || statuses.has("unconscious")) return {};
  const thrown = await throwDice(state.dice, creature, die(6));
  return {
    parts: [{ type: "roll", label: say("HOLMES.Roll.knockedOut"), thrown }],
    changes: [addLastingCondition(creature, "unconscious", thrown.total, state)],
  };
}

/** Follows up hit points that were typed in: above 0 they revive the dead, and a death tests morale like any other. */
export async function afterHandEdit(creature: Creature, state: GameState): Promise<Partial<Result>> {
  if (!isDead(creature) || creature.hp.value <= 0) {
    const slain = !isDead(creature) && creature.hp.value <= 0 ? [creature] : [];
    return combine(await checkVitals(creature, state), { changes: suggestMorale(slain, state) });
  }
  const statuses = new Set([...creature.statuses].filter((status) => status !== "dead"));
  return combine({ changes: [endCondition(creature, "dead")] }, await checkVitals({ ...creature, statuses }, state));
}

/**
 * Returns the deaths, knockouts and morale checks that some changes cause. Every action's changes pass through here.
 */
export async function aftermath(changes: readonly Change[], state: GameState): Promise<Result> {
  const hurt = new Map<string, Creature>();
  const results: Partial<Result>[] = [];
  const markedDead = new Set<string | undefined>();
  for (const change of changes) {
    if (change.type === "addCondition" && change.status === "dead") markedDead.add(state.find(change.who.uuid)?.actor);
    if (change.type !== "harm" && change.type !== "drain") continue;
    const found = state.find(change.who.uuid);
    if (!found) continue;
    // Harm is added up by actor, because two linked tokens share one set of hit points.
    const creature = hurt.get(found.actor) ?? found;
    const losses = change.type === "drain" && creature.hp.value > 0 ? loseLevels(creature, change.levels) : [];
    results.push({ changes: losses });
    hurt.set(creature.actor, [change, ...losses].reduce(afterChange, creature));
  }
  for (const creature of hurt.values()) {
    // Ruling: a wound wakes a sleeper whom it does not kill.
    const wakes = creature.statuses.has("asleep") && creature.hp.value > 0;
    const vitals = markedDead.has(creature.actor) ? {} : await checkVitals(creature, state);
    results.push(vitals, { changes: wakes ? [endCondition(creature, "asleep")] : [] });
    // Ruling: harm breaks a surrender that magic compelled.
    const truces = creature.conditions.filter(({ status, fromPower }) => status === "yielded" && fromPower);
    if (creature.hp.value > 0) results.push({ changes: truces.map(({ id }) => endCondition(creature, "yielded", id)) });
  }
  const slain = [...hurt.values()].filter(({ hp, statuses }) => hp.value <= 0 && !statuses.has("dead"));
  return combine(...results, { changes: suggestMorale(slain, state) });
}

/** Ruling: waking, or a turn's rest, clears nonlethal damage. */
export function clearNonlethalDamage(creature: Creature): Partial<Result> {
  return creature.hp.nonlethal > 0 ? { changes: [{ type: "recover", who: ref(creature) }] } : {};
}

/** Ruling: standing up, or picking up a dropped weapon, is the round's action. */
export function standUpOrRearm(creature: Creature, status: "prone" | "disarmed", state: GameState): Outcome {
  if (!creature.statuses.has(status)) {
    refuse("HOLMES.Refusal.notSo", { who: ref(creature), status: statusPhrase(status) });
  }
  return outcome(
    say(status === "prone" ? "HOLMES.Action.standUp.name" : "HOLMES.Action.pickUpWeapon.name"),
    useTurn(creature, state, { despite: ["prone"] }),
    { changes: [endCondition(creature, status)] },
  );
}

/** Applies a turn's rest to a party. The caller advances the clock. */
export function takeTurnsRest(party: readonly Creature[], state: GameState): Outcome {
  const rests = oncePerActor(party)
    .filter((creature) => !incapacityAt(creature, state.time + TURN_SECONDS))
    .map((creature) => ({ who: ref(creature), ...combine(clearNonlethalDamage(creature), takeRest(creature, state)) }))
    .filter(({ changes }) => changes.length > 0);
  if (rests.length === 0) refuse("HOLMES.Refusal.needsNoRest", { who: party.map(ref) });
  return outcome(
    say("HOLMES.Action.rest.name"),
    { parts: [note("HOLMES.Note.rested", { who: rests.map(({ who }) => who) })] },
    ...rests.map(({ who }) => objectIf(fightOf(state, who.uuid) !== undefined, "HOLMES.Objection.inFight", { who })),
    ...rests,
  );
}
