import { actions } from "./actions/index.ts";
import { oddsOf } from "./actions/odds.ts";
import { perform } from "./actions/perform.ts";
import { useItem } from "./actions/use-item.ts";
import type { HolmesActionId, HolmesApi, HolmesReceipt, HolmesRules } from "./api-types.ts";
import { act } from "./apps/act.ts";
import { windowApi } from "./apps/launchers.ts";
import { isActionId } from "./apps/rolls.ts";
import { startTour } from "./apps/tour/tour.ts";
import type { Revision } from "./engine/requests/request.ts";
import * as rules from "./rules/index.ts";

/** `Pick` makes an export of the rules that `HolmesRules` does not declare a type error. */
const offeredRules: Pick<HolmesRules, keyof typeof rules> = rules;

/** A call for each action that is not internal. Each action checks its own options as it runs. */
type OfferedActions = Record<HolmesActionId, (options?: object) => Promise<HolmesReceipt>>;

function offeredActions(): OfferedActions {
  const calls = Object.keys(actions)
    .filter(isActionId)
    .filter((id) => !actions[id].internal)
    .map((id) => [id, (options?: object) => act(id, { ...options })] as const);
  // Object.fromEntries forgets which keys it was given.
  return Object.fromEntries(calls) as OfferedActions;
}

function cardCall(action: Revision): HolmesApi["undo"] {
  return (card, options) => perform(action, { card: card instanceof Object ? card.id : card, later: options?.later });
}

/** Makes `game.holmes`. A call that `HolmesApi` declares and the system lacks is a type error here. */
export function createApi(): HolmesApi {
  return {
    ...offeredActions(),
    ...windowApi,
    startTour,
    rules: offeredRules,
    odds: (action, options) => (isActionId(action) ? oddsOf(action, { ...options }) : null),
    use: (item, options = {}) => useItem(item, options, act),
    undo: cardCall("undo"),
    apply: cardCall("apply"),
  };
}
