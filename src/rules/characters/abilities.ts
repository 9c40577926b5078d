import type { Ruleset } from "../house-rules/ruleset.ts";

/** A score that is `null` was never given, as with most monsters, and modifies nothing. */
type Score = number | null;

function oneEitherWay(score: Score, penaltyUpTo: number, bonusFrom: number): number {
  if (score === null) return 0;
  if (score <= penaltyUpTo) return -1;
  return score >= bonusFrom ? 1 : 0;
}

/** To melee attacks, their damage and shoves. */
export function strengthModifier(score: Score, rules: Ruleset): number {
  if (score === null || !rules.on("ability-modifiers")) return 0;
  const { strengthPenaltyUpTo, strengthOneFrom, strengthTwoFrom, strengthThreeFrom } = rules.figures;
  if (score >= strengthThreeFrom) return 3;
  if (score >= strengthTwoFrom) return 2;
  return oneEitherWay(score, strengthPenaltyUpTo, strengthOneFrom);
}

/** The book's own modifier, so no switch governs it. */
export function missileModifier(dexterity: Score): number {
  return oneEitherWay(dexterity, 8, 13);
}

/** Positive is better: it is taken off a descending armor class. */
export function dodgeModifier(dexterity: Score, rules: Ruleset): number {
  const { dexterityPenaltyUpTo, dexterityBonusFrom } = rules.figures;
  return rules.on("ability-modifiers") ? oneEitherWay(dexterity, dexterityPenaltyUpTo, dexterityBonusFrom) : 0;
}

/** To saves against spells, and to seeing through a feint. */
export function wisdomModifier(score: Score, rules: Ruleset): number {
  const { wisdomPenaltyUpTo, wisdomBonusFrom } = rules.figures;
  return rules.on("ability-modifiers") ? oneEitherWay(score, wisdomPenaltyUpTo, wisdomBonusFrom) : 0;
}
