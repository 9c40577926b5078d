import type { Shelves } from "../../actions/creation/shelves.ts";
import { MOST_BUNDLES, type Draft } from "../../rules/creation/draft.ts";
import { goldOf, goldPerPip } from "../../rules/creation/rolls.ts";
import { inCoins, mayUse, moneyLeft } from "../../rules/creation/shop.ts";
import type { Ware } from "../../rules/creation/stock.ts";
import { say } from "../../rules/text.ts";
import { words } from "../../table/words.ts";
import { stepper } from "./stepper.ts";

function money(copper: number): string {
  const coins = inCoins(copper);
  const named = (["gp", "sp", "cp"] as const)
    .filter((coin) => coins[coin] > 0 || (coin === "gp" && copper === 0))
    .map((coin) => words(say(`HOLMES.Creation.Coins.${coin}`, { count: coins[coin] })));
  return named.join(" ");
}

export function viewShop(draft: Draft, { wares, items, aisles }: Shelves): object {
  const left = moneyLeft(draft, wares);
  const nameOf = ({ name, bundle }: Ware, bundles: number): string =>
    bundle * bundles > 1 ? words(say("HOLMES.Creation.several", { name, count: bundle * bundles })) : name;
  const viewWare = (ware: Ware): object => {
    const { uuid, name, price } = ware;
    const count = draft.cart[uuid] ?? 0;
    return {
      uuid,
      img: items.get(uuid)?.img,
      name: nameOf(ware, 1),
      price: money(price),
      forbidden: draft.calling !== "" && !mayUse(draft.calling, ware),
      stepper: stepper("buy", { value: uuid, name, count, mayAdd: price <= left && count < MOST_BUNDLES }),
    };
  };
  const bought = wares.filter(({ uuid }) => uuid in draft.cart).map((ware) => nameOf(ware, draft.cart[ware.uuid] ?? 0));
  return {
    isRolled: draft.goldDice.length > 0,
    dice: draft.goldDice,
    times: goldPerPip(draft.level),
    gold: goldOf(draft),
    left: words(say(left < 0 ? "HOLMES.Creation.owing" : "HOLMES.Creation.left", { money: money(Math.abs(left)) })),
    bought: game.i18n.getListFormatter().format(bought),
    aisles: aisles.map((aisle) => ({ name: aisle.name, wares: aisle.wares.map(viewWare) })),
  };
}
