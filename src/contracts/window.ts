import { onPress } from "../apps/templates.ts";
import { report } from "../table/words.ts";
import type { Report } from "./report.ts";
import { HolmesWindow, type Context, type RenderOptions } from "../apps/window.ts";

type Checks = typeof import("./run-checks.ts");

const WINDOW_ID = "holmes-contracts";

// Kept outside the window, as Foundry makes a new one for each press of the settings button.
let busy: "running" | "lending" | null = null;
let latest: Report | null = null;

async function redraw(): Promise<void> {
  await foundry.applications.instances.get(WINDOW_ID)?.render();
}

/** The checks are fetched only when someone asks for them. */
async function occupy(state: typeof busy, work: (checks: Checks) => Promise<void>): Promise<void> {
  if (busy) return;
  busy = state;
  try {
    await redraw();
    await work(await import("./run-checks.ts"));
  } catch (error) {
    report(error);
  } finally {
    busy = null;
    await redraw();
  }
}

async function run({ runChecks }: Checks): Promise<void> {
  latest = await runChecks();
}

/** Says what the checks will do, runs them when told to, and shows what they found. */
export class ContractChecksWindow extends HolmesWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: ["holmes-contracts"],
    position: { width: 720, height: 760 },
    window: { title: "HOLMES.Contracts.title" },
  };

  static override PARTS = { checks: { template: "systems/holmes/templates/contracts/window.hbs" } };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    return Object.assign(await super._prepareContext(options), {
      busy: busy && `HOLMES.Contracts.Busy.${busy}`,
      report: busy === "running" ? null : latest,
      isReferee: game.user.isGM,
    });
  }

  protected override _attachPartListeners(partId: string, part: HTMLElement, options: RenderOptions): void {
    super._attachPartListeners(partId, part, options);
    onPress(part, "[data-run]", () => occupy("running", run));
    onPress(part, "[data-lend]", () => occupy("lending", ({ lendToPlayers }) => lendToPlayers()));
    // The clipboard is closed to a game served over plain HTTP, so the text is selected for the user to copy.
    const text = part.querySelector("textarea");
    text?.addEventListener("focus", () => text.select());
  }
}
