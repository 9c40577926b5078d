import { formatList, formatNumber, localize, placeholdersOf, pluralKey } from "../platform/index.ts";
import { Refusal, say, type Ref, type Text, type TextValue } from "../rules/core/index.ts";
import { splitName } from "../rules/monsters/numbering.ts";
import { groupBy } from "../rules/utils.ts";

/** Returns a creature's name, or "someone" when its token is hidden and the reader is a player. */
export function nameOf(who: Ref, forReferee: boolean = game.user.isGM): string {
  return who.hidden && !forReferee ? localize("HOLMES.Card.someone") : who.name;
}

/** A list has this many entries at most, and the last of them counts the rest. */
const MOST_NAMES = 12;

/** Lists creatures by name. Namesakes are counted, not repeated, and so is a numbered kind in a list too long to name. */
function listOfPeople(people: readonly Ref[], forReferee: boolean): string {
  const singly = groupBy(people, (who) => nameOf(who, forReferee));
  const kindOf = (who: Ref): string => splitName(nameOf(who, forReferee)).kind;
  const byName = [...(singly.size > MOST_NAMES ? groupBy(people, kindOf) : singly)];
  const named = byName.length > MOST_NAMES ? byName.slice(0, MOST_NAMES - 1) : byName;
  const rest = byName.slice(named.length).flatMap(([, namesakes]) => namesakes);
  return formatList([
    ...named.map(([name, [first, ...more]]) =>
      first && more.length === 0
        ? nameOf(first, forReferee)
        : localizeText(say("HOLMES.Packing.What.several", { name, quantity: more.length + 1 })),
    ),
    ...(rest.length > 0 ? [localizeText(say("HOLMES.Card.others", { count: rest.length }))] : []),
  ]);
}

function spell(value: TextValue, forReferee: boolean): string {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return listOfPeople(value, forReferee);
  return "key" in value ? localizeText(value, forReferee) : nameOf(value, forReferee);
}

/** Returns the key's plural form for its `count`, or else for the first number that the string shows. */
function formOf(key: string, values: Record<string, TextValue>): string {
  const figures = ["count", ...placeholdersOf(key)].map((name) => values[name]);
  const count = figures.find((value) => typeof value === "number");
  return count === undefined ? key : pluralKey(key, count);
}

/** Returns plain text in the user's language. A caller that puts the text into markup must escape it. */
export function localizeText({ key, values }: Text, forReferee: boolean = game.user.isGM): string {
  if (!values) return localize(key);
  const spelled = Object.entries(values).map(([name, value]) => [name, spell(value, forReferee)] as const);
  return localize(formOf(key, values), Object.fromEntries(spelled));
}

/**
 * Returns a refusal as its user is told it. A text that a card can also show, such as an objection, keeps what to do
 * next under the key `<key>_advice`, which is added only here.
 */
export function localizeRefusal(text: Text): string {
  const advice = { ...text, key: `${text.key}_advice` };
  const cause = localizeText(text);
  return game.i18n.has(advice.key) ? localize("HOLMES.Advised", { cause, advice: localizeText(advice) }) : cause;
}

/** Shows a warning. The text is escaped, because Foundry draws notifications as HTML and users' names are in them. */
export function warn(text: Text): void {
  ui.notifications.warn(foundry.utils.escapeHTML(localizeRefusal(text)), { console: false });
}

/** Returns what to tell the user about a thrown error. Anything but a refusal is a fault, and is logged. */
export function explain(error: unknown): Text {
  if (error instanceof Refusal) return error.text;
  console.error("Holmes |", error);
  return say("HOLMES.Refusal.fault", { cause: error instanceof Error ? error.message : String(error) });
}

/** Warns the user of a thrown error that no caller is left to handle. */
export function report(error: unknown): void {
  warn(explain(error));
}
