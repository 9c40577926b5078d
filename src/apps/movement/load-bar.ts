import { localizeText } from "../../engine/messages.ts";
import { formatNumber, localize } from "../../platform/index.ts";
import { fightOf, say, type GameState, type Holder, type Text } from "../../rules/core/index.ts";
import type { Ruleset } from "../../rules/house-rules/ruleset.ts";
import { isCreature, loadOf, type Load } from "../../rules/movement/load.ts";
import { armorLoadStep, carriedByMagic, loadStepName, strengthAllowance } from "../../rules/movement/ranges.ts";
import { signed } from "../format.ts";
import { paceText, viewRates } from "./rates-view.ts";

/** Lays out the bar, or returns `null` if no range has a limit. An endless last range is as long as the rest. */
function viewBar({ total, ranges }: Load): object | null {
  const limits = ranges.map(({ upTo }) => upTo).filter(Number.isFinite);
  const last = limits.at(-1);
  if (last === undefined) return null;
  const end = Math.max(1, limits.length === ranges.length ? last : 2 * last);
  const share = (coins: number): string => Math.min(100, (100 * coins) / end).toFixed(1);
  return {
    now: Math.min(total, end),
    end,
    fill: share(total),
    marks: limits.map((upTo, index) => ({
      at: share(upTo),
      text: formatNumber(upTo),
      hint: localizeText(
        say("HOLMES.Load.beyond", { coins: upTo, step: loadStepName(ranges[index + 1]?.step ?? "overloaded") }),
      ),
    })),
  };
}

function nextThreshold({ total, ranges, step }: Load): Text | null {
  const index = ranges.findIndex((range) => range.step === step);
  const upTo = ranges.at(index)?.upTo ?? Infinity;
  if (!Number.isFinite(upTo)) return null;
  if (total > upTo) return say("HOLMES.Load.over", { coins: total - upTo });
  const next = ranges[index + 1];
  const coins = upTo - total;
  return next
    ? say("HOLMES.Load.untilStep", { coins, step: loadStepName(next.step) })
    : say("HOLMES.Load.room", { coins });
}

function explanations(holder: Holder, { step }: Load, rules: Ruleset): Text[] {
  if (!isCreature(holder)) return [];
  const strength = strengthAllowance(holder, rules);
  const carried = carriedByMagic(holder);
  return [
    ...(rules.on("encumbrance") ? [] : [say("HOLMES.Load.treasureOnly")]),
    ...(step !== "unencumbered" && step === armorLoadStep(holder, rules) ? [say("HOLMES.Load.byArmor")] : []),
    ...(strength ? [say("HOLMES.Load.strength", { coins: signed(strength) })] : []),
    ...(carried ? [say("HOLMES.Load.byMagic", { coins: signed(carried) })] : []),
  ];
}

/** Returns what `movement/load-bar.hbs` draws: the load and one rate, over a fold that has the rest. */
export function viewLoad(holder: Holder, state: GameState, isOpen: boolean): object {
  const { rules } = state;
  const load = loadOf(holder, rules);
  const next = nextThreshold(load);
  const isOver = load.step === "overloaded";
  const rates = isCreature(holder) ? viewRates(holder, load.step, rules) : { rates: [], notes: [] };
  return {
    isOpen,
    foldLabel: localize(isCreature(holder) ? "HOLMES.Load.foldRates" : "HOLMES.Load.fold"),
    pace: isCreature(holder) && localizeText(paceText(holder, rules, fightOf(state, holder.uuid) !== undefined)),
    total: localizeText(say("HOLMES.Load.total", { coins: load.total })),
    step: isCreature(holder) || isOver ? localizeText(loadStepName(load.step)) : "",
    isOver,
    next: next && localizeText(next),
    bar: viewBar(load),
    lines: load.lines.map(({ label, value }) => ({ label: localizeText(label), value: formatNumber(value) })),
    rates: rates.rates,
    notes: [...explanations(holder, load, rules), ...rates.notes].map((note) => localizeText(note)),
  };
}
