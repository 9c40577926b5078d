import { currentRules } from "../../data/settings.ts";
import { report } from "../../engine/messages.ts";
import { snapshotDoor } from "../../engine/snapshots/battlefield.ts";
import { renderHtml } from "../templates.ts";

interface WallForm {
  document: WallDocument.Implementation;
  options: object;
}

/** Whether a form is Foundry 14's palette, which extends the wall's form but stands for many or undrawn walls. */
function isPalette({ options }: WallForm): boolean {
  return "initialData" in options;
}

/** Adds a door's fields to the wall's form. They are named after the wall's flags, so Foundry's own form saves them. */
async function addDoorFields(config: WallForm, form: HTMLElement): Promise<void> {
  const wall = config.document;
  if (isPalette(config) || wall.door === CONST.WALL_DOOR_TYPES.NONE) return;
  const html = await renderHtml("systems/holmes/templates/doors/door-config.hbs", {
    ...snapshotDoor(wall),
    id: form.id,
    remembers: currentRules().on("force-doors"),
  });
  form.querySelector(".holmes-door-config")?.remove();
  form.querySelector("div.standard-form")?.insertAdjacentHTML("beforeend", html);
}

export function extendWallConfig(): void {
  Hooks.on("renderWallConfig", (config, html) => {
    addDoorFields(config, html).catch(report);
  });
}
