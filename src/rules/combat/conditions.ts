import {
  addCondition,
  endCondition,
  endingAfter,
  fightOf,
  objectIf,
  oncePerActor,
  ref,
  Refusal,
  say,
} from "../core/index.ts";
import type { Change, ConditionTerms, Creature, GameState, Ref, Result, Side, StatusId, Text } from "../core/index.ts";
import type { RuleId } from "../house-rules/catalogue.ts";
import type { Ruleset } from "../house-rules/ruleset.ts";
import { conditionsLending } from "../powers/in-use.ts";

/** The house rule behind each status. With its rule off, a status is only an icon, unless a power put it on. */
const GOVERNED_BY: Partial<Record<StatusId, RuleId>> = {
  prone: "prone",
  blinded: "throw-sand",
  pinned: "wrestling",
  yielded: "wrestling",
  "close-quarters": "close-quarters",
  limping: "caltrops",
  wary: "caltrops",
};

export const HELPLESS: readonly StatusId[] = ["dead", "unconscious", "asleep", "paralysed", "petrified"];
export const GIVEN_UP: readonly StatusId[] = ["yielded", "fleeing"];
const UNABLE_TO_FIGHT: readonly StatusId[] = [...HELPLESS, ...GIVEN_UP, "surprised", "swallowed", "pinned", "prone"];

/** Whether a creature has a status, and that status has an effect under the rules in play. */
export function suffers(creature: Creature, status: StatusId, rules: Ruleset): boolean {
  const rule = GOVERNED_BY[status];
  if (!creature.statuses.has(status)) return false;
  return !rule || rules.on(rule) || creature.conditions.some((had) => had.status === status && had.fromPower);
}

export function isDead({ statuses }: Creature): boolean {
  return statuses.has("dead");
}

/** Returns the status, if any, that leaves a creature helpless. Death is one. */
export function helplessness(creature: Creature): StatusId | undefined {
  return HELPLESS.find((status) => creature.statuses.has(status));
}

/** Returns the status, if any, that keeps a creature from acting. */
export function incapacity(
  creature: Creature,
  rules: Ruleset,
  despite: readonly StatusId[] = [],
): StatusId | undefined {
  return UNABLE_TO_FIGHT.find((status) => !despite.includes(status) && suffers(creature, status, rules));
}

export function statusName(status: StatusId): Text {
  return say(`HOLMES.Status.${status}`);
}

/** Returns a status as it reads after "is" or "while". */
export function statusPhrase(status: StatusId): Text {
  return say(`HOLMES.Being.${status}`);
}

function unableText(who: Ref | Ref[], status: StatusId): Text {
  const way = status === "prone" || status === "pinned" || status === "dead" ? status : "other";
  return say("HOLMES.Objection.unable", { who, status: statusPhrase(status), remedy: say(`HOLMES.Remedy.${way}`) });
}

export function objectToStatus(creature: Creature, status: StatusId | undefined): Partial<Result> {
  return status ? { objections: [unableText(ref(creature), status)] } : {};
}

/** Objects to a dead or helpless creature doing anything at all, in a fight or out of one. */
export function notHelpless(creature: Creature): Partial<Result> {
  return objectToStatus(creature, helplessness(creature));
}

/** Objects to striking or grappling a corpse, so that a target left on one wastes no round. */
export function notDead(target: Creature): Partial<Result> {
  return objectIf(isDead(target), "HOLMES.Objection.targetDead", { target: ref(target) });
}

/** Objects to waiting for the blow of a creature that is helpless. */
export function mightStrike(target: Creature): Partial<Result> {
  const status = helplessness(target);
  if (!status) return {};
  return objectIf(true, "HOLMES.Objection.targetHelpless", { target: ref(target), status: statusPhrase(status) });
}

/** Returns the members of a side who are alive to roll, or refuses if there are none. */
export function livingAmong(side: Side): Side {
  const [first, ...rest] = side.filter((creature) => !isDead(creature));
  if (!first) throw new Refusal(unableText(side.map(ref), "dead"));
  return [first, ...rest];
}

/** Adds a condition for so many rounds, or with `null` until it is taken off. */
export function addLastingCondition(
  who: Creature,
  status: StatusId,
  rounds: number | null,
  state: GameState,
  terms: ConditionTerms = {},
): Change {
  if (rounds === null) return addCondition(who, status, terms);
  const ends = endingAfter(state, who.uuid, rounds);
  return { type: "addCondition", who: ref(who), status, terms: { ...terms, ends }, rounds };
}

/** Returns the terms that end a condition with the fight that any of these creatures is in. */
export function untilFightEnds(parties: readonly Creature[], state: GameState): ConditionTerms {
  const [fight] = parties.flatMap(({ uuid }) => fightOf(state, uuid) ?? []);
  return fight ? { fight: fight.uuid } : {};
}

/** Ends the invisibility or refuge that a power gave to a result's aggressors. The engine adds this to every outcome. */
export function endInvisibility({ aggressors = [] }: Partial<Result>): Change[] {
  return oncePerActor(aggressors).flatMap((attacker) =>
    attacker.conditions
      .filter(({ status, fromPower }) => status === "invisible" && fromPower)
      .concat(conditionsLending(attacker, "refuge"))
      .map(({ status, id }) => endCondition(attacker, status, id)),
  );
}
