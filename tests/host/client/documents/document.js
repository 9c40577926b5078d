import { applyChanges, diffSources, ForcedDeletion, operatorsToKeys } from "../../data/changes.js";
import { CORE_FIELDS } from "../../data/core-schemas.js";
import { DataModel } from "../../data/index.js";
import { deepClone, expandObject, getProperty, isPlainObject } from "../../data/utils.js";
import { LEVELS, mayWrite, ownershipLevel } from "../../shared/permissions.js";
import { byId, childUuid, EMBEDDED_KEYS } from "../../shared/world.js";
import { Hooks } from "../core/hooks.js";
import { is14, session, world } from "../core/session.js";
import { DocumentCollection, worldCollections } from "./document-collection.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.js";
import { classOf, cleanSource, embeddedFields, modelOf, problemsOf, typesOf, withoutUntouched } from "./sources.js";

export const lifecycle = { documentsReady: false };

/** A stored document: its data, ownership, flags and writes. */
export class Document extends DataModel {
  static documentName;

  static defineSchema() {
    return CORE_FIELDS[this.documentName](session.release.generation);
  }
  static get implementation() {
    return classOf(this.documentName);
  }
  static get TYPES() {
    return typesOf(this.documentName);
  }
  static cleanData(source = {}) {
    return cleanSource(this.documentName, source);
  }
  static _problems(source) {
    return problemsOf(this.documentName, source);
  }

  _configure({ pack = this.parent?.pack ?? null }) {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} }, _initialising: { writable: true } });
    for (const { name, documentName } of embeddedFields(this.documentName)) {
      Object.defineProperty(this, name, { value: new DocumentCollection(documentName, this) });
    }
  }

  _initializeSource(data) {
    return this.constructor.cleanData(data);
  }

  _initialize() {
    this._initialising = true;
    for (const field of this.schema.values()) this._initializeField(field.name, field, this._source[field.name]);
    this._initialising = false;
    if (lifecycle.documentsReady && !this.parent?._initialising) this._safePrepareData();
  }

  _initializeField(name, field, value) {
    const model = name === "system" && modelOf(this.documentName, this._source.type);
    if (field.documentName) this[name]._sync(value);
    else if (model) this.system = new model(value, { parent: this, cleaned: true });
    else if (!field.foreignName) this[name] = field.initialize(value, this);
    else if (!Object.hasOwn(this, name)) {
      const get = () => worldCollections.get(field.foreignName).get(this._source[name]) ?? null;
      Object.defineProperty(this, name, { get, configurable: true });
    }
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`preparing ${this.uuid}`, error);
    }
  }
  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const { name } of embeddedFields(this.documentName))
      for (const child of this[name].values()) child._safePrepareData();
  }
  prepareDerivedData() {}

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    if (!this.id) return null;
    return childUuid(this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id);
  }
  get isEmbedded() {
    return Boolean(this.parent);
  }
  get inCompendium() {
    return Boolean(this.pack);
  }
  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }
  get collection() {
    if (this.parent) return this.parent[EMBEDDED_KEYS[this.documentName]];
    return this.compendium ?? worldCollections.get(this.documentName);
  }

  get _lineage() {
    return [...(this.parent?._lineage ?? []), { documentName: this.documentName, source: this._source }];
  }
  getUserLevel(user = game.user) {
    return this.pack ? this.compendium.getUserLevel(user) : ownershipLevel(world, user._source, this._lineage);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = LEVELS[permission] ?? permission;
    if (typeof wanted !== "number") throw new Error(`${permission} is not an ownership level.`);
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }
  canUserModify(user, action, data = {}) {
    return mayWrite(world, user._source, action, this._lineage, expandObject(data));
  }
  get permission() {
    return this.getUserLevel(game.user);
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }
  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static createDocuments(data = [], options = {}) {
    return createDocuments(this.implementation, data, options);
  }
  static updateDocuments(updates = [], options = {}) {
    return updateDocuments(this.implementation, updates, options);
  }
  static deleteDocuments(ids = [], options = {}) {
    return deleteDocuments(this.implementation, ids, options);
  }
  async update(changes = {}, options = {}) {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }
  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name) {
    const field = embeddedFields(this.documentName).find((f) => f.documentName === name || f.name === name);
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[field.name];
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name, data, options) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }
  async updateEmbeddedDocuments(name, updates, options) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids, options) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  /** What `asked`, expanded and in the host's spelling, would change once cleaned. Throws if the result is invalid. */
  _diff(asked, { diff = true, recursive = true } = {}) {
    const changes = deepClone(asked);
    const model = modelOf(this.documentName, this._source.type);
    if (model && isPlainObject(changes.system)) changes.system = model._migrate(changes.system);
    if (changes.type && changes.type !== this._source.type && recursive && model && !("==system" in changes)) {
      throw new Error("The type of a Document can be changed only if the system field is force-replaced.");
    }
    const before = withoutUntouched(this.documentName, this._source, changes);
    const after = deepClone(before);
    for (const { name } of recursive ? embeddedFields(this.documentName) : []) {
      for (const child of changes[name] ?? []) {
        if (byId(after[name], child._id)) applyChanges(byId(after[name], child._id), child);
        else after[name].push({ ...child, _id: child._id ?? foundry.utils.randomID() });
      }
      delete changes[name];
    }
    if (recursive) applyChanges(after, changes);
    else Object.assign(after, changes);
    this.constructor._assertValid(this.constructor.cleanData(after));
    return diffSources(before, after, changes, !diff);
  }

  updateSource(changes = {}, options = {}) {
    const diff = this._diff(operatorsToKeys(expandObject(changes), { refuseKeys: is14 }), options);
    if (options.dryRun) return diff;
    applyChanges(this._source, diff);
    this._initialize();
    return diff;
  }

  clone(changes = {}, { keepId = false, save = false, ...context } = {}) {
    const copy = super.clone({ ...changes, ...(!keepId && { _id: null }) }, { pack: this.pack, ...context });
    return save ? this.constructor.create(copy, { parent: this.parent, keepId, ...context }) : copy;
  }

  _flagPath(scope, key) {
    if (!["core", "world", session.manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
    return `flags.${scope}.${key}`;
  }
  getFlag(scope, key) {
    return getProperty(this, this._flagPath(scope, key));
  }
  async setFlag(scope, key, value) {
    return this.update({ [this._flagPath(scope, key)]: value });
  }
  async unsetFlag(scope, key) {
    const path = this._flagPath(scope, key);
    return this.update(is14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }
}
