import { addDirectoryButton } from "../directory.ts";
import { onTableChange } from "../table-changes.ts";
import { refreshOdds } from "./class-rolls.ts";

export function registerCharacters(): void {
  addDirectoryButton("Actor", {
    id: "award-experience",
    label: "HOLMES.Action.awardExperience.name",
    refereeOnly: true,
    open: async () => (await import("./experience-window.ts")).ExperienceWindow.open([]),
  });
  onTableChange(refreshOdds);
}
