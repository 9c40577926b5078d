import { spawnSync } from "node:child_process";
import path from "node:path";
import { PROJECT_ROOT } from "./command.ts";

/** Runs a program in the project's folder, on this terminal. Returns whether it succeeded. */
export function run(program: string, args: string[]): boolean {
  const { status, error } = spawnSync(program, args, { cwd: PROJECT_ROOT, stdio: "inherit" });
  if (error) console.error(error.message);
  return status === 0;
}

/** Runs a script under node_modules with this Node, which needs no shell on Windows. */
export function runTool(script: string, args: string[]): boolean {
  return run(process.execPath, [path.join(PROJECT_ROOT, "node_modules", script), ...args]);
}
