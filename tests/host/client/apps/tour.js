// Tours, from the API pages of foundry.nue.Tour, TourConfig and TourStep.
import { deepClone } from "../../data/utils.js";
import { track } from "../core/activity.js";
import { Collection } from "../core/collection.js";
import { button, h } from "../core/dom.js";

const GAP = 16;

/** Returns the place of a step's text beside its target, kept on the screen. */
function placeBeside({ left, right, top, bottom }, { offsetWidth: width, offsetHeight: height }, direction = "DOWN") {
  const [across, down] = [(left + right - width) / 2, (top + bottom - height) / 2];
  const [x, y] = {
    LEFT: [left - width - GAP, down],
    RIGHT: [right + GAP, down],
    UP: [across, top - height - GAP],
    DOWN: [across, bottom + GAP],
    CENTER: [across, down],
  }[direction];
  return `left:${Math.clamp(x, 0, innerWidth - width)}px; top:${Math.clamp(y, 0, innerHeight - height)}px`;
}

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static HIGHLIGHT_PADDING = 10;
  static #active = null;

  static get activeTour() {
    return Tour.#active;
  }
  static get tourInProgress() {
    return Boolean(Tour.#active);
  }

  targetElement = null;
  fadeElement;
  overlayElement;
  #text;

  constructor(config, { id = config.id, namespace = config.namespace } = {}) {
    Object.assign(this, { config: deepClone(config), id, namespace });
    this.stepIndex = game.settings.get("core", "tourProgress")[namespace]?.[id] ?? -1;
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }
  get title() {
    return game.i18n.localize(this.config.title);
  }
  get description() {
    return game.i18n.localize(this.config.description);
  }
  get steps() {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }
  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious() {
    return this.stepIndex > 0;
  }
  get canStart() {
    return true;
  }
  get status() {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start() {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }
  next() {
    return this.hasNext ? this.progress(this.stepIndex + 1) : this.complete();
  }
  async previous() {
    if (this.hasPrevious) await this.progress(this.stepIndex - 1);
  }
  complete() {
    return this.progress(this.steps.length);
  }
  reset() {
    return this.progress(-1);
  }
  exit() {
    void this._postStep();
    Tour.#active = null;
  }

  progress(stepIndex) {
    return track(this.#goTo(stepIndex));
  }

  async #goTo(stepIndex) {
    if (Tour.#active && Tour.#active !== this) throw new Error("Another tour is in progress.");
    // Some builds skip this on going to the first step (#12851).
    if (stepIndex !== 0) await this._postStep();
    this.stepIndex = stepIndex;
    const saved = game.settings.get("core", "tourProgress");
    await game.settings.set("core", "tourProgress", {
      ...saved,
      [this.namespace]: { ...saved[this.namespace], [this.id]: stepIndex },
    });
    Tour.#active = this.currentStep ? this : null;
    if (!this.currentStep) return;
    await this._preStep();
    const { selector } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    // Systems report that a missing target ends the tour, and a hidden one is pointed at in the corner (#7701).
    if (selector && !this.targetElement?.getClientRects().length) {
      this.exit();
      throw new Error(`The tour's step has nothing to point at: ${selector}`);
    }
    await this._renderStep();
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  async _preStep() {}

  async _postStep() {
    for (const element of [this.fadeElement, this.overlayElement, this.#text]) element?.remove();
  }

  /** The overlay blocks the mouse everywhere, the target included. A step's content is HTML, a paragraph to a line. */
  async _renderStep() {
    const { title, content, tooltipDirection } = this.currentStep;
    const control = (label, action) =>
      button(label, () => track(Promise.resolve(this[action]())), { "data-action": action });
    const text = h(
      "aside",
      { class: "tour", "aria-label": this.title },
      h("h2", {}, game.i18n.localize(title)),
      game.i18n
        .localize(content)
        .split("\n")
        .map((html) => h("p", { html })),
      h(
        "footer",
        {},
        h("span", {}, `${this.stepIndex + 1} / ${this.steps.length}`),
        control("Exit", "exit"),
        this.hasPrevious && control("Back", "previous"),
        control(this.hasNext ? "Next" : "Finish", "next"),
      ),
    );
    const box = this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 2);
    const pad = this.targetElement ? Tour.HIGHLIGHT_PADDING : 0;
    const fade = h("div", { class: "tour-fadeout" });
    fade.style.cssText = `left:${box.x - pad / 2}px; top:${box.y - pad / 2}px; width:${box.width + pad}px; height:${box.height + pad}px`;
    // The text is Foundry's one tooltip, so each step's replaces the last.
    this.#text?.remove();
    [this.fadeElement, this.overlayElement, this.#text] = [fade, h("div", { class: "tour-overlay" }), text];
    document.body.append(fade, this.overlayElement, text);
    text.style.cssText = placeBeside(box, text, this.targetElement ? tooltipDirection : "CENTER");
    // On a low screen, a step with no target is partly off the top (#13069).
    if (!this.targetElement && innerHeight < 960) text.style.top = `${-text.offsetHeight / 2}px`;
  }
}

export class ToursCollection extends Collection {
  register(namespace, id, tour) {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is registered already.`);
    Object.assign(tour, { namespace, id });
    this.set(tour.key, tour);
  }
}
