import { holdAction as declareHold } from "../rules/combat/hold.ts";
import type { Action } from "../table/call.ts";

export const holdAction: Action = {
  icon: "systems/holmes/icons/hourglass.svg",
  rule: "hold-action",
  plan: (call) => declareHold(call.token(), call.defender(), call.world),
};
