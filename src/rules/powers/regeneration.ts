import { sum } from "../dice/throws.ts";
import { ref } from "../text.ts";
import type { Creature } from "../world/creature.ts";
import { fighterOf } from "../world/fight.ts";
import type { Change } from "../world/outcome.ts";
import { fightOf, type World } from "../world/world.ts";
import { powersInUse } from "./resistance.ts";

/** What is due as a new round starts. Ruling: the dead stay dead. */
export function regenerate(creature: Creature, world: World): Change[] {
  const rate = sum(powersInUse(creature, "regeneration").map(({ amount }) => amount));
  const fight = rate > 0 && !creature.statuses.has("dead") ? fightOf(world, creature.uuid) : undefined;
  const fighter = fight && fighterOf(fight, creature.uuid);
  if (!fight || !fighter || (fighter.regenerated ?? 0) >= fight.round) return [];
  const { value, max, burned } = creature.hp;
  const amount = Math.min(rate * (fight.round - (fighter.regenerated ?? fight.round)), max - burned - value);
  const marked: Change = { type: "regenerated", combatant: fighter.combatant, round: fight.round };
  return amount > 0 ? [marked, { type: "heal", who: ref(creature), amount }] : [marked];
}
