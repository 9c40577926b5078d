import { icons as gameIcons } from "@iconify-json/game-icons";

const INK = "#1d4f91";
const PAPER = "#f6f3e8";
const RUST = "#6e2418";
const SIZE = 512;

/** The colour that each of these badges gives to its figure. Any other badge is paper. */
const TINTS: Record<string, string | undefined> = {
  flame: "#ffab4a",
  "snowflake-1": "#aee4ff",
  "power-lightning": "#d9bcff",
  drop: "#b4e36a",
  "night-sleep": "#f2d25c",
};

/** The style in which each folder of icons draws a figure, and the badge that it may have. */
const STYLES: Record<string, ((figure: string, badge?: Badge) => string) | undefined> = {
  icons: portrait,
  "icons/tokens": (figure, badge) => token(figure, INK, badge),
  "icons/foes": (figure, badge) => token(figure, RUST, badge),
  "icons/marks": (figure) =>
    `<g stroke="#14181f" stroke-width="24" stroke-linejoin="round" paint-order="stroke">${inset(figure, 0.94, "#fff")}</g>`,
  "icons/glyphs": (figure) => figure.replaceAll("currentColor", "#000"),
};

/** A small second figure in the corner, which tells apart the kinds that share a shape. */
interface Badge {
  figure: string;
  tint: string;
}

/**
 * Returns the SVG for a path in the package, such as `icons/tokens/ogre.svg` or, with a badge,
 * `icons/foes/giant--flame.svg`. It throws why there is no such icon.
 */
export function drawIcon(file: string): string {
  const [, folder = "", name = "", badge] = /^(.*)\/([^/]+?)(?:--([^/]+))?\.svg$/.exec(file) ?? [];
  const style = STYLES[folder];
  if (!style) throw new Error(`an icon is <name>.svg in one of ${Object.keys(STYLES).join(", ")}`);
  const drawn = style(figureOf(name), badge ? { figure: figureOf(badge), tint: TINTS[badge] ?? PAPER } : undefined);
  // Foundry's canvas cannot size an SVG that has only a viewBox.
  const frame = `width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${drawn}</svg>\n`;
}

function figureOf(name: string): string {
  const figure = gameIcons.icons[gameIcons.aliases?.[name]?.parent ?? name]?.body;
  if (!figure) throw new Error(`game-icons has no icon "${name}"${suggestions(name)}`);
  return figure;
}

function portrait(figure: string, badge?: Badge): string {
  const square = `<rect width="${SIZE}" height="${SIZE}" rx="56" fill="${PAPER}"/>`;
  return square + inset(figure, 0.82, INK) + (badge ? corner(badge, INK) : "");
}

function token(figure: string, colour: string, badge?: Badge): string {
  const tint = badge?.tint ?? PAPER;
  const disc = `<circle cx="256" cy="256" r="252" fill="${colour}"/>`;
  const ring = `<circle cx="256" cy="256" r="230" fill="none" stroke="${tint}" stroke-width="10"/>`;
  return disc + ring + inset(figure, 0.64, tint) + (badge ? corner(badge, colour) : "");
}

function corner({ figure, tint }: Badge, colour: string): string {
  const disc = `<circle cx="256" cy="256" r="240" fill="${tint}" stroke="${colour}" stroke-width="32"/>`;
  return `<g transform="translate(302 302) scale(0.41)">${disc}${inset(figure, 0.66, colour)}</g>`;
}

function inset(figure: string, scale: number, colour: string): string {
  const margin = ((SIZE * (1 - scale)) / 2).toFixed(1);
  return `<g transform="translate(${margin} ${margin}) scale(${scale})">${figure.replaceAll("currentColor", colour)}</g>`;
}

function suggestions(name: string): string {
  const words = name.split("-");
  const alike = Object.keys(gameIcons.icons).filter((other) => other.split("-").some((word) => words.includes(word)));
  return alike.length > 0 ? ` (it has ${alike.slice(0, 6).join(", ")})` : "";
}
