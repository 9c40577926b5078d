import { readCommission } from "../../actions/workshop/commission.ts";
import { Call } from "../../engine/call.ts";
import { explain, localizeRefusal, localizeText } from "../../engine/messages.ts";
import { ref, say, type Creature, type GameState, type Text } from "../../rules/core/index.ts";
import { timeSpanTextIn } from "../../rules/expedition/clock.ts";
import { spendableCopper } from "../../rules/money/coins.ts";
import { payMoney } from "../../rules/money/pay.ts";
import { commissionCost, type Commission } from "../../rules/workshop/commission.ts";
import { chargesAfterTest } from "../../rules/workshop/finish.ts";
import { workMayFail } from "../../rules/workshop/order.ts";
import { commissionObstacles, secretCrafterOf } from "../../rules/workshop/place-order.ts";
import { money } from "../format.ts";
import { optionsOf, type WorkOrderDraft } from "./draft.ts";

const UNPRICED = { name: "", price: "–", span: "–", remarks: "" };

function remarksOn(commission: Commission, state: GameState): Text[] {
  const { kind, charges = 0, priceFactor, maker } = commission;
  const hired = secretCrafterOf(commission);
  const left = chargesAfterTest({ kind, charges }, state);
  const risk = state.rules.on("chance-of-failure") ? "HOLMES.Workshop.risk" : "HOLMES.Workshop.bookRisk";
  const isDevice = kind !== "scroll" && kind !== "arms" && kind !== "research";
  return [
    ...(isDevice ? [say(`HOLMES.Devices.Made.${kind}.description`)] : []),
    ...(priceFactor > 1 ? [say("HOLMES.Workshop.boomtown", { factor: priceFactor })] : []),
    ...(workMayFail(kind, state) ? [say(risk)] : []),
    ...(left < charges ? [say("HOLMES.Workshop.testCharge", { count: left })] : []),
    ...(kind === "research" && maker !== "self" ? [say("HOLMES.Workshop.hiredResearch")] : []),
    ...(hired ? [say("HOLMES.Workshop.mayDecline", { who: ref(hired) })] : []),
  ];
}

/** Returns an order's price and obstacles, from the same rules that placing the order will run. */
export async function viewQuote(draft: WorkOrderDraft, customer: Creature, state: GameState): Promise<object> {
  let priced = UNPRICED;
  const obstacles: Text[] = [];
  try {
    const call = new Call({ actors: [customer.uuid], targets: [], options: optionsOf(draft) }, game.user, state);
    const commission = await readCommission(call);
    const { copper, days } = commissionCost(commission);
    const remarks = remarksOn(commission, state).map((remark) => localizeText(remark));
    priced = {
      name: commission.name,
      price: money(copper),
      span: localizeText(timeSpanTextIn("day", days)),
      remarks: remarks.join(" "),
    };
    obstacles.push(...commissionObstacles(commission, state));
    // The payment is planned only to raise its refusal, since a rule's changes do nothing until they are written.
    payMoney(customer, copper);
    if (game.user.isGM && obstacles.length > 0) obstacles.push(say("HOLMES.Workshop.waived"));
  } catch (error) {
    obstacles.push(explain(error));
  }
  // The referee is not stopped by an objection, and so needs no advice.
  const told = obstacles.map((text) => (game.user.isGM ? localizeText(text) : localizeRefusal(text)));
  return { ...priced, has: money(spendableCopper(customer)), obstacles: told };
}
