import type { Figures, Flag } from "./stat-block.ts";
import { bare } from "./tidy-paste.ts";

const LONGEST_NAME = 80;
const MOST_WORDS = 7;
/** How far above its figures a name may stand, with a description between. */
const REACH = 1200;

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNT = String.raw`\d{1,4}(?: ?[-d] ?\d{1,3}(?:\+\d{1,3})?)?|${NUMBER_WORDS.join("|")}`;
const COUNT_AFTER = new RegExp(String.raw` ?(?:[([](?:[x×] ?)?(${COUNT})[)\]]| [x×] ?(\d{1,4}))$`, "i");
const COUNT_FIRST = new RegExp(
  String.raw`^(${COUNT})(?: ?[x×])? (?!(?:eyed|headed|horned|armed|legged)\b)(?=\p{L})`,
  "iu",
);
const COUNT_WITHIN = new RegExp(String.raw`(?<!\b(?:level|type|room|area)) (${COUNT}) (\p{L}\D*)$`, "iu");
const PROSE =
  /\b(?:is|are|was|were|there|here|has|have|by|with|contains?|holds?|lives?|lurks?|waits?) |^(?:and|in|on|plus) /i;

/** A line that could be a monster's name, and not a sentence or a field. */
export function isTitle(line: string): boolean {
  if (line.length > LONGEST_NAME || !/\p{L}/u.test(line) || line.split(" ").length > MOST_WORDS) return false;
  return !/[.!?,;]["')]?$|: ./.test(line);
}

/** Where a heading stands in the text before a block's first label. */
export interface Span {
  from: number;
  to: number;
}

/** The last clause of a line: "12. Kennel: 3 Tomb Dogs (" gives the dogs. */
function lastClause(line: string): number {
  const body = line.replace(/[\s:(.|-]{1,6}$/, "");
  const stops = [...body.matchAll(/(?<!\b(?:st|mr|dr|lt|sgt))[.!?:;]["')]? |\),? (?=[\p{L}\d])/giu)];
  const stop = stops.at(-1);
  return stop ? stop.index + stop[0].length : 0;
}

/** `taken` says that the text starts with the value of the last monster's last field. */
export function findHeading(before: string, taken: boolean): Span | null {
  const floor = Math.max(before.length - REACH, 0);
  let to = before.length;
  let isFirst = true;
  let sentence: Span | null = null;
  while (to > floor) {
    const from = Math.max(before.lastIndexOf("\n", to - 1) + 1, floor);
    const line = before.slice(from, to);
    const isValue = taken && from <= 1;
    if (/\p{L}/u.test(line)) {
      const clause = lastClause(line);
      // The figures follow on from this line.
      if (isFirst && (to === before.length || /[:(]\s{0,2}$/.test(before.slice(-3)) || before[to + 1] === "(")) {
        return isValue && clause === 0 ? null : { from: from + clause, to: before.length };
      }
      if (isValue) break;
      if (/^name: /i.test(line)) return { from: from + clause, to };
      // The middle of a wrapped sentence can be as short as a name.
      if (
        isTitle(line.replace(/^\d+\. /, "")) &&
        (isFirst || !/^\p{Ll}/u.test(line) || from === 0 || before[from - 2] === "\n")
      )
        return { from: from + clause, to };
      if (isFirst && isTitle(line.slice(0, -1)) && line.split(" ").length < 4) sentence = { from, to };
      isFirst = false;
    }
    to = from - 1;
  }
  return sentence;
}

function readCount(written: string, flags: Flag[]): Figures {
  const count = NUMBER_WORDS.indexOf(written.toLowerCase()) + 1 || Number(written);
  if (count > 0) return { count };
  flags.push({ field: "count", cause: "unreadable", text: written });
  return {};
}

/** The name and how many there are: "Bog Imps (5)", "3 Tomb Dogs", "In the pit are two Cave Apes". */
export function readHeading(heading: string, flags: Flag[]): Figures {
  const whole = bare(heading).replace(/ ?[-*]{1,3}$/, "");
  const after = COUNT_AFTER.exec(whole);
  let name = after ? whole.slice(0, after.index) : whole;
  let count = after?.[1] ?? after?.[2];
  const first = count ? null : COUNT_FIRST.exec(name);
  if (first) [count, name] = [first[1], name.slice(first[0].length)];

  const within = COUNT_WITHIN.exec(name.slice(-LONGEST_NAME));
  if (within ?? (PROSE.test(name) || name.split(" ").length > MOST_WORDS || name.length > LONGEST_NAME)) {
    flags.push({ field: "name", cause: "inProse", text: whole });
    const tail = name.slice(-LONGEST_NAME);
    const named = /(?: \p{Lu}[\p{L}'-]*)+$/u.exec(tail)?.[0] ?? /.*\b(?:an?|the|and) (.+)$/i.exec(tail)?.[1];
    // A number at the head of a sentence need not count what ends it.
    count = within?.[1] ?? (first ? undefined : count);
    name = (within?.[2] ?? named ?? "").trim();
  }
  if (!whole) flags.push({ field: "name", cause: "missing", text: "" });
  return { ...(name && { name }), ...(count && readCount(count, flags)) };
}
