import { isKnownChange, isNews, kindOfChange, whoOf } from "../../engine/changes/index.ts";
import type { SharedLine } from "../../engine/changes/kind.ts";
import { localizeText } from "../../engine/messages.ts";
import { say, type Change, type ChangeOf, type Ref, type Text } from "../../rules/core/index.ts";

/** Whether a condition that ends is put straight back on, and so has not ended. */
function isRenewed(change: Change, next: Change | undefined): boolean {
  if (change.type !== "endCondition" || next?.type !== "addCondition") return false;
  return next.status === change.status && next.who.uuid === change.who.uuid;
}

/** Adds up each creature's wounds, at the place of the first. */
function withHarmTotalled(changes: readonly Change[]): Change[] {
  const totalled = new Map<unknown, Change>();
  for (const change of changes) {
    const key = change.type === "harm" ? [change.who.uuid, change.nonlethal].join() : {};
    const earlier = totalled.get(key);
    const isMore = change.type === "harm" && earlier?.type === "harm";
    totalled.set(key, isMore ? { ...change, amount: earlier.amount + change.amount } : change);
  }
  return [...totalled.values()];
}

/** Returns the changes that this user is told of. */
export function changesSeen(stored: readonly Change[], isCrowd = false): Change[] {
  const known = stored.filter(isKnownChange);
  const changes = isCrowd ? withHarmTotalled(known) : known;
  // What follows from a blow, such as a death, is as secret as the blow was.
  const hidden = new Set(changes.map(whoOf).flatMap((who) => (who?.hidden ? who.uuid : [])));
  return changes.filter(
    (change, index) =>
      isNews(change) &&
      !isRenewed(change, changes[index + 1]) &&
      (game.user.isGM || !hidden.has(whoOf(change)?.uuid ?? "")),
  );
}

export function isDeath(change: Change): change is ChangeOf<"addCondition"> {
  return change.type === "addCondition" && change.status === "dead";
}

/** Whether a change befalls a creature, as against a cost, a move or the passing of time. */
export function isFate({ type }: Change): boolean {
  return ["harm", "drain", "heal", "addCondition"].includes(type);
}

/** Returns one sentence for all who died, or "" if nobody did. */
export function describeDeaths(seen: readonly Change[]): string {
  const who = seen.filter(isDeath).map((death) => death.who);
  const key = who.length > 1 ? "HOLMES.Change.conditionForAll" : "HOLMES.Change.condition";
  return who.length > 0 ? localizeText(say(key, { who, status: say("HOLMES.Being.dead") })) : "";
}

export function describeWound(wound: ChangeOf<"harm">): string {
  return describeChanges([wound]).join();
}

/** Returns the lines that tell what an action did. What befalls several creatures alike may share a line. */
export function describeChanges(seen: readonly Change[], hidesHarm = false, isCrowd = false): string[] {
  const wording = { hidesHarm, isCrowd, isTimePassing: seen.some(({ type }) => type === "passTime") };
  const lines: Text[] = [];
  const groups = new Map<string, { line: SharedLine; people: Map<string, Ref> }>();
  for (const change of seen) {
    const [line, who] = [kindOfChange(change).line(change, wording), whoOf(change)];
    if (line && "key" in line) lines.push(line);
    else if (line && who) {
      const group = groups.get(line.id) ?? { line, people: new Map<string, Ref>() };
      groups.set(line.id, group);
      group.people.set(who.uuid, who);
    }
  }
  const shared = [...groups.values()].map(({ line, people }) => line.text([...people.values()]));
  return [...lines, ...shared].map((text) => localizeText(text));
}
