import { isWorldNewer } from "../../data/format.ts";
import { report, warn } from "../../engine/messages.ts";
import type { Receipt } from "../../engine/requests/ask.ts";
import { viewScene } from "../../platform/index.ts";
import { say } from "../../rules/core/index.ts";
import { importSampleIfMissing, openSampleNote, showSampleScene } from "../sample.ts";
import type { TourMove } from "./moves.ts";
import { bringIntoView, removeFrame, showMiddle } from "./pointing.ts";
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
  #isMoving = false;
  #before: ScreenBefore | undefined;
  #performance: Performance | undefined;
  /** The window that the present step has opened. */
  #opened: foundry.applications.api.ApplicationV2.Any | undefined;

  override get canStart(): boolean {
    return !isWorldNewer();
  }

  /** Foundry's arrow keys could ask for a second step while one is being set up, and each would draw an overlay. */
  override async progress(stepIndex: number): Promise<void> {
    if (this.#isMoving) return;
    this.#isMoving = true;
    try {
      await super.progress(stepIndex);
    } finally {
      this.#isMoving = false;
    }
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    // Some builds of Foundry leave these behind on going back to the first step (#12851).
    for (const element of [this.fadeElement, this.overlayElement]) element?.remove();
    const step = this.currentStep;
    if (!step) return;
    const stop = stops.find(({ id }) => id === step.id);
    const findTarget = async (): Promise<string> => {
      await this.#tidy();
      const selector = stop ? await this.#setUp(stop) : "";
      return selector && (await bringIntoView(selector)) ? selector : "";
    };
    const found = await this.#work.add(findTarget).catch(report);
    // Foundry ends a tour whose selector finds nothing.
    step.selector = this.#isRunning ? found || showMiddle() : "";
  }

  /** Draws nothing if Escape has ended the tour meanwhile, as nothing would then take the overlay away. */
  protected override async _renderStep(): Promise<void> {
    if (this.#isRunning) await super._renderStep();
  }

  get #isRunning(): boolean {
    return foundry.nue.Tour.activeTour === this;
  }

  override exit(): void {
    super.exit();
    void this.#leave();
  }

  override async complete(): Promise<void> {
    if (this.#isMoving) return;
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
    // On Foundry 14 the window may be detached, where a step cannot point.
    return target.element.ownerDocument === document ? `#${target.id}` : "";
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
      await (before.imported || !earlier ? showSampleScene() : viewScene(earlier));
      await deleteProps();
      await Promise.all(before.windows.filter(({ rendered }) => rendered).map((app) => app.maximize()));
    };
    return this.#work.add(leave).catch(report);
  }
}

function stepOf(id: string, tooltipDirection: TourStop["side"] | "CENTER"): foundry.nue.Tour.Step {
  const words = { title: `HOLMES.Tour.Step.${id}.title`, content: `HOLMES.Tour.Step.${id}.content` };
  return { id, ...words, tooltipDirection };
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
      steps: [stepOf("welcome", "CENTER"), ...stops.map(({ id, side }) => stepOf(id, side))],
    });
    game.tours.register("holmes", "referee", tour);
  });
  // A reload in the middle of the tour leaves its copies behind.
  Hooks.once("ready", () => {
    if (game.user.isGM && !isWorldNewer()) deleteProps().catch(report);
  });
}
