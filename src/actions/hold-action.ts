import { holdAction as declareHold } from "../rules/combat/hold.ts";
import type { Action } from "../table/call.ts";

export const holdAction: Action = {
  rule: "hold-action",
  plan: (call) => declareHold(call.token(), call.defender(), call.world),
};
