// With no argument, runs every step. A step's name runs it alone, and any further arguments go to Vitest.
import { reportFailure, Refusal } from "./command.ts";
import { ensureChromium } from "./ensure-chromium.ts";
import { runTool } from "./programs.ts";

const [chosen, ...vitestArgs] = process.argv.slice(2);
const script = (name: string): boolean => runTool("tsx/dist/cli.mjs", [`scripts/${name}.ts`]);
const vitest = (project: string): boolean => runTool("vitest/vitest.mjs", ["run", "--project", project, ...vitestArgs]);

let built: boolean | undefined;
const buildOnce = (): boolean => (built ??= script("build"));

const STEPS: Record<string, () => boolean> = {
  lint() {
    const formatted = runTool("prettier/bin/prettier.cjs", ["--check", "--log-level", "warn", "."]);
    return runTool("eslint/bin/eslint.js", ["--max-warnings", "0", "."]) && formatted;
  },
  types: () => script("types"),
  build: buildOnce,
  unit: () => vitest("unit"),
  browser() {
    // A package named in HOLMES_PACKAGE is tested as it stands.
    if (!process.env.HOLMES_PACKAGE && !buildOnce()) throw new Refusal("The browser tests need a build that succeeds.");
    ensureChromium();
    return vitest("browser");
  },
};

await reportFailure(() => {
  const steps = Object.entries(STEPS).filter(([name]) => chosen === undefined || name === chosen);
  if (steps.length === 0)
    throw new Refusal(`"${chosen}" is not a step. The steps are ${Object.keys(STEPS).join(", ")}.`);
  const failed: string[] = [];
  for (const [name, step] of steps) {
    console.log(`\n== ${name}`);
    if (!step()) failed.push(name);
  }
  if (failed.length > 0) throw new Refusal(`\nFailed: ${failed.join(", ")}`);
  console.log(`\nPassed: ${steps.map(([name]) => name).join(", ")}`);
});
