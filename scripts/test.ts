// With no argument, this script runs every step. A step's name runs that step alone, and further arguments go to Vitest.
import { reportFailure, Refusal } from "./command.ts";
import { ensureChromium } from "./ensure-chromium.ts";
import {
  conclude,
  onOneCore,
  runAlone,
  runSideBySide,
  scriptStep,
  vitestStep,
  type Results,
  type Step,
} from "./steps.ts";

const [chosen, ...vitestArgs] = process.argv.slice(2);

const build = scriptStep("build");
const types = scriptStep("types");
const lint: Step = { name: "lint", tool: "oxlint/bin/oxlint", args: [] };
const format: Step = { name: "format", tool: "oxfmt/bin/oxfmt", args: ["--check"] };

/** Runs the browser tests, alone because they fill every core. A package named in HOLMES_PACKAGE needs no build. */
function browser(isBuilt: () => boolean | undefined): Results {
  if (!process.env.HOLMES_PACKAGE && !isBuilt()) throw new Refusal("The browser tests need a build that succeeds.");
  ensureChromium();
  return runAlone(vitestStep("browser", vitestArgs));
}

async function everything(): Promise<Results> {
  const quietly = (project: string): Step => vitestStep(project, ["--reporter=minimal"]);
  // The build shares a queue with the tooling tests, because both write to dist/.
  const results = await runSideBySide(
    [format, types, lint, quietly("unit")].map(onOneCore),
    [build, quietly("tooling")].map(onOneCore),
  );
  return { ...results, ...browser(() => results.build) };
}

const CHOICES: Record<string, (() => Results | Promise<Results>) | undefined> = {
  lint: () => runSideBySide([lint], [format]),
  types: () => runAlone(types),
  build: () => runAlone(build),
  unit: () => runAlone(vitestStep("unit", vitestArgs)),
  tooling: () => runAlone(vitestStep("tooling", vitestArgs)),
  browser: () => browser(() => runAlone(build).build),
};

await reportFailure(async () => {
  const run = chosen === undefined ? everything : CHOICES[chosen];
  if (!run) throw new Refusal(`"${chosen}" is not a step. The steps are ${Object.keys(CHOICES).join(", ")}.`);
  conclude(await run());
});
