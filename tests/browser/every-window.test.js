import { expect, test } from "vitest";
import { inspectTour, openInspection, planting } from "./support/inspection.js";
import { MARKUP } from "./support/markup.js";
import { layTour, tour, TYPED } from "./support/tour.js";

/** The scene's unit on the ruler, and the values that a failed contract check quotes. */
const UNTRANSLATED = ["[ft", "animated", "true", "false"];

/** Each of these must show a name's markup as text, or its silence proves nothing. */
const SHOW_NAMES = [
  ...["thief", "mage", "monster", "party", "stash", "weapon", "container", "unidentified", "spell", "scroll"].map(
    (name) => `${name} sheet`,
  ),
  ...["thief sheet", "party sheet", "unknown sheet", "tracker", "shop", "workshop"].map((name) => `player's ${name}`),
  ...["situation", "spell", "aim", "countdown", "move", "split", "coins"].map((name) => `${name} dialog`),
  ...["turn-tracker", "award-experience", "make-scroll", "import", "creation details", "creation shop", "blast review"],
  ...["shop", "workshop", "shares", "hiring", "holmes.coinNamesWindow"],
];

/** Each line has a fault, and the pattern of its report. */
const PLANTED = [
  ["<p>Left in English</p>", /translation: Left in English is not translated/],
  ["<p><u class=made>1</u></p>", /markup: <p><u class="made">/],
  [`<p style="white-space: nowrap">${"8".repeat(200)}</p>`, /overflow: 8+ runs out/],
  ['<button type="button" aria-label="1">×</button>', /icons: .* needs a name and a tooltip/],
  ['<input type="text">', /axe: .* fails label/],
  ['<b style="color: #222; background: var(--holmes-card)">22222</b>', /axe: .* fails color-contrast in theme-dark/],
  ['<b style="color: #eee; background: var(--holmes-card)">33333</b>', /axe: .* fails color-contrast in theme-light/],
  ['<span data-action="4">4</span>', /keyboard: .* is not reached by Tab/],
  [
    '<p style="display: flex; flex-direction: row-reverse"><button>5</button><button>6</button></p>',
    /keyboard: .* is out of order/,
  ],
  ['<button class="bare" style="outline: none">7</button>', /keyboard: .* does not show the focus/],
  ['<button class="holmes-main" style="margin-top: 800px">8</button>', /fit: .* is out of view/],
  ['<button style="height: revert-layer">9</button>', /stylesheet: /],
];

test("every window is translated, keeps markup as text, keeps its look, fits a laptop and is accessible", async () => {
  const { table, join } = await openInspection({ generation: 14, firstLaunch: true });
  const stage = await layTour(table, {}, { join, suffix: MARKUP });
  const stops = planting(tour(stage), "roll-hoard", PLANTED.map(([html]) => html).join(""));
  const { faults, showMarkup } = await inspectTour(
    stops,
    [stage.referee, stage.player],
    [...TYPED, ...UNTRANSLATED, MARKUP.slice(0, -1)],
  );

  expect.soft(faults.filter((fault) => !fault.startsWith("planted: "))).toEqual([]);
  expect.soft(SHOW_NAMES.filter((name) => !showMarkup.some((stop) => stop.startsWith(name)))).toEqual([]);
  expect(PLANTED.filter(([, report]) => !faults.some((fault) => report.test(fault)))).toEqual([]);
}, 300_000);
