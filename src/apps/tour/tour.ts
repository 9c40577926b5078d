import { isWorldNewer } from "../../data/format.ts";
import { report, warn } from "../../engine/messages.ts";
import type { Receipt } from "../../engine/requests/ask.ts";
import { say } from "../../rules/core/index.ts";
import { importSampleIfMissing, openSampleNote, showSampleScene } from "../sample.ts";
import type { TourMove } from "./moves.ts";
import { comesToRest, removeFrame } from "./pointing.ts";
import { buildStage, deleteProps } from "./stage.ts";
import { stops, type TourStop } from "./stops.ts";

/** The tour's copy of the room, and what has been played on it. */
interface Performance {
  scene: Scene.Implementation;
  tokens: number;
  played: TourMove[];
  card: Receipt["card"];
}

/** What the referee had on the screen before the tour, to be given back. */
interface ScreenBefore {
  scene: Scene.Implementation | null;
  windows: foundry.applications.api.ApplicationV2.Any[];
  /** Whether the tour imported the sample, and so has still to show it. */
  imported: boolean;
}

function openWindows(): foundry.applications.api.ApplicationV2.Any[] {
  return [...foundry.applications.instances.values()].filter((app) => app.hasFrame && !app.minimized);
}

/** Whether a step can go on from what has been played, with the room in view and whole. */
function leadsTo({ scene, tokens, played }: Performance, { after }: TourStop): boolean {
  return scene.isView && scene.tokens.size === tokens && played.every((move, index) => after[index] === move);
}

/** The referee's tour. Each step sets itself up, so it can be reached by Next, by Back or after a reload. */
class RefereeTour extends foundry.nue.Tour {
  /** Escape can end the tour while a step is being set up, and the clearing up must wait for that. */
  readonly #work = new foundry.utils.Semaphore(1);
  #before: ScreenBefore | undefined;
  #performance: Performance | undefined;
  /** The window that the present step has opened. */
  #opened: foundry.applications.api.ApplicationV2.Any | undefined;

  override get canStart(): boolean {
    return !isWorldNewer();
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const step = this.currentStep;
    if (!step) return;
    // Foundry ends a tour whose selector finds nothing, and centres a step that has none.
    step.selector = "";
    await this.#work
      .add(async () => {
        await this.#tidy();
        const stop = stops.find(({ id }) => id === step.id);
        const selector = stop ? await this.#setUp(stop) : "";
        if (selector && (await comesToRest(selector))) step.selector = selector;
      })
      .catch(report);
  }

  override exit(): void {
    super.exit();
    void this.#leave();
  }

  override async complete(): Promise<void> {
    await super.complete();
    await this.#leave();
    await openSampleNote();
  }

  async #setUp(stop: TourStop): Promise<string> {
    if (!this.#before) {
      const before: ScreenBefore = { scene: canvas.scene, windows: openWindows(), imported: false };
      this.#before = before;
      await Promise.all(before.windows.map((app) => app.minimize()));
      before.imported = await importSampleIfMissing();
    }
    if (!this.#performance || !leadsTo(this.#performance, stop)) {
      const scene = await buildStage();
      this.#performance = { scene, tokens: scene.tokens.size, played: [], card: null };
    }
    const now = this.#performance;
    for (const move of stop.after.slice(now.played.length)) {
      now.card = (await move(now.scene, now.card)).card ?? now.card;
      now.played.push(move);
    }
    const target = await stop.show(now.card, now.scene);
    if (typeof target === "string") return target;
    this.#opened = target;
    await target.maximize();
    return `#${target.id}`;
  }

  /** Takes away what the last step showed. */
  async #tidy(): Promise<void> {
    removeFrame();
    if (canvas.ready) await canvas.tokens?.hud.close();
    const opened = this.#opened;
    this.#opened = undefined;
    if (opened) await (this.#before?.windows.includes(opened) ? opened.minimize() : opened.close());
  }

  #leave(): Promise<void> {
    const leave = async (): Promise<void> => {
      await this.#tidy();
      const before = this.#before;
      this.#before = this.#performance = undefined;
      if (!before) return;
      const earlier = before.scene ?? game.scenes.active;
      await (before.imported || !earlier ? showSampleScene() : earlier.view());
      await deleteProps();
      await Promise.all(before.windows.filter(({ rendered }) => rendered).map((app) => app.maximize()));
    };
    return this.#work.add(leave).catch(report);
  }
}

function stepOf(id: string, tooltipDirection?: TourStop["side"]): foundry.nue.Tour.Step {
  const words = { title: `HOLMES.Tour.Step.${id}.title`, content: `HOLMES.Tour.Step.${id}.content` };
  return { id, ...words, ...(tooltipDirection && { tooltipDirection }) };
}

/** Starts the referee's tour from its first step. */
export async function startTour(): Promise<void> {
  const tour = game.tours.get("holmes.referee");
  if (!game.user.isGM) warn(say("HOLMES.Refusal.refereeOnly"));
  else if (!tour?.canStart) warn(say("HOLMES.Upgrade.newer"));
  else if (!foundry.nue.Tour.tourInProgress) {
    await tour.reset();
    await tour.start();
  }
}

export function registerTour(): void {
  Hooks.once("setup", () => {
    const tour = new RefereeTour({
      namespace: "holmes",
      id: "referee",
      title: "HOLMES.Tour.title",
      description: "HOLMES.Tour.description",
      display: true,
      restricted: true,
      canBeResumed: true,
      steps: [stepOf("welcome"), ...stops.map(({ id, side }) => stepOf(id, side))],
    });
    game.tours.register("holmes", "referee", tour);
  });
  // A reload in the middle of the tour leaves its copies behind.
  Hooks.once("ready", () => {
    if (game.user.isGM && !isWorldNewer()) deleteProps().catch(report);
  });
}
