import { blindSkillIds, rollSkill, skillChance, skillIds, skillName } from "../../rules/characters/thief-skills.ts";
import { outcome, type Result } from "../../rules/world/outcome.ts";
import type { Action } from "../../table/call.ts";

/** One roll for each selected creature, so that a whole party can listen at a door. */
export const thiefSkill: Action = {
  icon: "systems/holmes/icons/hooded-figure.svg",
  takes: "actors",
  oddsPhrase: "HOLMES.Odds.skill",
  changesNothing: () => true,
  isBlind: ({ options }) => blindSkillIds.some((skill) => skill === options.skill),
  odds(call) {
    const { upTo, faces } = skillChance(call.actor(), call.choice("skill", skillIds), call.world.rules);
    return upTo / faces;
  },
  async plan(call) {
    const party = call.party();
    const skill = call.choice("skill", skillIds);
    const results: Result[] = [];
    for (const creature of party) results.push(await rollSkill(creature, skill, call.world));
    return outcome(skillName(skill), ...results);
  },
};
