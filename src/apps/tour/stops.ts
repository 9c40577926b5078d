// The steps of the tour. Each has its title and text at `HOLMES.Tour.Step.<id>`.
import type { Receipt } from "../../engine/requests/ask.ts";
import { bindTokenHud } from "../../platform/index.ts";
import { TrackerWindow } from "../expedition/tracker-window.ts";
import { HouseRulesWindow } from "../house-rules/house-rules-window.ts";
import { JINX, LOOKOUT, moves, tokenOn, type TourMove } from "./moves.ts";
import { showCard, showInSidebar, showMap, showWindow } from "./pointing.ts";

/** What a step of the tour needs, and what it points at. */
export interface TourStop {
  id: string;
  /** Everything that has been played on a new copy of the room by this step. */
  after: TourMove[];
  /** The side of its target on which the step's text stands. */
  side: "LEFT" | "DOWN" | "UP";
  /** Brings the step's target onto the screen, and returns its selector or its window. `card` is the last move's. */
  show(
    card: Receipt["card"],
    scene: Scene.Implementation,
  ): string | Promise<string | foundry.applications.api.ApplicationV2.Any>;
}

function takeAim(scene: Scene.Implementation): void {
  tokenOn(scene, JINX).object?.control({ releaseOthers: true });
  tokenOn(scene, LOOKOUT).object?.setTarget(true, { releaseOthers: true });
}

const { attack, fight, closeIn, groupAttack, fireBall, undo, web, trap } = moves;

export const stops: TourStop[] = [
  {
    id: "select",
    after: [],
    side: "DOWN",
    show(_card, scene) {
      takeAim(scene);
      return showMap(680, 380, 920, 520);
    },
  },
  {
    id: "hud",
    after: [],
    side: "DOWN",
    async show(_card, scene) {
      takeAim(scene);
      const { object } = tokenOn(scene, JINX);
      if (object) await bindTokenHud(object);
      return object ? ".holmes-hud" : "";
    },
  },
  { id: "attack", after: [attack], side: "LEFT", show: (card) => showCard(card) },
  { id: "fight", after: [attack, fight], side: "LEFT", show: () => showInSidebar("combat", ".holmes-turn-buttons") },
  { id: "closeIn", after: [attack, fight, closeIn], side: "DOWN", show: () => showMap(600, 300, 1200, 700) },
  { id: "groupAttack", after: [attack, fight, closeIn, groupAttack], side: "LEFT", show: (card) => showCard(card) },
  { id: "area", after: [fireBall], side: "LEFT", show: () => showMap(900, 200, 1400, 900) },
  { id: "undo", after: [fireBall, undo], side: "UP", show: (card) => showCard(card, ".holmes-card-title") },
  { id: "web", after: [fireBall, undo, web], side: "LEFT", show: () => showMap(680, 380, 1220, 900) },
  { id: "trap", after: [fireBall, undo, web, trap], side: "UP", show: () => showMap(280, 580, 520, 720) },
  {
    id: "turns",
    after: [fireBall, undo, web, trap],
    side: "LEFT",
    show: () => showWindow(TrackerWindow),
  },
  {
    id: "houseRules",
    after: [fireBall, undo, web, trap],
    side: "LEFT",
    show: () => showWindow(HouseRulesWindow),
  },
];
