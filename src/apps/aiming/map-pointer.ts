import { closestTo } from "../../platform/index.ts";
import { pixelsApart, type Point } from "../../rules/core/index.ts";

/** The pixels that the right button may move and still click. Any more is a drag, which pans the map. */
const DRAG_PIXELS = 6;
/** The part of the window, at each side, where a mark may be under Foundry's own controls. */
const MARGIN = 0.25;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface PointerHandlers {
  move: () => void;
  /** This hears a click on the map, and Enter once the arrow keys have moved the mark. */
  choose: () => void;
  /** This hears Enter while the arrow keys have not moved the mark. */
  skip?: () => void;
  cancel: () => void;
}

/** The mark with which a user picks a place on the map, by the mouse or by the arrow keys. */
export class MapPointer {
  readonly #listening = new AbortController();
  readonly #start: Point;
  readonly #on: PointerHandlers;
  /** Where the mouse is in the window, or `null` until it has been over the map. */
  #mouse: Point | null = null;
  /** Where the arrow keys have put the mark in the scene, or `null` if the mouse has moved since. */
  #keyed: Point | null = null;
  #rightPress: Point | null = null;

  /** `start` is the place in the scene from which the arrow keys set out. */
  constructor(start: Point, on: PointerHandlers) {
    this.#start = start;
    this.#on = on;
    const options = { capture: true, signal: this.#listening.signal };
    for (const type of ["pointermove", "pointerdown", "pointerup", "click", "dblclick"] as const) {
      window.addEventListener(type, (event) => this.#onMouse(event), options);
    }
    window.addEventListener("keydown", (event) => this.#onKey(event), options);
  }

  /** The mark's place in the scene, in whole pixels, or `null` until the user has pointed somewhere. */
  get at(): Point | null {
    const at = this.#keyed ?? (this.#mouse && canvas.canvasCoordinatesFromClient(this.#mouse));
    return at && { x: Math.round(at.x), y: Math.round(at.y) };
  }

  get isKeyed(): boolean {
    return this.#keyed !== null;
  }

  stop(): void {
    this.#listening.abort();
  }

  #onMouse(event: MouseEvent): void {
    if (!closestTo(event.target, "#board") || !canvas.ready) return;
    const { type, button, detail } = event;
    const mouse = { x: event.clientX, y: event.clientY };
    if (type === "pointermove" || type === "click") {
      this.#mouse = mouse;
      this.#keyed = null;
      this.#on.move();
    }
    if (type === "pointerdown" && button === 2) this.#rightPress = mouse;
    const isStill = this.#rightPress !== null && pixelsApart(this.#rightPress, mouse) < DRAG_PIXELS;
    if (type === "pointerup" && button === 2 && isStill) this.#on.cancel();
    if (button !== 0 || type === "pointermove") return;
    // The left button must not select, move or open what is under it.
    event.stopPropagation();
    // The second click of a double click on a button may land on the map, and is no choice.
    if (type === "click" && detail < 2) this.#on.choose();
  }

  #onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const arrow = ARROWS[key];
    const isTyping = closestTo(target, "input, textarea, [contenteditable]") !== null;
    const isEnter = key === "Enter" && !closestTo(target, ".holmes-aim-bar");
    if (key !== "Escape" && (isTyping || !(arrow || isEnter))) return;
    // Foundry would move the selected token, or close every window.
    event.preventDefault();
    event.stopPropagation();
    if (key === "Escape" || !canvas.ready) this.#on.cancel();
    else if (arrow) this.#step(arrow, event.shiftKey ? 0.5 : 1);
    else if (!event.repeat) (this.#keyed ? this.#on.choose : this.#on.skip)?.();
  }

  #step(arrow: Point, squares: number): void {
    const [from, pixels] = [this.#keyed ?? this.#start, squares * (canvas.scene?.grid.size ?? 0)];
    this.#keyed = { x: from.x + arrow.x * pixels, y: from.y + arrow.y * pixels };
    const { x, y } = canvas.clientCoordinatesFromCanvas(this.#keyed);
    const isInView = [x / innerWidth, y / innerHeight].every((part) => part > MARGIN && part < 1 - MARGIN);
    if (!isInView) canvas.pan(this.#keyed);
    this.#on.move();
  }
}
