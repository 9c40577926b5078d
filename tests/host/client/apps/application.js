import { deepClone, isPlainObject } from "../../data/utils.js";
import { track } from "../core/activity.js";
import { h } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { FormDataExtended } from "./form-data.js";
import { buildWindow, place } from "./frame.js";

export const instances = new Map();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

function mergeOptions(target, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlainObject(value) && isPlainObject(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", controls: [], contentTag: "section", contentClasses: [] },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let cls = this; cls !== EventTarget; cls = Object.getPrototypeOf(cls)) yield cls;
  }

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([id, { initial }]) => [id, initial ?? null]),
  );

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].reverse().filter((c) => Object.hasOwn(c, "DEFAULT_OPTIONS"));
    const merged = [...chain.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    if (merged.window.frame) merged.classes.unshift("application");
    return { uniqueId: String(++lastId), ...merged, classes: [...new Set(merged.classes)] };
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get form() {
    if (this.options.tag === "form") return this.#element;
    return this.options.window.contentTag === "form" ? this.#window.content : null;
  }
  get classList() {
    return this.#element?.classList;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }

  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = track(result).catch(() => {});
    return result.then(() => this);
  }

  #callHooks(prefix, ...args) {
    for (const cls of this.constructor.inheritanceChain()) Hooks.callAll(`${prefix}${cls.name}`, this, ...args);
  }

  render(options = {}, more = {}) {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn(error.message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
      instances.set(this.id, this);
    }
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (options.isFirstRender) this._insertElement(this.#element);
    if (this.hasFrame) this.#window.title.textContent = options.window?.title ?? this.#window.title.textContent;
    this.#state = STATES.RENDERED;
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
  }

  _canRender() {}
  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _renderHTML() {
    throw new Error(`${this.constructor.name} cannot be rendered: it implements neither _renderHTML nor _replaceHTML.`);
  }
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  async _renderFrame() {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildWindow(this, element);
    return element;
  }

  _insertElement(element) {
    const existing = document.getElementById(element.getAttribute("id"));
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    const entry = this.options.actions[action];
    if (!(entry?.buttons ?? [0]).includes(event.button)) return;
    if (action === "close") this.close();
    else if (action === "tab") this.changeTab(tab, group, { event });
    else (entry?.handler ?? entry ?? this._onClickAction).call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  async submit(options = {}) {
    return this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }

  close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
    });
  }

  setPosition(position = {}) {
    if (this.options.window.positioned) place(this.#element, Object.assign(this.position, position));
    return this.position;
  }

  get minimized() {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  async minimize() {
    this.#element?.classList.add("minimized");
  }

  async maximize() {
    this.#element?.classList.remove("minimized");
  }

  bringToFront() {
    if (this.hasFrame && this.#element) this.#element.style.zIndex = ++topmost;
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs, labelPrefix, initial = null } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    const prepare = ({ id, cssClass, ...rest }) => {
      const active = this.tabGroups[group] === id;
      const label = labelPrefix && `${labelPrefix}.${id}`;
      return [
        id,
        { id, group, active, label, ...rest, cssClass: [cssClass, active && "active"].filter(Boolean).join(" ") },
      ];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group, { force = false } = {}) {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab)) throw new Error(`No tab "${tab}" in a .tabs of "${group}".`);
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
      if (element.matches("button")) element.ariaPressed = String(element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }
}

/** A part of the host's own interface, which draws itself with `draw()` instead of templates. */
export const Drawn = (Base) =>
  class extends Base {
    async _renderHTML() {
      return [await this.draw()].flat(2).filter(Boolean);
    }
    _replaceHTML(nodes, content) {
      content.replaceChildren(...nodes);
    }
  };
