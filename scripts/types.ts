import { Faults } from "./build/faults.ts";
import { readManifest } from "./build/manifest.ts";
import { readKeys } from "./build/translations.ts";
import { PROJECT_ROOT, runCommand } from "./command.ts";
import { checkComputedKeys, checkTypes } from "./types/check.ts";

await runCommand([], () => {
  const faults = new Faults();
  checkTypes(PROJECT_ROOT, "scripts/tsconfig.json", faults);
  const program = checkTypes(PROJECT_ROOT, "tsconfig.json", faults);
  checkComputedKeys(PROJECT_ROOT, program, readKeys(PROJECT_ROOT, readManifest(PROJECT_ROOT), faults), faults);
  faults.throwIfAny("The type check failed");
});
