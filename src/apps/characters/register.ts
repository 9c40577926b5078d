import { explain, warn } from "../../table/words.ts";
import { addActorDirectoryButton } from "../directory.ts";
import { onTableChange } from "../table-changes.ts";
import { refreshOdds } from "./class-rolls.ts";

async function openAwards(chosen: readonly string[]): Promise<void> {
  const { ExperienceWindow } = await import("./experience-window.ts");
  await ExperienceWindow.open(chosen);
}

export function registerCharacters(): void {
  addActorDirectoryButton({
    id: "award-experience",
    label: "HOLMES.Action.awardExperience.name",
    refereeOnly: true,
    open: () => openAwards([]),
  });
  // An award that names no amount asks for one.
  Hooks.on("holmes.preAction", ({ action, actors, options }) => {
    if (action !== "awardExperience" || !game.user.isGM || Object.keys(options).length > 0) return true;
    openAwards(actors).catch((error: unknown) => {
      warn(explain(error));
    });
    return false;
  });
  onTableChange(refreshOdds);
}
