import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { PROJECT_ROOT } from "./command.ts";
import { ROOMY_HEAP } from "./heap.ts";

const toolPath = (script: string): string => path.resolve(PROJECT_ROOT, "node_modules", script);

/** Runs a program in the project's folder, on this terminal. Returns whether the program succeeded. */
export function run(program: string, args: string[]): boolean {
  const { status, error } = spawnSync(program, args, { cwd: PROJECT_ROOT, stdio: "inherit" });
  if (error) console.error(error.message);
  return status === 0;
}

/** Runs a script under node_modules with this Node, which needs no shell on Windows. */
export function runTool(script: string, args: string[]): boolean {
  return run(process.execPath, [...ROOMY_HEAP, toolPath(script), ...args]);
}

/** Runs a script under node_modules in the background, and gathers what the script prints. */
export async function captureTool(
  script: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ passed: boolean; output: string }> {
  const child = spawn(process.execPath, [...ROOMY_HEAP, toolPath(script), ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  await once(child, "close");
  if (child.signalCode) output += `\nStopped by ${child.signalCode}.`;
  return { passed: child.exitCode === 0, output };
}
