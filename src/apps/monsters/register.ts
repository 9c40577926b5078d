import { monsterActions } from "../../actions/monsters/index.ts";
import { registerActions } from "../../table/serve.ts";
import { addActorDirectoryButton } from "../directory.ts";

export function registerMonsters(): void {
  registerActions(monsterActions);
  addActorDirectoryButton({
    id: "import-monsters",
    label: "HOLMES.Import.title",
    refereeOnly: true,
    open: async () => (await import("./import-window.ts")).openImportWindow(),
  });
}
