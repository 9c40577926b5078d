import type { Count, Fight, Fighter } from "../../rules/world/fight.ts";

export function countOf(combatant: Combatant.Implementation): Count {
  const { behind = 0, dexterity = null, die = null } = combatant.flags.holmes ?? {};
  return { initiative: combatant.initiative ?? null, behind, dexterity, die };
}

/** The UUID by which the rules know a combatant's creature. */
export function creatureUuid(combatant: Combatant.Implementation): string {
  return (combatant.token ?? combatant.actor ?? combatant).uuid;
}

function snapshotFighter(combatant: Combatant.Implementation): Fighter {
  return {
    ...countOf(combatant),
    uuid: creatureUuid(combatant),
    combatant: combatant.uuid,
    acted: combatant.flags.holmes?.acted ?? null,
    regenerated: combatant.flags.holmes?.regenerated ?? null,
    defeated: combatant.isDefeated,
    hidden: combatant.hidden,
  };
}

export function snapshotFight(combat: Combat.Implementation): Fight {
  return { uuid: combat.uuid, round: combat.round, turn: combat.turn ?? 0, order: combat.turns.map(snapshotFighter) };
}
