import { buildProject } from "./build/package.ts";
import { runCommand } from "./command.ts";
import { parsePort, servePreview } from "./serve-preview.ts";

await runCommand(["port"], async (options) => {
  const port = parsePort(options.port);
  await servePreview(await buildProject(), port);
});
