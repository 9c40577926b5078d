import { untilFightEnds } from "../combat/conditions.ts";
import { useTurn } from "../combat/turn.ts";
import { ref, say } from "../text.ts";
import type { Creature } from "../world/creature.ts";
import { addCondition, endCondition, note, outcome, type Outcome, type Result } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { rollContest, type ContestAbility } from "./contest.ts";
import { Scrum } from "./scrum.ts";

/** Ruling: what a win may be asked to do. `other` is whatever the wrestler writes. */
export const wrestlingGoals = ["pinned", "disarmed", "yielded", "escape", "other"] as const;

export interface Hold {
  ability: ContestAbility;
  goal: (typeof wrestlingGoals)[number];
  text: string;
}

function prize(attacker: Creature, defender: Creature, hold: Hold, scrum: Scrum, world: World): Partial<Result> {
  const { goal, text } = hold;
  if (goal === "escape") return {};
  if (goal === "other") return { parts: [note("HOLMES.Note.wrestled", { who: ref(attacker), text })] };
  const terms = {
    ...untilFightEnds(defender, world),
    ...(goal === "pinned" && { grip: scrum.grip(defender, attacker) }),
  };
  return { changes: [addCondition(defender, goal, terms)] };
}

/** Ruling: it takes the round, it is all that the pinned can do, and any win frees them. */
export async function wrestle(attacker: Creature, defender: Creature, hold: Hold, world: World): Promise<Outcome> {
  const scrum = new Scrum(world, attacker);
  const approach = scrum.stepIn(attacker, [defender]);
  const label = say("HOLMES.Roll.wrestle", {
    ability: say(`HOLMES.Ability.${hold.ability}`),
    goal: hold.goal === "other" ? hold.text : say(`HOLMES.WrestlingGoal.${hold.goal}`),
  });
  const contest = await rollContest(
    { attackers: [attacker], defenders: [defender], ability: hold.ability },
    label,
    world,
  );
  const won = contest.verdict.success;
  const pinned = attacker.statuses.has("pinned");
  return outcome(
    say("HOLMES.Action.wrestle.name"),
    useTurn(attacker, world, { despite: pinned ? ["pinned", "prone"] : [] }),
    approach,
    { parts: [contest], changes: scrum.changes([attacker], [defender]) },
    { changes: won && pinned ? [endCondition(attacker, "pinned")] : [] },
    won ? prize(attacker, defender, hold, scrum, world) : {},
  );
}
