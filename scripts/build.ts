import { buildProject } from "./build/package.ts";
import { runCommand, typedPath } from "./command.ts";

await runCommand(["out"], async ({ out }) => {
  await buildProject(out && typedPath(out));
});
