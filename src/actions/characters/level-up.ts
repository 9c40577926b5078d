import { levelUp as rise } from "../../rules/characters/level-up.ts";
import { classIds } from "../../rules/characters/terms.ts";
import type { Action } from "../../table/call.ts";

export const levelUp: Action = {
  icon: "systems/holmes/icons/upgrade.svg",
  takes: "actors",
  plan: (call) => rise(call.actor(), call.has("class") ? call.choice("class", classIds) : null, call.world),
};
