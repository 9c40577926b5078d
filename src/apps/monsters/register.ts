import { addDirectoryButton } from "../directory.ts";

export function registerMonsters(): void {
  addDirectoryButton("Actor", {
    id: "import-monsters",
    label: "HOLMES.Import.title",
    refereeOnly: true,
    open: async () => (await import("./import-window.ts")).openImportWindow(),
  });
}
