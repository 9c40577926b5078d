import { endStep, note, outcome, ref, say } from "../core/index.ts";
import type { Creature, GameState, Outcome, Ref, Result, Text } from "../core/index.ts";
import { kindOfStep } from "./kinds/index.ts";
import type { Step } from "./step.ts";

/** One answer to a waiting step, drawn as a button. */
export interface StepChoice {
  id: string;
  label: Text;
  /** The creature whose owner may choose this. `helpers` is anyone who brings a creature. The referee always may. */
  by: Ref | "helpers" | "referee";
  odds?: { chance: number | null; against: readonly Ref[]; costs?: Partial<Result> };
  take(helpers: readonly Creature[]): Outcome | Promise<Outcome>;
}

/** Returns the line that says what a step is waiting for. */
export function describeStep(owner: Creature, step: Step, state: GameState): Text {
  const own = kindOfStep(step).describe?.(owner, step, state);
  return own ?? say(`HOLMES.Step.${step.kind}.waiting`, { who: [ref(owner)], other: step.other });
}

function dropStep(owner: Creature, step: Step): Outcome {
  const dropped = note(`HOLMES.Step.${step.kind}.dropped`, { who: ref(owner), other: step.other });
  const parts = kindOfStep(step).endsQuietly ? [] : [dropped];
  return outcome(say(`HOLMES.Step.${step.kind}.name`), { parts, changes: [endStep(owner, step)] });
}

/** Returns the choice of ending a step unanswered, which every step has. */
function dismissal(owner: Creature, step: Step, state: GameState): StepChoice {
  const kind = kindOfStep(step);
  return {
    id: "dismiss",
    label: say("HOLMES.Choice.dismiss"),
    by: kind.dismissedBy === "owner" ? owner : "referee",
    take: () => dropStep(owner, step),
    ...kind.dismissal?.(owner, step, state),
  };
}

export function choicesFor(owner: Creature, step: Step, state: GameState): StepChoice[] {
  const other = state.find(step.other.uuid);
  return [...(other ? kindOfStep(step).choices(owner, other, step, state) : []), dismissal(owner, step, state)];
}

function isOver(owner: Creature, step: Step, state: GameState): boolean {
  const kind = kindOfStep(step);
  const rule = kind.rule(step);
  return (rule !== null && !state.rules.on(rule)) || kind.isOver(owner, step, state);
}

/** Whether a step is over, and needs no card to say so. */
export function isOverQuietly(owner: Creature, step: Step, state: GameState): boolean {
  return kindOfStep(step).endsQuietly && isOver(owner, step, state);
}

/** Returns what a step does now with nobody answering, if anything. */
export function advanceStep(owner: Creature, step: Step, state: GameState): Outcome | Promise<Outcome> | null {
  if (isOver(owner, step, state)) return dismissal(owner, step, state).take([]);
  return kindOfStep(step).advance?.(owner, step, state) ?? null;
}
