import { oddsOf } from "./actions/odds.ts";
import { perform, type Order } from "./actions/perform.ts";
import { useItem } from "./actions/use-item.ts";
import { act, isActionId } from "./apps/rolls.ts";
import * as rules from "./rules/index.ts";
import type { Receipt } from "./table/ask.ts";

const PUBLIC_ACTIONS = [
  "shove",
  "shieldWallPush",
  "trip",
  "wrestle",
  "throwSand",
  "throwSalt",
  "feint",
  "attack",
  "punch",
  "makeshift",
  "standUp",
  "pickUpWeapon",
  "rest",
  "holdAction",
  "cast",
  "counterSpell",
  "save",
  "check",
  "hitDice",
  "passTime",
] as const;

type Actions = Record<(typeof PUBLIC_ACTIONS)[number], (order?: Order) => Promise<Receipt>>;
type Card = string | { id: string | null };

/** `game.holmes`. Macros and modules rely on it, so nothing here is ever taken away. */
export interface HolmesApi extends Actions {
  rules: typeof rules;
  odds(action: string, order?: Order): number | null;
  use(item: string | { uuid: string }, order?: Order): Promise<Receipt>;
  undo(card: Card): Promise<Receipt>;
  apply(card: Card): Promise<Receipt>;
}

function revising(action: "undo" | "apply"): (card: Card) => Promise<Receipt> {
  return (card) => perform(action, { card: card instanceof Object ? card.id : card });
}

export function createApi(): HolmesApi {
  const actions = PUBLIC_ACTIONS.map((id) => [id, (order?: Order) => act(id, order)] as const);
  return {
    // Object.fromEntries forgets which keys it was given.
    ...(Object.fromEntries(actions) as Actions),
    rules,
    odds: (action, order) => (isActionId(action) ? oddsOf(action, order) : null),
    use: useItem,
    undo: revising("undo"),
    apply: revising("apply"),
  };
}
