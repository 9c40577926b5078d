// Bringing a thing onto the screen for a step of the tour. A selector of "" means that there is nothing to show.
import type { Receipt } from "../../engine/requests/ask.ts";

const POLL_MS = 50;
/** The longest wait for an element, which allows for a card that is held back while 3D dice roll. */
const WAIT_MS = 6000;

/** Frames a rectangle of the map, where there is no element for a step to point at. */
export function showMap(left: number, top: number, right: number, bottom: number): string {
  if (!canvas.ready) return "";
  const from = canvas.clientCoordinatesFromCanvas({ x: left, y: top });
  const to = canvas.clientCoordinatesFromCanvas({ x: right, y: bottom });
  const frame = document.body.appendChild(document.createElement("div"));
  frame.className = "holmes-tour-frame";
  const [x, y, width, height] = [from.x, from.y, to.x - from.x, to.y - from.y].map((pixels) => `${pixels}px`);
  Object.assign(frame.style, { position: "fixed", pointerEvents: "none", left: x, top: y, width, height });
  return ".holmes-tour-frame";
}

export function removeFrame(): void {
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

/** Scrolls to an element once it is drawn, and waits until it stands still. Resolves to whether it came. */
export async function comesToRest(selector: string): Promise<boolean> {
  let before = "";
  for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    const place = element?.getClientRects().length ? JSON.stringify(element.getBoundingClientRect()) : "";
    if (place && place === before) return true;
    before = place;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return false;
}
