import { isSecret } from "../../actions/odds.ts";
import { localizeText, nameOf } from "../../engine/messages.ts";
import { formatNumber } from "../../platform/index.ts";
import { say } from "../../rules/core/index.ts";
import type { CardPart, ContestPart, NotePart, RollPart, Verdict } from "../../rules/core/index.ts";
import { formatDice, type Throw } from "../../rules/dice/index.ts";
import { sideTotal } from "../../rules/dirty-fighting/contest.ts";
import { formatArmorClass, formatModifier, percent, signed } from "../format.ts";
import { linkTo } from "../links.ts";
import { describeWound } from "./changes.ts";
import type { Line, Mark, RolledPart } from "./lines.ts";

interface ThrowView {
  name: string;
  formula: string;
  dice: number[];
  bonus: string;
  modifiers: string[];
  total: number | string | null;
}

export interface VerdictView {
  text: string;
  success: boolean;
  mark?: Mark;
}

interface LineView {
  id: string;
  rolls: PartView[];
  isOfCrowd?: boolean;
  /** The damage in a word or two. */
  harm: string;
  /** The damage as a sentence, which closes the arithmetic. */
  wound?: string;
  /** The total of a roll that has no verdict, and so is its own outcome. */
  total?: ThrowView["total"];
  /** A few faint words after the subject. */
  aside?: string;
}

/** What the rest of a card says about how a line is drawn. */
interface LineWording {
  /** Whether the damage would give an unidentified item away. */
  hidesHarm: boolean;
  /** Whether the card has only one roll, whose total is then shown unfolded. */
  isOneRoll: boolean;
}

export interface PartView {
  refereeOnly?: boolean;
  note?: string;
  /** Foundry's own markup for each link. */
  links?: string[];
  spell?: { uuid: string; identity: string; facts: string };
  offers?: { label: string; json: string }[];
  label?: string;
  /** The count on a line of the initiative order. */
  count?: string;
  /** A plain roll has one side, and a contest two. */
  sides?: { throws: ThrowView[]; sum: number | string | null }[];
  goal?: string;
  details?: string;
  verdict?: VerdictView;
  line?: LineView;
}

const UNSEEN = "?";

/** Whether a figure is kept from this user for the sake of an unidentified item. */
export function isUnseen({ unseen }: { unseen?: boolean }): boolean {
  return unseen === true && !game.user.isGM;
}

/** Returns a throw as this user may see it: a secret roller's shows only its total, and an unseen one only its dice. */
function viewThrow(thrown: Throw): ThrowView {
  const { by, spec, results } = thrown;
  const { modifiers, total } = isUnseen(thrown) ? { modifiers: [], total: UNSEEN } : thrown;
  const name = nameOf(by);
  if (isSecret(by)) return { name, formula: "", dice: [], bonus: "", modifiers: [], total };
  const bonus = spec.count > 0 && spec.bonus ? signed(spec.bonus) : "";
  return { name, formula: formatDice(spec), dice: results, bonus, modifiers: modifiers.map(formatModifier), total };
}

function viewVerdict(verdict: Verdict | undefined): VerdictView | undefined {
  return verdict && { text: localizeText(verdict.text), success: verdict.success };
}

function viewRoll({ label, thrown, goal, reveals, initiative, verdict }: RollPart): PartView {
  const shown = viewThrow(thrown);
  // With the die in sight, the total would give the modifiers away.
  const masked =
    reveals && isSecret(reveals) && !isSecret(thrown.by) ? { ...shown, modifiers: [], total: null } : shown;
  // A goal that does not explain itself may have been worked out from the throw.
  const tells = goal && (goal.modifiers.length > 0 ? goal.modifiers.some(isUnseen) : isUnseen(thrown));
  const open = goal && !tells && !goal.about.some(isSecret) ? goal : null;
  return {
    label: localizeText(label),
    count: initiative === undefined ? undefined : formatNumber(Math.round(initiative * 100) / 100),
    sides: [{ throws: [masked], sum: null }],
    goal: open ? localizeText(open.text) : "",
    details: open && open.modifiers.length > 1 ? formatArmorClass(open.modifiers) : "",
    verdict: viewVerdict(verdict),
  };
}

function viewContest({ label, attackers, defenders, odds, verdict }: ContestPart): PartView {
  const secret = [...attackers, ...defenders].some((thrown) => isSecret(thrown.by) || isUnseen(thrown));
  const totalOf = (side: Throw[]): number | string => (side.some(isUnseen) ? UNSEEN : sideTotal(side));
  const totals = { attackers: totalOf(attackers), defenders: totalOf(defenders) };
  return {
    label: localizeText(label),
    sides: [attackers, defenders].map((side) => ({
      throws: side.map(viewThrow),
      sum: side.length > 1 ? totalOf(side) : null,
    })),
    goal: localizeText(say("HOLMES.Card.against", totals)),
    details: secret ? "" : localizeText(say("HOLMES.Card.chance", { percent: percent(odds) })),
    verdict: viewVerdict(verdict),
  };
}

async function viewNote({ text, links = [], offers = [], spell }: NotePart): Promise<PartView> {
  const buttons = offers.map(({ label, ...offer }) => ({
    label: localizeText(label),
    json: JSON.stringify({ ...offer, name: "", img: "" }),
  }));
  return {
    note: localizeText(text),
    links: await Promise.all(links.map(linkTo)),
    offers: buttons,
    spell: spell && { ...spell, facts: spell.facts.map((fact) => localizeText(fact)).join(" · ") },
  };
}

function viewRolled(part: RolledPart): PartView {
  return { ...(part.type === "roll" ? viewRoll(part) : viewContest(part)), refereeOnly: part.refereeOnly };
}

function harmOn({ wound, harm }: Line, hidesHarm: boolean): string {
  if (hidesHarm) return "";
  if (!wound) return harm ? localizeText(say("HOLMES.Group.harm", { amount: harm })) : "";
  return localizeText(say(wound.nonlethal ? "HOLMES.Card.nonlethal" : "HOLMES.Card.damage", { amount: wound.amount }));
}

function viewLine(line: Line, { hidesHarm, isOneRoll }: LineWording): PartView {
  const { id, outcome, wound, isOfCrowd, refereeOnly } = line;
  const rolls = line.rolls.map(viewRolled);
  const [first] = rolls;
  // The total is taken from the view, where a secret one is already masked.
  const total = first?.sides?.length === 1 ? first.sides[0]?.throws[0]?.total : null;
  const aside = isOneRoll && typeof total === "number" ? localizeText(say("HOLMES.Card.total", { total })) : "";
  return {
    refereeOnly,
    note: localizeText(line.text),
    label: isOfCrowd ? localizeText(say("HOLMES.Group.oneByOne")) : first?.label,
    verdict: outcome && {
      ...outcome,
      text: localizeText(outcome.mark === "failedSave" ? say("HOLMES.Verdict.failedSave") : outcome.text),
    },
    line: {
      id,
      rolls,
      isOfCrowd,
      harm: harmOn(line, hidesHarm),
      wound: wound && describeWound(wound),
      ...(outcome ? { aside } : { total, aside: first?.goal }),
    },
  };
}

/** Returns a line or a part of a card as this user may see it. */
export async function viewPart(part: Line | CardPart, wording: LineWording): Promise<PartView> {
  if (part.type === "line") return viewLine(part, wording);
  return part.type === "note" ? { ...(await viewNote(part)), refereeOnly: part.refereeOnly } : viewRolled(part);
}
