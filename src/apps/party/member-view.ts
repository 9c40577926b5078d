import { localizeText } from "../../engine/messages.ts";
import { actorAt, formatNumber, formatSeries, localize } from "../../platform/index.ts";
import { armorClass } from "../../rules/combat/armor-class.ts";
import { say, type Creature, type GameState } from "../../rules/core/index.ts";
import { formatDice } from "../../rules/dice/index.ts";
import { fatigueOf } from "../../rules/expedition/exertion.ts";
import { burnTurnsText, lightSecondsLeft } from "../../rules/light/flame.ts";
import { loadOf } from "../../rules/movement/load.ts";
import { loadStepName } from "../../rules/movement/ranges.ts";
import { movementRatesOf } from "../../rules/movement/rates.ts";
import { formatRate } from "../movement/rates-view.ts";
import { describeService } from "../shares/followers.ts";
import { viewConditions } from "../sheets/conditions.ts";

export interface PartyCell {
  value: string;
  details?: string;
  /** The look of a figure that leads the row: `vital`, or `hurt` for hit points at half or less. */
  weight?: "vital" | "hurt";
}

export function describeLight(seconds: number): string {
  if (seconds === 0) return localize("HOLMES.Party.noLight");
  return seconds === Infinity ? localize("HOLMES.Expedition.lasting") : localizeText(burnTurnsText(seconds));
}

function describeLevel({ classes, hitDice }: Creature): string {
  if (classes.length === 0) return localizeText(say("HOLMES.Party.hitDice", { dice: formatDice(hitDice) }));
  const each = classes.map(({ class: id, level }) =>
    localizeText(say("HOLMES.Party.standing", { class: say(`HOLMES.Class.${id}`), level })),
  );
  return formatSeries(each);
}

function cellsOf(member: Creature, state: GameState): PartyCell[] {
  const { value, max, nonlethal } = member.hp;
  const load = loadOf(member, state.rules);
  const light = lightSecondsLeft(member, state);
  return [
    {
      value: localizeText(say("HOLMES.Party.hitPoints", { value, max })),
      details: nonlethal > 0 ? localizeText(say("HOLMES.Party.bruised", { amount: nonlethal })) : "",
      weight: 2 * value <= max ? "hurt" : "vital",
    },
    { value: String(armorClass(member, state.rules).total), weight: "vital" },
    { value: formatNumber(load.total), details: localizeText(loadStepName(load.step)) },
    { value: formatRate(movementRatesOf(member, state.rules).exploring), details: localize("HOLMES.Rate.feetATurn") },
    { value: light > 0 ? describeLight(light) : "—" },
  ];
}

/** Whether this user sees a member's figures. A referee-run member's need Observer rights, as on its own sheet. */
export function showsFigures({ refereeRun, actor }: Creature): boolean {
  return !refereeRun || (actorAt(actor)?.testUserPermission(game.user, "OBSERVER") ?? false);
}

export function viewMemberFigures(member: Creature, state: GameState): object | null {
  if (!showsFigures(member)) return null;
  const steps = fatigueOf(member, state.rules);
  return {
    standing: describeLevel(member),
    service: describeService(member, state),
    conditions: [
      ...viewConditions(member, state),
      ...(steps > 1 ? [localizeText(say("HOLMES.Expedition.fatigue", { count: steps }))] : []),
    ],
    cells: cellsOf(member, state),
  };
}
