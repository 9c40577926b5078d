// Bringing a thing onto the screen for a step of the tour. A selector of "" means that there is nothing to show.
import type { Receipt } from "../../engine/requests/ask.ts";
import type { Point } from "../../rules/core/index.ts";

const POLL_MS = 50;
/** The longest wait for an element, which allows for a card that is held back while 3D dice roll. */
const WAIT_MS = 6000;

/** Foundry's pause banner lies across the middle of the map, and a new world starts paused. */
function showPauseBanner(isShown: boolean): void {
  document.getElementById("pause")?.style.setProperty("visibility", isShown ? "" : "hidden");
}

/** Frames a rectangle of the screen, where there is no element for a step to point at. */
function showFrame(from: Point, to: Point): string {
  showPauseBanner(false);
  const frame = document.body.appendChild(document.createElement("div"));
  frame.className = "holmes-tour-frame";
  const [x, y, width, height] = [from.x, from.y, to.x - from.x, to.y - from.y].map((pixels) => `${pixels}px`);
  Object.assign(frame.style, { position: "fixed", pointerEvents: "none", left: x, top: y, width, height });
  return ".holmes-tour-frame";
}

export function showMap(left: number, top: number, right: number, bottom: number): string {
  if (!canvas.ready) return "";
  const onScreen = (x: number, y: number): Point => canvas.clientCoordinatesFromCanvas({ x, y });
  return showFrame(onScreen(left, top), onScreen(right, bottom));
}

/** Marks the middle of the screen. Foundry draws a step with no target partly off a low screen (#13069). */
export function showMiddle(): string {
  const [x, y] = [window.innerWidth / 2, window.innerHeight / 2];
  return showFrame({ x, y }, { x: x + 1, y: y + 1 });
}

export function removeFrame(): void {
  showPauseBanner(true);
  document.querySelector(".holmes-tour-frame")?.remove();
}

export function showInSidebar(tab: "chat" | "combat", selector: string): string {
  ui.sidebar.expand();
  ui[tab].activate();
  return `#${ui[tab].id} ${selector}`;
}

export function showCard(card: Receipt["card"], part = ".holmes-card"): string {
  return card?.id ? showInSidebar("chat", `[data-message-id="${card.id}"] ${part}`) : "";
}

export async function showWindow(window: {
  open(): Promise<void>;
  DEFAULT_OPTIONS: { id: string };
}): Promise<foundry.applications.api.ApplicationV2.Any | ""> {
  await window.open();
  return foundry.applications.instances.get(window.DEFAULT_OPTIONS.id) ?? "";
}

/** Waits until an element is drawn and stands still. Resolves to whether it came. */
async function comesToRest(selector: string): Promise<boolean> {
  let before = "";
  for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
    const element = document.querySelector(selector);
    const place = element?.getClientRects().length ? JSON.stringify(element.getBoundingClientRect()) : "";
    if (place && place === before) return true;
    before = place;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return false;
}

/** Scrolls to an element, and resolves to whether it is there. A scroll while the sidebar slides would shift the page. */
export async function bringIntoView(selector: string): Promise<boolean> {
  if (!(await comesToRest(selector))) return false;
  document.querySelector(selector)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  return true;
}
