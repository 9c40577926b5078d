import { UNREADABLE, type Figures, type Reading } from "./stat-block.ts";

/** What a game means by a move that does not say. */
export type Scale = "feet" | "tens" | "rounds";

const FEET_PER_INCH = 10;
/** No game of feet has a monster this slow at a figure that is not round. */
const LEAST_BARE_FEET = 30;

const MODE = String.raw`(fly|flying|flight|fl|swim|swimming|sw)\b`;
const RATE = new RegExp(
  String.raw`^(?:${MODE}:? ?)?(\d{1,4})(?![\d.]\d|,\d{3}| ?-\s?\d|\d) ?("|inches\b|in\.|'|feet\b|foot\b|ft\b\.?)?` +
    String.raw`(?: ?(?:/|per|a) ?(turn|round|rd)\b)?(?: ?\(\d{1,3} ?(?:'|ft\.?)?\))?(?: ?\(?(?:when |in )?${MODE}(?!:? ?\d)\)?)?`,
  "i",
);

function feetOf(figure: number, unit: string | undefined, scale: Scale): number | null {
  if (unit) return /^["i]/i.test(unit) ? figure * FEET_PER_INCH : figure;
  if (scale === "tens") return figure * FEET_PER_INCH;
  return figure >= LEAST_BARE_FEET || figure % 10 === 0 ? figure : null;
}

/** The first rate is the move. Later ones are flying and swimming if they say so, or by the slashes of `6"/18"//9"`. */
export function readMove(value: string, scale: Scale): Reading {
  if (/^(?:nil|none)$/i.test(value)) return { figures: { move: 0 } };
  const figures: Figures = {};
  let rest = value;
  for (;;) {
    const [lead = ""] = figures.move === undefined ? [] : (/^[ ,;/()]{1,5}/.exec(rest) ?? []);
    const [read, modeBefore, figure, unit, per, modeAfter] = RATE.exec(rest.slice(lead.length)) ?? [];
    if (!read) return figures.move === undefined ? UNREADABLE : { figures, rest };
    const isPerRound = per ? per.toLowerCase() !== "turn" : scale === "rounds";
    const feet =
      isPerRound || /^ ?(?:yards?|yds?|m|met\w+|squares?)\b/i.test(rest.slice(lead.length + read.length))
        ? null
        : feetOf(Number(figure), unit, scale);
    if (feet === null) return figures.move === undefined ? { cause: "unit" } : { figures, rest };
    const slashes = unit === '"' ? { "/": "fly", "//": "swim" }[lead.trim()] : undefined;
    const mode = modeBefore ?? modeAfter ?? slashes;
    if (!mode && figures.move !== undefined) return { figures, rest };
    figures.move ??= feet;
    if (mode) figures[/^f/i.test(mode) ? "fly" : "swim"] = feet;
    rest = rest.slice(lead.length + read.length);
  }
}
