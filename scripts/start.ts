import { buildProject } from "./build/package.ts";
import { runCommand, typedPath } from "./command.ts";
import { defaultDataFolders, findDataFolder, NAME_IT, namedDataFolder } from "./install/data-folder.ts";
import { installSystem } from "./install/install.ts";
import { thisMachine } from "./machine.ts";
import { parsePort, servePreview } from "./serve-preview.ts";

await runCommand(["data", "port"], async (options) => {
  const port = parsePort(options.port);
  const dataFolder = options.data ? namedDataFolder(typedPath(options.data)) : findDataFolder(thisMachine());
  const packageDir = await buildProject();
  if (!dataFolder) {
    console.log(`\nFoundry's data folder is not in ${defaultDataFolders(thisMachine()).join(" or ")}.\n${NAME_IT}`);
    await servePreview(packageDir, port);
    return;
  }
  console.log(`
Installed Holmes in ${await installSystem(packageDir, dataFolder)}

Next:
  1. Start Foundry, or restart it if it is running.
  2. Create a world with Holmes as its game system, and launch it.
  3. In the Compendium Packs tab, open Holmes > Sample Encounter and import it.`);
});
