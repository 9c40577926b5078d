import { owns } from "../../platform/documents.ts";
import { statusName } from "../../rules/combat/conditions.ts";
import { say, type Text } from "../../rules/text.ts";
import type { Change } from "../../rules/world/outcome.ts";
import { ROUND_SECONDS, ROUNDS_PER_TURN } from "../../rules/world/world.ts";
import { isNews } from "../../table/cards.ts";
import { words } from "../../table/words.ts";

export function spanOf(rounds: number): Text {
  const turns = rounds / ROUNDS_PER_TURN;
  if (Number.isInteger(turns)) return say(turns === 1 ? "HOLMES.Span.turn" : "HOLMES.Span.turns", { count: turns });
  return say(rounds === 1 ? "HOLMES.Span.round" : "HOLMES.Span.rounds", { count: rounds });
}

function describe(change: Change): Text | null {
  switch (change.type) {
    case "harm":
      return say(change.nonlethal ? "HOLMES.Change.bruised" : "HOLMES.Change.harmed", {
        who: change.who,
        amount: change.amount,
      });
    case "drain":
      return say(change.levels === 1 ? "HOLMES.Change.drainedOne" : "HOLMES.Change.drained", {
        who: change.who,
        levels: change.levels,
      });
    case "heal":
      return say("HOLMES.Change.healed", { who: change.who, amount: change.amount });
    case "recover":
      return say("HOLMES.Change.recovered", { who: change.who });
    case "addCondition": {
      const { boon } = change.terms;
      const status = boon ? say("HOLMES.Change.under", { name: boon.name }) : say(`HOLMES.Being.${change.status}`);
      const values = { who: change.who, status };
      if (change.status === "close-quarters") return null;
      return change.rounds
        ? say("HOLMES.Change.conditionFor", { ...values, span: spanOf(change.rounds) })
        : say("HOLMES.Change.condition", values);
    }
    case "endCondition":
      return say("HOLMES.Change.conditionEnds", { who: change.who, status: say(`HOLMES.Being.${change.status}`) });
    case "spend": {
      const unnamed = change.secret && !owns(game.user, change.who.uuid);
      const key = change.of === "quantity" ? "HOLMES.Change.spent" : "HOLMES.Change.forgot";
      return unnamed ? null : say(key, { who: change.who, name: change.name });
    }
    case "passTime":
      return say("HOLMES.Change.timePassed", { span: spanOf(change.seconds / ROUND_SECONDS) });
    default:
      return null;
  }
}

/** What an action did, a line each. Those who moved, and those who came to close quarters, share a line. */
export function describeChanges(changes: readonly Change[]): string[] {
  const seen = changes.filter(
    (change) => isNews(change) && (game.user.isGM || !("who" in change && change.who.hidden)),
  );
  const together = (text: Text, belongs: (change: Change) => boolean): Text[] => {
    const named = seen.flatMap((change) => (belongs(change) && "who" in change ? [change.who] : []));
    const who = [...new Map(named.map((each) => [each.uuid, each])).values()];
    return who.length > 0 ? [say("HOLMES.Change.together", { what: text, who })] : [];
  };
  return [
    ...seen.flatMap((change) => describe(change) ?? []),
    ...together(say("HOLMES.Change.moved"), ({ type }) => type === "move"),
    ...together(
      statusName("close-quarters"),
      (change) => change.type === "addCondition" && change.status === "close-quarters",
    ),
  ].map((text) => words(text));
}
