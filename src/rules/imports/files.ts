import { refuse } from "../core/index.ts";
import { isRecord } from "../utils.ts";

export const MOST_MEGABYTES = 25;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST_ROOMS = 1000;
export const MOST_ACTORS = 2000;
/** This allows the most actors fifty lines each. A JSON file that is one value is quick to read, and may have more. */
export const MOST_LINES = 100_000;

/** The ASCII record separator, which stands between several files in one text. */
export const FILE_BREAK = "\u001e";

/** One pasted text or dropped file. */
export interface ImportFile {
  /** The text, trimmed, without a byte order mark, and with "\n" for every line break. */
  text: string;
  /** The objects of a JSON file, whether it holds one, a list or one to a line. It is empty for any other text. */
  records: Record<string, unknown>[];
}

/** JSON opens with a quoted key. It may follow a title or a code fence of a few lines. */
const JSON_START = /^[ \t]*(?:\[\s*)?\{\s*"/m;
const LONGEST_TITLE = 500;
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function jsonStart(text: string): number {
  return text.slice(0, LONGEST_TITLE).search(JSON_START);
}

function requireLineCount(text: string): void {
  if (text.split(LINE_END, MOST_LINES + 1).length > MOST_LINES)
    refuse("HOLMES.Import.tooManyLines", { most: MOST_LINES });
}

function recordsIn(text: string): Record<string, unknown>[] {
  const start = jsonStart(text);
  if (start < 0) return [];
  const json = text.slice(start, text.endsWith("```") ? -3 : undefined);
  const whole = parsed(json);
  if (whole !== undefined) return [whole].flat().filter(isRecord);
  requireLineCount(json);
  const lines = json.split("\n").filter((line) => line.trim());
  return lines
    .flatMap((line) => parsed(line.replace(/,\s?$/, "")) ?? refuse("HOLMES.Import.brokenJson"))
    .filter(isRecord);
}

export function requireSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuse("HOLMES.Import.tooLarge", { most: MOST_MEGABYTES });
}

export function requireRoomCount(count: number): void {
  if (count > MOST_ROOMS) refuse("HOLMES.Import.tooManyRooms", { count, most: MOST_ROOMS });
}

export function requireActorCount(count: number): void {
  if (count > MOST_ACTORS) refuse("HOLMES.Import.tooMany", { count, most: MOST_ACTORS });
}

/** Refuses a text that is past the limits, without reading it. */
export function requireWithinLimits(given: string): void {
  requireSize(given.length);
  const texts = given.split(FILE_BREAK, MOST_LINES + 1);
  requireLineCount(texts.map((text) => (jsonStart(text.trimStart()) < 0 ? text : "")).join("\n"));
}

/** Splits a text into its files, and refuses what no importer could read. */
export function readFiles(given: string): ImportFile[] {
  requireWithinLimits(given);
  const texts = given.split(FILE_BREAK).map((text) => text.replace(/\r\n?/g, "\n").trim());
  const files = texts.filter(Boolean).map((text) => {
    if (text.includes("\0")) refuse("HOLMES.Import.binary");
    const records = recordsIn(text);
    if (records.some((record) => "resolution" in record && "line_of_sight" in record))
      refuse("HOLMES.Import.universalVtt");
    return { text, records };
  });
  return files.length > 0 ? files : refuse("HOLMES.Import.empty");
}
