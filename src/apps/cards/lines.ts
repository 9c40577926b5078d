// A card stores its rolls as they were made. They become lines as it is drawn, so that an old card has them too.
import { say } from "../../rules/core/index.ts";
import type { CardPart, ChangeOf, NotePart, Ref, Text, TextValue, Verdict } from "../../rules/core/index.ts";
import { throwsOf } from "../../rules/identify/secret-rolls.ts";
import { groupBy } from "../../rules/utils.ts";

/** The shape and the icon that an outcome is drawn with. */
export type Mark = "hit" | "miss" | "saved" | "failedSave" | "success" | "failure";

export type RolledPart = Exclude<CardPart, NotePart>;
type Wound = ChangeOf<"harm">;

/** What came of a roll, in a few words, with its arithmetic folded under it. */
export interface Line {
  type: "line";
  /** The key by which the line's fold is remembered. */
  id: string;
  /** Whom or what the line is about. */
  text: Text;
  outcome?: Verdict & { mark: Mark };
  rolls: RolledPart[];
  /** The wound that the line tells of, which the card's list of changes then leaves out. */
  wound?: Wound;
  /** Whether the line is one creature's on a crowd's card. */
  isOfCrowd?: boolean;
  /** The damage that the creature of a crowd's line did. */
  harm?: number;
  refereeOnly?: boolean;
}

/** What a card's heading already says, so that its lines need not. */
interface Heading {
  title: Text;
  by: Ref | null;
}

const ATTACK_VERDICT = /^HOLMES\.(Verdict\.(hit|miss|naturalHit|naturalMiss)|Group\.hits)$/;

function outcomeOf(verdict: Verdict, roll: RolledPart | undefined): Line["outcome"] {
  const { text, success } = verdict;
  if (ATTACK_VERDICT.test(text.key)) return { ...verdict, mark: success ? "hit" : "miss" };
  if (roll?.label.key === "HOLMES.Roll.save") return { ...verdict, mark: success ? "saved" : "failedSave" };
  return { ...verdict, mark: success ? "success" : "failure" };
}

const named = (who: TextValue): Text => say("HOLMES.Group.member", { who });

/** Returns whom or what a roll is about. `isSolo` says whether one creature made every roll on the card. */
function subjectOf(roll: RolledPart, { title, by }: Heading, isSolo: boolean): Text {
  if (roll.type === "contest") {
    const [attackers = [], defenders = []] = [roll.attackers, roll.defenders].map((side) => side.map((one) => one.by));
    return say("HOLMES.Card.against", { attackers, defenders });
  }
  const { label, verdict, thrown } = roll;
  const { target, who, save } = label.values ?? {};
  const isSpeakers = !by || by.uuid === thrown.by.uuid;
  const isInTitle = JSON.stringify(label) === JSON.stringify(title);
  const withRoller = (what: TextValue): Text => say("HOLMES.Card.rollBy", { roll: what, who: thrown.by });
  if (!verdict) return isSpeakers || who || (isInTitle && isSolo) ? label : withRoller(label);
  if (target) return isSpeakers ? named(target) : say("HOLMES.Group.attacks", { who: thrown.by, foes: target });
  if (save && title.key === "HOLMES.Title.save") return withRoller(save);
  if (who || save || isInTitle) return named(who ?? thrown.by);
  return isSpeakers && isSolo ? label : withRoller(label);
}

/** Whether a roll only follows from a line's outcome, as damage does from a hit. */
function followsFrom(roll: RolledPart, { outcome, isOfCrowd }: Line): boolean {
  const isAmount = roll.type === "roll" && !roll.verdict && !roll.goal;
  return isAmount && !isOfCrowd && (outcome?.mark === "hit" || outcome?.mark === "failedSave");
}

/**
 * Makes a line of every roll but those of initiative, and leaves notes as they are. A crowd's roll goes under its
 * creature's line, and is left out if that line is.
 */
export function toLines(parts: readonly CardPart[], heading: Heading): (Line | CardPart)[] {
  const rollsUnder = groupBy(
    parts.filter((part) => part.type !== "note"),
    ({ under }) => under,
  );
  const isSolo = new Set(parts.flatMap(throwsOf).map(({ by }) => by.uuid)).size === 1;
  const drawn: (Line | CardPart)[] = [];
  for (const [index, part] of parts.entries()) {
    if (part.under !== undefined) continue;
    const [line, last] = [{ type: "line", id: String(index), refereeOnly: part.refereeOnly } as const, drawn.at(-1)];
    if (part.type === "note" && part.headline) {
      const { id, verdict, harm } = part.headline;
      const rolls = rollsUnder.get(id) ?? [];
      drawn.push({ ...line, text: part.text, outcome: outcomeOf(verdict, rolls[0]), rolls, harm, isOfCrowd: true });
    } else if (part.type === "note" || (part.type === "roll" && part.initiative !== undefined)) drawn.push(part);
    else if (last?.type === "line" && followsFrom(part, last)) last.rolls.push(part);
    else {
      const outcome = part.verdict && outcomeOf(part.verdict, part);
      drawn.push({ ...line, text: subjectOf(part, heading, isSolo), outcome, rolls: [part] });
    }
  }
  return drawn;
}

/** Returns the UUID of the creature that a hit or a save may have cost hit points. */
function victimOf({ outcome, isOfCrowd, rolls: [roll] }: Line): string | undefined {
  if (isOfCrowd || roll?.type !== "roll") return undefined;
  if (outcome?.mark === "saved" || outcome?.mark === "failedSave") return roll.thrown.by.uuid;
  const target = outcome?.mark === "hit" && roll.label.values?.target;
  return typeof target === "object" && "uuid" in target ? target.uuid : undefined;
}

/**
 * Gives each line the wound that is surely its own. For a hit that is a wound of just the damage rolled, and for a save
 * it is the only wound of a creature with no other line.
 */
export function giveWounds(lines: readonly Line[], wounds: readonly Wound[]): void {
  const woundsOf = groupBy(wounds, ({ who }) => who.uuid);
  for (const [victim, own] of groupBy(lines, victimOf)) {
    const left = new Set(woundsOf.get(victim ?? ""));
    for (const line of own) {
      const [, damage] = line.rolls;
      const isOwn = ({ amount }: Wound): boolean =>
        line.outcome?.mark === "hit"
          ? damage?.type === "roll" && damage.thrown.total === amount
          : own.length === 1 && left.size === 1;
      line.wound = [...left].find(isOwn);
      if (line.wound) left.delete(line.wound);
    }
  }
}
