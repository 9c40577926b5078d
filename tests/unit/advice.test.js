import { expect, test } from "vitest";
import { english, sourceIn } from "./support/texts.js";

const source = sourceIn(".");

/** The verbs with which advice begins. A new one is added here. */
const VERBS = `
  abandon add aim ask assign attack buy cast change check choose click come copy correct delete dismiss drag drop end
  export fill find finish generate get give have hire import install keep label learn leave let light lighten look lower make
  memorise move name open order paste place point press put reinstall remove roll say select sell shift-click split
  switch take target tell throw tick try type undo update use view wait wrestle write`
  .trim()
  .split(/\s+/);
const ORDER = new RegExp(`(^|[.:,] (?:so )?)(${VERBS.join("|")}|do not)\\b`, "i");

/** Returns the keys written in the arguments of each call of a function. */
function keysPassedTo(callee) {
  return [...source.matchAll(new RegExp(`\\b(?:${callee})\\(`, "g"))].flatMap(({ index, 0: opening }) => {
    const start = index + opening.length;
    let end = start;
    // The key comes before the values, which may hold texts of their own.
    for (let depth = 1; depth > 0 && !source.startsWith("{ ", end) && !source.startsWith("{\n", end); end++) {
      depth += { "(": 1, ")": -1 }[source[end]] ?? 0;
    }
    return keysIn(source.slice(start, end));
  });
}

const keysIn = (code) => Array.from(code.matchAll(/"HOLMES\.([\w.-]+)"/g), ([, key]) => key);
const keysLike = (pattern) => [...english.keys()].filter((key) => pattern.test(key) && !/_(one|advice)$/.test(key));

/** The keys that a function returns for its caller to raise: a power's `refusal`, or one named `why…` or `cannot…`. */
const returned = [
  ...source.matchAll(/^ {2}refusal[:(][^\n]*\{$.*?^ {2}\},$|^(?:export )?function (?:why|cannot)[A-Z].*?^\}$/gms),
].flatMap(([body]) => keysIn(body));

const objections = [...new Set([...keysLike(/(^|\.)Objection\./), ...keysPassedTo("objectIf"), "Curse.stuck"])];
const refusals = [
  ...new Set([
    ...keysLike(/(^|\.)(Refusal|Fault|DiceFault|PowerFault|Limit|Illegal|Next|BuiltOn)\./),
    ...keysLike(/^(Area\.(needsToken|offMap|noDirection|noPlace)|Zone\.silenced|Undo\.blocked\w*|Caltrops\.noneLeft)$/),
    ...keysLike(/^(Devices\.noTarget|Identify\.notYoursToEdit)$/),
    ...keysPassedTo("refuse|new Refusal|refused|warn|requireRefereeOnline"),
    ...returned,
  ]),
].filter((key) => !objections.includes(key));

/** The refusals of something that is already as the user wants it, which leave nothing to do. */
const ALREADY_SO = [
  "Encounter.Refusal.fighting",
  "Hiring.Refusal.henchmanAlready",
  "Hoard.Refusal.open",
  "Identify.alreadyHidden",
  "Identify.alreadyKnown",
  "Party.Refusal.already",
  "Petition.granted",
  "Refusal.alreadyUndone",
  "Study.Refusal.going",
  "Study.Refusal.stopped",
  "Trap.foundAlready",
  "Trap.setAlready",
];

/** Whether a text says what to do: by an order, by what a value must be, or through the refusal that it quotes. */
const advises = (text = "") =>
  ORDER.test(text) || /must be (a (whole )?number|a point|from|one of)|\{cause\}/.test(text);
const placeholdersOf = (text) => text.match(/\{\w+\}/g) ?? [];

test("the source's refusals and objections are found, however they are raised", () => {
  expect(objections).toEqual(expect.arrayContaining(["Objection.notTheirCount", "Town.shut", "Area.tooFar"]));
  expect(refusals).toEqual(expect.arrayContaining(["Doors.noDwarves", "Teleport.noPoint", "Raise.frail"]));
  expect([...objections, ...refusals].filter((key) => !english.has(key))).toEqual([]);
  expect(advises("It is not Mandykin's turn.")).toBe(false);
});

test("every objection keeps its advice under a key of its own, which the referee's card does not show", () => {
  const adviceOf = (key) => (key === "Objection.unable" ? keysLike(/^Remedy\./) : [`${key}_advice`]);
  expect(objections.flatMap(adviceOf).filter((key) => !advises(english.get(key)))).toEqual([]);
  expect(objections.filter((key) => ORDER.test(english.get(key)))).toEqual([]);
});

test("every refusal says what to do next, in each of its plural forms", () => {
  const silent = refusals.filter((key) => {
    const forms = [key, `${key}_one`].filter((form) => english.has(form));
    return !advises(english.get(`${key}_advice`)) && !forms.every((form) => advises(english.get(form)));
  });
  expect(silent.toSorted()).toEqual(ALREADY_SO);
});

test("advice names nothing, so it can tell no secret", () => {
  const advice = [...english].filter(([key]) => key.endsWith("_advice") || key.startsWith("Remedy."));
  expect(advice.filter(([key]) => !english.has(key.replace("_advice", "")))).toEqual([]);
  expect(advice.flatMap(([, text]) => placeholdersOf(text))).toEqual(["{remedy}"]);
});
