import { applyChanges, operatorsToKeys } from "../../data/changes.js";
import { deepClone, expandObject } from "../../data/utils.js";
import { tokenActorSource } from "../../shared/world.js";
import { testCollision } from "../board/geometry.js";
import { Hooks } from "../core/hooks.js";
import { is14, world } from "../core/session.js";
import { deprecated } from "../core/strict.js";
import { ClientDocument } from "./client-document.js";
import { Document } from "./document.js";
import { classOf, cleanSource } from "./sources.js";

const POSITION = ["x", "y", "elevation"];
const pick = (object, keys) => Object.fromEntries(keys.filter((key) => key in object).map((key) => [key, object[key]]));

/** How an unlinked token's actor differs from its base. Only `updateSource` is modelled: write through `token.actor`. */
class ActorDelta extends Document {
  static documentName = "ActorDelta";

  _configure() {}

  _initialize() {
    Object.assign(this, deepClone({ ...this._source, _id: this.parent.id }));
  }

  updateSource(changes) {
    applyChanges(this._source, operatorsToKeys(expandObject(changes)));
    this.parent.reset();
  }
}

export class TokenDocument extends ClientDocument {
  static documentName = "Token";

  _initialize() {
    super._initialize();
    const source = this._builtActor && !this.actorLink && tokenActorSource(world, this._source);
    if (!source) return void (this._builtActor = null);
    this._builtActor._source = cleanSource("Actor", source);
    this._builtActor.reset();
  }

  _initializeField(name, field, value) {
    if (name === "delta" && value) this.delta = new ActorDelta(value, { parent: this, cleaned: true });
    else super._initializeField(name, field, value);
  }

  updateSource(changes = {}, options = {}) {
    if (!is14 && "delta" in expandObject(changes))
      deprecated("token.updateSource({ delta })", "token.delta.updateSource");
    return super.updateSource(changes, options);
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    this._builtActor ??= new (classOf("Actor"))(cleanSource("Actor", tokenActorSource(world, this._source)), {
      parent: this,
      cleaned: true,
    });
    return this._builtActor;
  }

  get isLinked() {
    return this.actorLink;
  }
  get object() {
    return this.parent?.isView ? (canvas.tokens.get(this.id) ?? null) : null;
  }
  get rendered() {
    return Boolean(this.object);
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return Boolean(this.combatant);
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize({ width = this.width, height = this.height } = {}) {
    const { sizeX, sizeY, isHexagonal } = this.parent.grid;
    return { width: width * sizeX, height: (isHexagonal ? 0.75 * height + 0.25 : height) * sizeY };
  }

  getCenterPoint(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { grid } = this.parent;
    if (grid.isGridless) return { x, y, elevation };
    return { ...grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 }), elevation };
  }

  /** Options other than the movement's own go on to the update, and so reach hooks. */
  async move(waypoints, options = {}) {
    const path = [waypoints].flat();
    for (const waypoint of path) {
      if ("teleport" in waypoint || "forced" in waypoint) deprecated("A waypoint's teleport or forced", "action");
      if (waypoint.action && !CONFIG.Token.movement.actions[waypoint.action]) {
        throw new Error(`"${waypoint.action}" is not a movement action.`);
      }
    }
    const destination = Object.assign({}, ...path.map((waypoint) => pick(waypoint, [...POSITION, "level"])));
    const { method = "api", constrainOptions = {}, ...rest } = options;
    const movement = { [this.id]: { waypoints: path, method, constrainOptions } };
    return Boolean(await this.update(destination, { ...rest, movement }));
  }

  async _preUpdate(changes, options, user) {
    if ("teleport" in options) deprecated("The teleport option", 'move() with the action "displace"');
    if (POSITION.some((key) => key in changes && changes[key] !== this[key])) {
      const { waypoints = [changes], constrainOptions, method = "api" } = options.movement?.[this.id] ?? {};
      const origin = pick(this, POSITION);
      const movement = { method, origin, destination: { ...origin, ...pick(changes, POSITION) } };
      const blocked = !constrainOptions?.ignoreWalls && this.parent.isView && this._meetsWall(waypoints);
      if (blocked || !Hooks.call("preMoveToken", this, movement, options)) {
        for (const key of POSITION) delete changes[key];
      } else options._movement = { ...options._movement, [this.id]: movement };
    }
    return super._preUpdate(changes, options, user);
  }

  _meetsWall(waypoints) {
    let from = this.getCenterPoint();
    return waypoints.some(({ action = "walk", ...waypoint }) => {
      const [start, end] = [from, (from = this.getCenterPoint(waypoint))];
      return CONFIG.Token.movement.actions[action].walls && testCollision(start, end, { type: "move", mode: "any" });
    });
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (changed.delta) this._builtActor?.render();
    const movement = options._movement?.[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const app of Object.values(this._builtActor?.apps ?? {})) app.close();
  }

  static async _afterRequest({ action }, tokens) {
    if (action === "delete") for (const combat of game.combats) await this.deleteCombatants(tokens, { combat });
  }

  async toggleCombatant({ active = !this.inCombat, ...options } = {}) {
    await this.constructor[active ? "createCombatants" : "deleteCombatants"]([this], options);
    return this.inCombat;
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    if (!combat && !game.user.isGM) throw new Error("There is no active encounter in the scene on view.");
    const encounter = combat ?? (await classOf("Combat").create({ active: true }));
    const joining = tokens.filter((token) => !encounter.getCombatantsByToken(token).length);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return encounter.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens, { combat = game.combat } = {}) {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return ids.length ? combat.deleteEmbeddedDocuments("Combatant", ids) : [];
  }
}
