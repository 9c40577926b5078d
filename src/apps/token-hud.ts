import { readyWeapon } from "../rules/characters/items.ts";
import { snapshotWorld } from "../table/snapshots/world.ts";
import { manoeuvresOf } from "./manoeuvres.ts";
import { pressRoll, rollable, viewRoll } from "./rolls.ts";
import { onTableChange } from "./table-changes.ts";
import { onPress, renderHtml } from "./templates.ts";

interface Panel {
  element: HTMLElement;
  token: string;
  html: string;
}

let open: Panel | undefined;

/** A token at the edge of the screen would have half its buttons beyond it. The HUD is scaled with the map. */
function keepInView(element: HTMLElement): void {
  element.style.marginLeft = "0";
  element.classList.remove("holmes-above");
  const { left, right, bottom, width } = element.getBoundingClientRect();
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const shift = Math.max(-left, 0) - Math.max(right - clientWidth, 0);
  element.style.marginLeft = `${String((shift * element.offsetWidth) / width)}px`;
  element.classList.toggle("holmes-above", bottom > clientHeight);
}

async function draw(panel: Panel): Promise<void> {
  const world = snapshotWorld();
  const creature = world.find(panel.token);
  if (!creature) return;
  const weapon = readyWeapon(creature.items);
  const attacks = weapon
    ? [viewRoll(rollable("attack", weapon.name, { item: weapon.uuid }), creature.uuid, world)]
    : [];
  const html = await renderHtml("systems/holmes/templates/hud.hbs", {
    rolls: [...attacks, ...manoeuvresOf(creature, world)],
  });
  // Redrawing the same buttons could swallow a click that is under way.
  if (html === panel.html) return;
  panel.html = html;
  panel.element.innerHTML = html;
  keepInView(panel.element);
  onPress(panel.element, "[data-roll]", (button) => pressRoll(button, panel.token));
}

export function extendTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, html) => {
    html.querySelector(".holmes-hud")?.remove();
    if (!hud.document.actor?.statistics) return;
    const element = html.ownerDocument.createElement("div");
    element.className = "holmes holmes-hud";
    html.append(element);
    open = { element, token: hud.document.uuid, html: "" };
    void draw(open);
  });
  onTableChange(() => {
    if (open?.element.isConnected) void draw(open);
  });
}
