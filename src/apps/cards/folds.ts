import { groupBy } from "../../rules/utils.ts";
import type { PartView, VerdictView } from "./parts.ts";

/** A list of rolls or of changes that is longer than this starts folded. */
export const MOST_LINES = 12;

/** A list of creatures' lines that is longer than this starts folded. */
const MOST_CREATURES = 24;

/** Some of a card's parts. Those with a tally are folded under it. */
interface PartGroup {
  parts: PartView[];
  tally?: { label: string; counts: (VerdictView & { count: number })[] };
}

function countVerdicts(lines: readonly PartView[]): (VerdictView & { count: number })[] {
  const verdicts = lines.flatMap(({ verdict }) => verdict ?? []);
  return [...groupBy(verdicts, ({ text }) => text).values()].flatMap((alike) =>
    alike[0] ? { ...alike[0], count: alike.length } : [],
  );
}

/** Gathers the rolls that a whole crowd makes, such as saves, into one fold at the place of the first. */
export function foldCrowds(parts: readonly PartView[]): PartGroup[] {
  const rolls = groupBy(
    parts.filter(({ verdict }) => verdict),
    ({ label = "" }) => label,
  );
  return parts.flatMap((part): PartGroup[] => {
    const { label = "", verdict } = part;
    const alike = (verdict && rolls.get(label)) ?? [];
    if (alike.length <= (part.line?.isOfCrowd ? MOST_CREATURES : MOST_LINES)) return [{ parts: [part] }];
    return part === alike[0] ? [{ parts: alike, tally: { label, counts: countVerdicts(alike) } }] : [];
  });
}

/** The folds that this user has open, each as a message's id and a `data-fold`. */
const opened = new Set<string>();

/** Opens the folds that were open when the card was last drawn, and notes those that are opened from now on. */
export function keepFoldsOpen(content: HTMLElement, messageId: string | null): void {
  for (const fold of content.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    const key = `${messageId} ${fold.dataset.fold}`;
    fold.open = opened.has(key);
    fold.addEventListener("toggle", () => (fold.open ? opened.add(key) : opened.delete(key)));
  }
}
