import { Refusal } from "./command.ts";
import { ROOMY_HEAP } from "./heap.ts";
import { captureTool, runTool } from "./programs.ts";

/** One step of `npm test` or `npm run check`: a script under node_modules, with its arguments. */
export interface Step {
  name: string;
  tool: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** Whether each step that ran passed, by the step's name. */
export type Results = Record<string, boolean>;

export function scriptStep(name: string, ...args: string[]): Step {
  // tsx runs the script in a Node of its own, and hands these flags on.
  return { name, tool: "tsx/dist/cli.mjs", args: [...ROOMY_HEAP, `scripts/${name}.ts`, ...args] };
}

export function vitestStep(project: string, args: string[]): Step {
  return { name: project, tool: "vitest/vitest.mjs", args: ["run", "--project", project, ...args] };
}

/**
 * Keeps a step to one core, for when other steps fill the rest. Each further thread of Vitest, or of the compiler and the
 * linter (which are Go programs), would load or check the same files again.
 */
export function onOneCore(step: Step): Step {
  return { ...step, env: { VITEST_MAX_WORKERS: "1", GOMAXPROCS: "1", GOGC: "400" } };
}

/** Runs a step on this terminal, so that its output shows as it comes. */
export function runAlone({ name, tool, args }: Step): Results {
  console.log(`\n== ${name}`);
  return { [name]: runTool(tool, args) };
}

/** Runs the queues side by side, and each queue's steps in order. A step's output is printed whole when the step ends. */
export async function runSideBySide(...queues: Step[][]): Promise<Results> {
  const names = queues.flat().map(({ name }) => name);
  console.log(`Running ${names.join(", ")}…`);
  const results: Results = {};
  const runQueue = async (queue: Step[]): Promise<void> => {
    for (const { name, tool, args, env } of queue) {
      const start = performance.now();
      const { passed, output } = await captureTool(tool, args, env);
      const seconds = Math.round((performance.now() - start) / 1000);
      console.log(`\n== ${name}: ${passed ? "passed" : "FAILED"} in ${seconds} s\n${output}`.trimEnd());
      results[name] = passed;
    }
  };
  await Promise.all(queues.map(runQueue));
  return results;
}

/** Prints the last line of a run, and throws if any step failed. */
export function conclude(results: Results): void {
  const names = Object.keys(results);
  const failed = names.filter((name) => !results[name]);
  if (failed.length > 0) throw new Refusal(`\nFailed: ${failed.join(", ")}`);
  console.log(`\nPassed: ${names.join(", ")}`);
}
