import { report } from "../../engine/messages.ts";
import { idsOf, localize, referees } from "../../platform/index.ts";
import { choosePreset, viewPresets } from "../house-rules/presets.ts";
import { hasSample, sampleAdventure } from "../sample.ts";
import { onPress, renderHtml } from "../templates.ts";
import { startTour } from "../tour/tour.ts";

/** Posts the referee's welcome once, unless the world already has actors and so is a campaign under way. */
export async function postWelcome(): Promise<void> {
  if (!game.user.isActiveGM || !game.user.can("SETTINGS_MODIFY")) return;
  await game.settings.set("holmes", "welcomed", true);
  if (game.actors.size > 0) return;
  await CONFIG.ChatMessage.documentClass.create({
    content: `<p>${foundry.utils.escapeHTML(localize("HOLMES.Welcome.title"))}</p>`,
    speaker: { alias: game.system.title },
    whisper: idsOf(referees()),
    flags: { holmes: { welcome: true } },
  });
  // Foundry starts with the sidebar shut, where a card shows for a few seconds and is gone.
  ui.sidebar.expand();
}

export async function drawWelcome(content: HTMLElement): Promise<void> {
  const context = { presets: viewPresets(), imported: hasSample() };
  content.innerHTML = await renderHtml("systems/holmes/templates/cards/welcome.hbs", context);
  onPress(content, "[data-import]", (button) => {
    button.toggleAttribute("disabled", true);
    return sampleAdventure()
      .then((sample) => sample.import({}))
      .then(() => drawWelcome(content))
      .catch(report)
      .finally(() => button.removeAttribute("disabled"));
  });
  onPress(content, "[data-tour]", () => startTour().catch(report));
  onPress(content, "[data-preset]", ({ dataset }) => {
    choosePreset(dataset.preset)
      .then(() => drawWelcome(content))
      .catch(report);
  });
}
