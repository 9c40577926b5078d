import { coalesce } from "../core/activity.js";
import { getDragEventData, h } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { is14, onChange } from "../core/session.js";
import { strict } from "../core/strict.js";
import { classOf } from "../documents/sources.js";
import { drawLighting } from "./lighting.js";
import { drawScenery } from "./scenery.js";
import { createInterfaceGroup } from "./scrolling-text.js";
import { TokenHUD } from "./token-hud.js";
import { Token } from "./token.js";
import { Viewport } from "./viewport.js";

function createTokenLayer(hud) {
  const layer = {
    hud,
    hover: null,
    _tokens: new Map(),
    _controlled: new Set(),
    get placeables() {
      return [...layer._tokens.values()];
    },
    get controlled() {
      return [...layer._controlled];
    },
    get ownedTokens() {
      return layer.placeables.filter((token) => token.actor?.isOwner);
    },
    get: (id) => layer._tokens.get(id),
    releaseAll: () => layer.controlled.filter((token) => token.release()).length,
    setTargets(targetIds, { mode = "replace" } = {}) {
      const ids = [...targetIds];
      if (mode === "replace") return layer._setTargetsOf(game.user, ids);
      for (const id of ids) layer.get(id)?._setTargeted(game.user, mode === "acquire");
    },
    _setTargetsOf(user, ids) {
      for (const token of [...user.targets]) if (!ids.includes(token.id)) token._setTargeted(user, false);
      for (const id of ids) layer.get(id)?._setTargeted(user, true);
    },
    _deleteControlled() {
      if (game.user.can("TOKEN_DELETE"))
        canvas.scene?.deleteEmbeddedDocuments(
          "Token",
          layer.controlled.map(({ id }) => id),
        );
    },
  };
  return strict("canvas.tokens", layer);
}

/** Draws the scene in view with plain elements. */
class Canvas {
  scene = null;
  /** The stand-in draws at once. A test sets this to play a scene that is slow to load. */
  loading = false;
  hud = strict("canvas.hud", { token: new TokenHUD() });
  tokens = createTokenLayer(this.hud.token);
  _scenery = h("div");
  _lighting = h("div", { class: "lighting" });
  _stage = h("div", { class: "stage" }, this._scenery, this._lighting);
  interface = createInterfaceGroup(this._stage);
  _relight = coalesce(() => (this._lighting.innerHTML = this.scene ? drawLighting(this.scene) : ""));
  /** Foundry redraws from the sources as they stand: this reads nothing afresh from any token. */
  perception = strict("canvas.perception", { update: () => this._relight() });
  _element = h(
    "div",
    { class: "canvas", oncontextmenu: (event) => event.preventDefault() },
    h(
      "div",
      {
        id: "board",
        onclick: () => this.tokens.releaseAll(),
        ondragover: (event) => event.preventDefault(),
        ondrop: (event) => this._onDrop(event),
      },
      this._stage,
    ),
    h("div", { id: "hud" }),
  );

  _viewport = new Viewport(this._stage.parentElement, this._stage);

  get ready() {
    return Boolean(this.scene);
  }
  get grid() {
    return this.scene?.grid ?? null;
  }
  get dimensions() {
    return this.scene?.dimensions ?? null;
  }

  /** The stand-in shows a scene's first level only. Foundry 13 has no levels. */
  get level() {
    if (!is14) throw new Error("canvas.level is new in Foundry 14.");
    const [first] = this.scene?._source.levels ?? [];
    return first ? { id: first._id } : null;
  }

  get darknessLevel() {
    return this.scene?.environment.darknessLevel ?? 0;
  }

  pan(view) {
    this._viewport.pan(view);
  }

  canvasCoordinatesFromClient({ x, y }) {
    return this._viewport.toScene({ clientX: x, clientY: y });
  }

  clientCoordinatesFromCanvas({ x, y }) {
    const { left, top } = this._stage.getBoundingClientRect();
    return { x: left + x * this._viewport.scale, y: top + y * this._viewport.scale };
  }

  async animatePan(view) {
    this.pan(view);
  }

  _start() {
    const stale = new Set();
    const redraw = coalesce(() => {
      for (const token of stale) token?.refresh();
      stale.clear();
    });
    const refresh = (tokens) => {
      for (const token of tokens) stale.add(token);
      redraw();
    };
    const refreshHud = coalesce(() => this.hud.token.render());
    onChange(({ action, documentName, documents, entries, parent }) => {
      if (documentName === "Scene") {
        const activated = documents.find((scene, index) => scene?.active && entries[index].active);
        if (action === "delete" && documents.includes(this.scene)) this._view(null);
        else if (activated) this._view(activated);
      }
      if (["Scene", "Wall", "Region", "AmbientLight", "Drawing"].includes(documentName)) this._drawScenery();
      if (["Scene", "Token"].includes(documentName)) this._placeTokens();
      if (documentName === "Token") refresh(documents.map((token) => token?.object));
      if (["Combat", "Combatant"].includes(documentName)) refresh(this._turnHolders());
      const actors = documentName === "Actor" ? documents : [parent, parent?.parent];
      for (const actor of actors) if (actor?.documentName === "Actor") refresh(actor.getActiveTokens());
      if (["Token", "ActiveEffect", "Combatant"].includes(documentName)) refreshHud();
    });
    addEventListener("resize", () => this.pan());
    this._view(game.scenes.active ?? null);
  }

  /** The tokens that had the turn, and that have it now. */
  _turnHolders() {
    const marked = this._stage.querySelector(".token.turn")?.dataset.tokenId;
    return [this.tokens.get(marked), game.combat?.combatant?.token?.object];
  }

  _view(scene) {
    if (scene === this.scene) return;
    this.scene = scene;
    if (scene) this._viewport.fit(scene.dimensions.sceneRect);
    this._drawScenery();
    this._placeTokens();
    ui.combat.render();
    if (scene) Hooks.callAll("canvasReady", canvas);
  }

  _drawScenery() {
    this._scenery.replaceChildren(...(this.scene ? drawScenery(this.scene) : []));
    this._relight();
  }

  _placeTokens() {
    const placed = this.tokens._tokens;
    for (const token of this.tokens.placeables) {
      if (this.scene?.tokens.get(token.id) === token.document) continue;
      token.release();
      for (const user of [...token.targeted]) token._setTargeted(user, false);
      if (this.tokens.hover === token) this.tokens.hover = null;
      token._element.remove();
      placed.delete(token.id);
      this._relight();
    }
    for (const document of this.scene?.tokens.filter(({ id }) => !placed.has(id)) ?? []) {
      const token = new Token(document);
      placed.set(document.id, token);
      token.refresh();
      this._stage.append(token._element);
    }
  }

  async _onDrop(event) {
    event.preventDefault();
    if (!this.scene) return;
    const { x, y } = this._viewport.toScene(event);
    const data = { ...getDragEventData(event), x, y };
    if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
    if (!game.user.can("TOKEN_CREATE"))
      return void ui.notifications.warn("You do not have permission to create tokens.");
    let actor = await classOf("Actor").fromDropData(data);
    if (actor.pack) actor = await classOf("Actor").create(game.actors.fromCompendium(actor), { fromCompendium: true });
    const token = await actor.getTokenDocument({}, { parent: this.scene });
    const { width, height } = token.getSize();
    token.updateSource(token.getSnappedPosition({ x: x - width / 2, y: y - height / 2 }));
    await classOf("Token").create(token, { parent: this.scene });
  }
}

export const createCanvas = () => strict("canvas", new Canvas());
