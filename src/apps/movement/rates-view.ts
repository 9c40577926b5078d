import { formatNumber, localize } from "../../platform/index.ts";
import { statusName } from "../../rules/combat/conditions.ts";
import { say, type Creature, type Text } from "../../rules/core/index.ts";
import type { Ruleset } from "../../rules/house-rules/ruleset.ts";
import { attackPenaltyAt } from "../../rules/movement/load.ts";
import { loadStepName, type LoadStep } from "../../rules/movement/ranges.ts";
import { movementRatesOf, statusHalvingSpeed, type MovementRates } from "../../rules/movement/rates.ts";
import { signed } from "../format.ts";

const UNITS = [
  ["exploring", "feetATurn"],
  ["normal", "feetATurn"],
  ["combat", "feetARound"],
  ["running", "feetATurn"],
  ["town", "feetATurn"],
  ["wilderness", "yardsATurn"],
  ["journey", "milesADay"],
] as const;

interface RateView {
  id: string;
  label: string;
  value: string;
  unit: string;
}

/** Formats a rate to one decimal place, so that 7.5 feet keeps its half. */
export function formatRate(value: number): string {
  return formatNumber(Math.round(value * 10) / 10);
}

function runningNote({ mayRun, doubleTimeTurns, sprint }: MovementRates): Text[] {
  if (!mayRun) return [say("HOLMES.Rate.cannotRun")];
  if (doubleTimeTurns === null || sprint === null) return [];
  const key = doubleTimeTurns === 1 ? "HOLMES.Rate.runsOneTurn" : "HOLMES.Rate.runsTurns";
  return [say(key, { turns: doubleTimeTurns, feet: formatRate(sprint) })];
}

function otherModes(creature: Creature, rules: Ruleset): Text[] {
  return (["fly", "swim", "rise"] as const).flatMap((mode) => {
    const { normal, combat } = movementRatesOf(creature, rules, mode);
    return normal > 0 ? say(`HOLMES.Rate.${mode}`, { normal: formatRate(normal), combat: formatRate(combat) }) : [];
  });
}

/** Returns the one rate that matters now: a round's in a fight, and otherwise the exploring rate. */
export function paceText(creature: Creature, rules: Ruleset, isFighting: boolean): Text {
  const rates = movementRatesOf(creature, rules);
  if (rates.normal === 0) return say("HOLMES.Rate.cannotWalk");
  const rate = isFighting ? "combat" : "exploring";
  return say(`HOLMES.Load.${rate}`, { feet: formatRate(rates[rate]) });
}

/** Returns every rate that the rules in play give a creature, with notes on what limits them. */
export function viewRates(creature: Creature, burden: LoadStep, rules: Ruleset): { rates: RateView[]; notes: Text[] } {
  const rates = movementRatesOf(creature, rules);
  if (rates.normal === 0) return { rates: [], notes: [say("HOLMES.Rate.cannotMove")] };
  const halved = statusHalvingSpeed(creature, rules);
  const penalty = attackPenaltyAt(burden, rules);
  return {
    rates: UNITS.flatMap(([id, unit]) => {
      const value = rates[id];
      if (value === null) return [];
      const label = localize(`HOLMES.Rate.${id}`);
      return { id, label, value: value ? formatRate(value) : "—", unit: localize(`HOLMES.Rate.${unit}`) };
    }),
    notes: [
      ...(rates.step === burden ? [] : [say("HOLMES.Rate.tired", { step: loadStepName(rates.step) })]),
      ...(halved ? [say("HOLMES.Rate.halved", { status: statusName(halved) })] : []),
      ...(penalty ? [say("HOLMES.Load.attack", { penalty: signed(penalty) })] : []),
      ...runningNote(rates),
      ...(rates.mayJourney ? [] : [say("HOLMES.Rate.cannotJourney")]),
      ...otherModes(creature, rules),
      ...(rates.town === null ? [] : [say("HOLMES.Rate.poorLight")]),
    ],
  };
}
