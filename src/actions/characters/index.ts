import { awardExperience } from "./award-experience.ts";
import { levelUp } from "./level-up.ts";
import { thiefSkill } from "./thief-skill.ts";
import { turnUndead } from "./turn-undead.ts";

export const characterActions = { thiefSkill, turnUndead, awardExperience, levelUp };
