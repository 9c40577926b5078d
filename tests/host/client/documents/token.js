import { applyChanges, operatorsToKeys } from "../../data/changes.js";
import { REGION_EVENTS } from "../../data/region-behavior.js";
import { deepClone, expandObject } from "../../data/utils.js";
import { tokenActorSource } from "../../shared/world.js";
import { track } from "../core/activity.js";
import { Hooks } from "../core/hooks.js";
import { relay } from "../core/link.js";
import { is14, world } from "../core/session.js";
import { deprecated } from "../core/strict.js";
import { ClientDocument } from "./client-document.js";
import { Document } from "./document.js";
import * as moves from "./movement.js";
import { classOf, cleanSource } from "./sources.js";

const SOURCE_FIELDS = [...moves.POSITION, "light", "sight", "detectionModes", "hidden", "rotation"];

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
    this._syncActor();
    super._initialize();
  }

  /** A change to the actor does not prepare the token again. It hears of it in `_onRelatedUpdate`. */
  _syncActor() {
    if ("delta" in this) this._initializeField("delta", this.schema.get("delta"), this._source.delta);
    const source = this._builtActor && !this._source.actorLink && tokenActorSource(world, this._source);
    if (!source) return void (this._builtActor = null);
    this._builtActor._source = cleanSource("Actor", source);
    this._builtActor.reset();
  }

  prepareBaseData() {
    this.movementAction ??= CONFIG.Token.movement.defaultAction;
    this.sight.range ??= Infinity;
    this._prepareDetectionModes();
  }

  /** Basic sight takes the range that `sight` has at this point, and does not follow a later change to it. */
  _prepareDetectionModes() {
    const modes = this.detectionModes;
    for (const mode of Object.values(modes)) mode.range ??= Infinity;
    if (!this.sight.enabled) return;
    for (const [id, range] of Object.entries({ lightPerception: Infinity, basicSight: this.sight.range })) {
      if (is14) modes[id] ??= { enabled: true, range };
      else if (!modes.some((mode) => mode.id === id)) modes.push({ id, enabled: true, range });
    }
  }

  _onRelatedUpdate() {}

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
  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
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

  get regions() {
    return new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)));
  }

  /** Only the token's centre is tested, where Foundry 14 tests the middle of each space that it fills. */
  testInsideRegion(region, position = {}) {
    const at = { ...moves.positionOf(this._source), ...position };
    return (!region.levels?.size || region.levels.has(at.level)) && region.testPoint(this.getCenterPoint(at));
  }

  get movementHistory() {
    return this._movementHistory;
  }

  _shouldRecordMovementHistory() {
    return this.combatant?.parent.started ?? false;
  }

  async clearMovementHistory() {
    if (this._source._movementHistory.length) await this.update({ _movementHistory: [] }, { noHook: true });
  }

  measureMovementPath(waypoints) {
    return moves.measurePath(this, waypoints);
  }

  getCompleteMovementPath(waypoints) {
    return moves.completePath(this, moves.fillWaypoints(this, waypoints));
  }

  /** Resolves after the first leg. Options other than the movement's own go on to the update, and so reach hooks. */
  async move(waypoints, options = {}) {
    const path = [waypoints].flat();
    for (const waypoint of path) {
      if ("teleport" in waypoint || "forced" in waypoint) deprecated("A waypoint's teleport or forced", "action");
      if (waypoint.action && !moves.actionOf(waypoint))
        throw new Error(`"${waypoint.action}" is not a movement action.`);
    }
    const { method, constrainOptions, autoRotate, showRuler, ...rest } = options;
    return this._moveAlong({ waypoints: path, method, constrainOptions, autoRotate, showRuler }, rest);
  }

  async _moveAlong(movement, options) {
    return Boolean(await this.update({}, { ...options, movement: { [this.id]: movement } }));
  }

  stopMovement() {
    if (this.movement && !this.movement.user.isSelf) throw new Error("Only the user who moves a token can stop it.");
    if (["pending", "paused"].includes(this.movement?.state)) this.movement.state = "stopped";
    this._endPause(false);
    return this.movement?.state === "stopped";
  }

  /** Only the form that takes a key is imitated: foundryvtt/foundryvtt#12162. */
  pauseMovement(key) {
    if (typeof key !== "string") throw new Error("The stand-in pauses a move only under a key.");
    if (this.movement && !this.movement.user.isSelf) throw new Error("Only the user who moves a token can pause it.");
    if (!["pending", "paused"].includes(this.movement?.state)) return null;
    this.movement.state = "paused";
    this._pause ??= { keys: new Set(), ...Promise.withResolvers() };
    this._pause.keys.add(key);
    return this._pause.promise;
  }

  resumeMovement(movementId, key) {
    if (this.movement?.user.isSelf) this._resume(movementId, key);
    else relay({ resumed: [this.uuid, movementId, key] });
  }

  /** The move goes on once every key that paused it has been given. */
  _resume(movementId, key) {
    if (this.movement?.id !== movementId || !this._pause?.keys.delete(key) || this._pause.keys.size > 0) return;
    this.movement.state = "pending";
    this._endPause(true);
    this._goOn();
  }

  _endPause(isResumed) {
    this._pause?.resolve(isResumed);
    this._pause = undefined;
  }

  /** On 14 an unlinked token's actor takes the token's name: foundryvtt/foundryvtt#11544 and #14351. */
  async _preCreate(data, options, user) {
    const isRenamed = is14 && !this.actorLink && this.actor && this.actor.name !== this.name;
    if (isRenamed && this.name) this.updateSource({ delta: { name: this.name } });
    return super._preCreate(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    if ("teleport" in options) deprecated("The teleport option", 'move() with the action "displace"');
    const { waypoints = [changes], ...manner } = options.movement?.[this.id] ?? {};
    const path = moves.fillWaypoints(this, waypoints);
    if (path.some((waypoint) => moves.POSITION.some((key) => waypoint[key] !== this._source[key]))) {
      const movement = moves.planLeg(this, path, manner);
      const minded = !manner.constrainOptions?.ignoreWalls && this.parent.isView;
      const blocked = moves.lacksLevel(this, path) || (minded && moves.meetsWall(this, [movement.origin, ...path]));
      for (const key of moves.POSITION) delete changes[key];
      if (!blocked && Hooks.call("preMoveToken", this, movement, options)) {
        Object.assign(changes, movement.destination);
        if (movement.recorded) changes._movementHistory = moves.extendHistory(this, this.movementHistory, movement);
        options._movement = { ...options._movement, [this.id]: movement };
      }
    }
    return super._preUpdate(changes, options, user);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (changed.delta) this._builtActor?.render();
    if (SOURCE_FIELDS.some((key) => key in changed)) this.object?.initializeSources();
    if ("_movementHistory" in changed) Hooks.callAll("recordToken", this);
    const movement = options._movement?.[this.id];
    if (movement) this._onMoved(movement, options, game.users.get(userId));
  }

  _onMoved(movement, options, user) {
    this._endPause(false);
    const shownAt = performance.now() + (this.object ? moves.animationTime(this, movement, options) : 0);
    this._goOn = () => track(this._continue(movement, options, shownAt)).catch(reportError);
    this.movement = { ...movement, user, state: movement.pending.waypoints.length ? "pending" : "completed" };
    if (options.animation?.duration && this.object) this._glideFrom(movement.origin, options.animation.duration);
    moves.deliverRegionEvents(this, movement, user);
    Hooks.callAll("moveToken", this, movement, options, user);
    if (user.isSelf && this.movement.state === "pending") this._goOn();
  }

  /** An animation writes on the token's own position and level: foundryvtt/foundryvtt#14111. Here it is one step, at its end. */
  _glideFrom(origin, duration) {
    Object.assign(this, origin);
    setTimeout(() => {
      Object.assign(this, moves.positionOf(this._source));
      this.object?.refresh();
    }, duration);
  }

  /**
   * The client that began a move sends each further leg once the last has been shown (foundryvtt/dnd5e#5990), unless
   * something has stopped or moved the token.
   */
  async _continue(movement, { action, parent, modifiedTime, _movement, ...options }, shownAt) {
    await new Promise((resolve) => setTimeout(resolve, shownAt - performance.now()));
    if (this.movement.id !== movement.id || this.movement.state !== "pending") return;
    const { id, chain, history, pending, recorded } = movement;
    const unrecorded = recorded ? [] : moves.extendHistory(this, history.unrecorded.waypoints, movement);
    const waypoints = pending.waypoints.filter(({ intermediate }) => !intermediate);
    await this._moveAlong({ ...movement, waypoints, unrecorded, chain: [...chain, id] }, options);
  }

  _crossRegions(name, userId) {
    for (const region of this.regions) region._deliver(name, { token: this, movement: null }, game.users.get(userId));
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    this._crossRegions(REGION_EVENTS.TOKEN_ENTER, userId);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    this._crossRegions(REGION_EVENTS.TOKEN_EXIT, userId);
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
