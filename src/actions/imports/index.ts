import type { Action } from "../../engine/action.ts";
import type { Call } from "../../engine/call.ts";
import { formatList, idsOf, localize, parseJson, propertiesOf, referees } from "../../platform/index.ts";
import { note, outcome, Refusal, refuse, say } from "../../rules/core/index.ts";
import type { CardPart, Outcome } from "../../rules/core/index.ts";
import { readFiles } from "../../rules/imports/files.ts";
import { attackFields, draftFields, type MonsterDraft } from "../../rules/monsters/draft.ts";
import { addInFolders } from "./folders.ts";
import type { ImportEntry } from "./importer.ts";
import { readImport, type ImportAction } from "./read.ts";

/** A card has at most this many links, things to check and names without a match. It counts the rest. */
const MOST_LISTED = 12;

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textsOf<Key extends string>(value: unknown, keys: readonly Key[]): Record<Key, string> {
  const texts = keys.map((key) => [key, propertiesOf(value)[key]] as const);
  // Object.fromEntries forgets which keys it was given.
  return Object.fromEntries(texts.map(([key, text]) => [key, typeof text === "string" ? text.trim() : ""])) as Record<
    Key,
    string
  >;
}

/** Reads the preview's corrections, which are pairs of a stat block's text and its fields. */
function correctionsIn(call: Call): Map<string, MonsterDraft> {
  const pairs = listIn(parseJson(call.text("corrections"))).map(listIn);
  return new Map(
    pairs.map(([text, draft]) => {
      const attacks = listIn(propertiesOf(draft).attacks).map((row) => textsOf(row, attackFields));
      return [String(text), { ...textsOf(draft, draftFields), attacks }];
    }),
  );
}

function andMore(all: readonly unknown[]): CardPart[] {
  return all.length > MOST_LISTED ? [note("HOLMES.Import.more", { count: all.length - MOST_LISTED })] : [];
}

/** Returns the card's account of an import: what was made, what to check, and what had no match. */
function account(folder: string, entries: readonly ImportEntry[]): CardPart[] {
  const made = entries.flatMap(({ documents }) => documents).filter(({ parent }) => !parent);
  const uuids = made
    .filter(({ documentName }) => documentName !== "Scene")
    .map(({ documentName, source }) => `${documentName}.${source._id}`);
  // A journal comes before a crowd of actors. A scene has the same name, and its link would open only its settings.
  const links = uuids.toSorted((a, b) => Number(a.startsWith("Actor")) - Number(b.startsWith("Actor")));
  const checks = entries.flatMap(({ name, flags = [] }) =>
    flags.map((flag) => note("HOLMES.Import.check", { name, flag })),
  );
  const unmatched = [...new Set(entries.flatMap((entry) => entry.unmatched ?? []))];
  return [
    { ...note("HOLMES.Import.made", { count: made.length, folder }), links: links.slice(0, MOST_LISTED) },
    ...checks.slice(0, MOST_LISTED),
    ...andMore(checks),
    ...(unmatched.length > 0
      ? [note("HOLMES.Import.unmatched", { names: formatList(unmatched.slice(0, MOST_LISTED)) })]
      : []),
    ...andMore(unmatched),
  ];
}

export function defaultFolderName(action: ImportAction): string {
  return localize(action === "importActors" ? "HOLMES.Import.actorsFolder" : "HOLMES.Import.dungeonFolder");
}

async function planImport(action: ImportAction, call: Call): Promise<Outcome> {
  const context = { state: call.state, scene: call.text("scene"), corrections: correctionsIn(call) };
  const { name, entries: all, parts, changes } = await readImport(action, readFiles(call.text("text")), context);
  const leftOut = new Set(listIn(parseJson(call.text("leaveOut"))));
  const entries = all.filter((_entry, index) => !leftOut.has(index));
  if (entries.length === 0) refuse("HOLMES.Import.noneChosen");
  const fault = entries.find((entry) => entry.fault)?.fault;
  if (fault) throw new Refusal(fault);
  const folder = call.text("name") || name || defaultFolderName(action);
  for (const entry of entries) await entry.upload?.();
  const documents = entries.flatMap((entry) => entry.documents);
  return outcome(say(`HOLMES.Action.${action}.name`), {
    parts: [...account(folder, entries), ...parts],
    changes: [...addInFolders(folder, documents), ...changes],
  });
}

const IMPORT = {
  takes: "nothing",
  refereeOnly: true,
  staysHere: true,
  audience: () => ({ whisper: idsOf(referees()), blind: false }),
} satisfies Partial<Action>;

export const importActions = {
  importActors: {
    ...IMPORT,
    icon: "systems/holmes/icons/monster-grasp.svg",
    plan: (call) => planImport("importActors", call),
  },
  importDungeon: {
    ...IMPORT,
    icon: "systems/holmes/icons/monster-grasp.svg",
    plan: (call) => planImport("importDungeon", call),
  },
} satisfies Record<string, Action>;
