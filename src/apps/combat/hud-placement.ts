// Where the HUD's panel stands. It is measured on the screen, since Foundry moves and scales the HUD with the map.
import type { TokenObject } from "../../platform/index.ts";
import type { Point } from "../../rules/core/index.ts";
import { clearSpot, costsLess, grown, sharedArea, type ClearSpot, type ScreenBox } from "./clear-spot.ts";

/** The parts of Foundry's interface that the panel never lies under. */
const INTERFACE = "#sidebar, #hotbar, #scene-controls";
/** The parts that are mostly empty, or only sometimes open. The panel avoids them if it can. */
const LESSER_INTERFACE = "#scene-navigation, #players, #chat-notifications, #token-hud :is(.col, .palette)";
/** The pixels left free round the panel. */
const GAP = 6;

function boxOf({ x, y, w, h }: TokenObject): ScreenBox {
  const from = canvas.clientCoordinatesFromCanvas({ x, y });
  const to = canvas.clientCoordinatesFromCanvas({ x: x + w, y: y + h });
  return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
}

function boxesOf(selector: string): ScreenBox[] {
  return [...document.querySelectorAll(selector)]
    .map((part) => part.getBoundingClientRect())
    .filter(({ width }) => width > 0);
}

/** Returns what the panel should not cover, the most important first. */
function obstaclesRound(token: TokenObject): ScreenBox[][] {
  const own = boxOf(token);
  const melee = grown(own, own.width / token.document.width);
  // A panel that stepped round an unseen token would give it away.
  const fighters = (canvas.tokens?.placeables ?? [])
    .filter((other) => other.visible && (other.isTargeted || sharedArea(boxOf(other), grown(melee, -1)) > 0))
    .map(boxOf);
  const ranks = [boxesOf(INTERFACE), [own], fighters, [melee, ...boxesOf(LESSER_INTERFACE)]];
  return ranks.map((boxes) => boxes.map((box) => grown(box, GAP)));
}

/** Calls `listener` when the screen, the panel or a part of Foundry's interface changes size. */
export function watchRoom(panel: HTMLElement, listener: () => void): ResizeObserver {
  const observer = new ResizeObserver(listener);
  for (const part of [panel, ...document.querySelectorAll(`body, ${INTERFACE}, ${LESSER_INTERFACE}`)])
    observer.observe(part);
  return observer;
}

/**
 * Puts the panel, at its own size, as near to `from` or else to the token as it can be without covering the fight.
 * It narrows to one column if that covers less. Returns its place on the screen.
 */
export function placePanel(panel: HTMLElement, token: TokenObject, from?: Point): Point | undefined {
  Object.assign(panel.style, { translate: "none", scale: "1" });
  const origin = panel.getBoundingClientRect();
  const zoom = origin.width / panel.offsetWidth;
  if (!(zoom > 0)) return undefined;

  const screen = grown({ x: 0, y: 0, width: window.innerWidth, height: window.innerHeight }, -GAP);
  const [centre, obstacles] = [canvas.clientCoordinatesFromCanvas(token.center), obstaclesRound(token)];
  const spotFor = (isNarrow: boolean): ClearSpot => {
    panel.classList.toggle("holmes-narrow", isNarrow);
    const { offsetWidth: width, offsetHeight: height } = panel;
    const { x, y } = from ?? { x: centre.x - width / 2, y: centre.y - height / 2 };
    return clearSpot({ x, y, width, height }, screen, obstacles);
  };
  // Empty squares are not worth narrowing for.
  const hidden = ({ covered }: ClearSpot): number[] => covered.slice(0, -1);
  const wide = spotFor(false);
  const narrow = hidden(wide).some((area) => area > 0) ? spotFor(true) : wide;
  const { x, y } = costsLess(hidden(narrow), hidden(wide)) ? narrow : wide;
  panel.classList.toggle("holmes-narrow", costsLess(hidden(narrow), hidden(wide)));

  const translate = `${String((x - origin.x) / zoom)}px ${String((y - origin.y) / zoom)}px`;
  Object.assign(panel.style, { translate, scale: String(1 / zoom) });
  return { x, y };
}
