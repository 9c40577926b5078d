import { expect, test } from "vitest";
import { FILE_BREAK, MOST_BYTES, MOST_LINES, readFiles } from "../../../src/rules/imports/files.ts";

const RECORDS = [{ name: "Ann" }, { name: "Bo" }];
const [LIST, LINES] = [JSON.stringify(RECORDS, null, 2), RECORDS.map((each) => JSON.stringify(each)).join("\n")];

test.each([
  LIST,
  LINES,
  `\ufeff${LIST}`,
  `${LINES}\n\n`.replaceAll("\n", "\r\n"),
  `Our party\n\n${LIST}`,
  `\`\`\`json\n${LIST}\n\`\`\``,
])("%j holds the same records", (text) => expect(readFiles(text).map(({ records }) => records)).toEqual([RECORDS]));

test("several files are parted, and prose that opens with a bracket is not JSON", () => {
  expect(readFiles(["[1] Hall\r\nDusty.", " ", "{Rat} AC 7"].join(FILE_BREAK))).toEqual([
    { text: "[1] Hall\nDusty.", records: [] },
    { text: "{Rat} AC 7", records: [] },
  ]);
});

test.each([
  ["empty", " \ufeff\n"],
  ["brokenJson", LIST.slice(0, -9)],
  ["brokenJson", LINES.slice(0, -3)],
  ["universalVtt", JSON.stringify({ format: 0.3, resolution: {}, line_of_sight: [] })],
  ["binary", "%PDF\0\0"],
  ["tooLarge", "x".repeat(MOST_BYTES + 1)],
])("a text is refused as %s", (cause, text) => expect(() => readFiles(text)).toThrow(`HOLMES.Import.${cause}`));

test.each(["x\n", "x\r\n", "x\r", "x\u2028", `x${FILE_BREAK}`, '{"a": 1}\n'])(
  "too many lines of %j are refused",
  (line) => {
    expect(() => readFiles(line.repeat(MOST_LINES + 1))).toThrow("HOLMES.Import.tooManyLines");
  },
);

test("a text may have the most lines, and one JSON value more", () => {
  expect(readFiles(Array(MOST_LINES).fill("x").join("\r\n"))).toHaveLength(1);
  expect(readFiles(JSON.stringify({ cells: Array(MOST_LINES).fill(0) }, null, 1))[0].records).toHaveLength(1);
});
