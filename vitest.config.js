import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { ROOMY_HEAP } from "./scripts/heap.ts";

/** These browser files each take many times the usual, so a worker that began one late would finish alone. */
const LONGEST = /\/(contracts|every-(card|item|window)|forgery|slow-referee|stress)\.test\.js$/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    allowOnly: false,
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/unit/**/*.test.js"],
          // The rules keep no state, so a worker loads them and the packs once for all of its files.
          isolate: false,
          pool: "threads",
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "tooling",
          include: ["tests/tooling/**/*.test.js"],
          // A worker loads Vite once for all of its files.
          isolate: false,
          execArgv: ROOMY_HEAP,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.js"],
          // A worker keeps its browser, its pages and the stand-in's bundle from one file to the next.
          isolate: false,
          execArgv: ROOMY_HEAP,
          // A browser test spends nearly half its time waiting for frames and timers, so four workers fill two cores.
          maxWorkers: 4,
          sequence: { groupOrder: 1 },
          setupFiles: ["tests/browser/support/setup.js"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
