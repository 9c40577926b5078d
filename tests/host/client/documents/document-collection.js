import { Collection } from "../core/collection.js";
import { Hooks } from "../core/hooks.js";
import { classOf, cleanSource } from "./sources.js";

/** documentName -> its world collection, settings included. */
export const worldCollections = new Collection();

/** Documents kept in step with a list of sources. A document stays the same object for as long as it exists. */
export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(documentName, parent = null) {
    super();
    Object.assign(this, { documentName, parent });
  }

  get documentClass() {
    return classOf(this.documentName);
  }

  get documentsByType() {
    const groups = Object.fromEntries(this.documentClass.TYPES.map((type) => [type, []]));
    for (const document of this) groups[document.type].push(document);
    return groups;
  }

  /** Builds a stored document, or sets it aside if it is invalid. */
  _load(source, { isClean = false } = {}) {
    try {
      if (!isClean) this.documentClass._assertValid(cleanSource(this.documentName, source));
      this.set(source._id, new this.documentClass(source, { parent: this.parent, cleaned: true }));
    } catch (error) {
      this.invalidDocumentIds.add(source._id);
      Hooks.onError(`${this.documentName} [${source._id}]`, error);
    }
  }

  _sync(sources) {
    if (!sources.length && !this.size) return;
    const known = new Map(this.entries());
    const context = { parent: this.parent, pack: this.parent.pack, cleaned: true };
    this.clear();
    for (const [index, source] of sources.entries()) {
      const document = known.get(source._id);
      this.set(source._id ?? index, document ?? new this.documentClass(source, context));
      if (!document) continue;
      document._source = source;
      document._initialize();
    }
  }
}

export class WorldCollection extends DocumentCollection {
  static registerSheet(...args) {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(classOf(this.documentName), ...args);
  }

  static unregisterSheet(...args) {
    foundry.applications.apps.DocumentSheetConfig.unregisterSheet(classOf(this.documentName), ...args);
  }

  fromCompendium(document, { keepId = false, clearFolder = false } = {}) {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) data.folder = null;
    if (data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

export class Users extends WorldCollection {
  get current() {
    return game.user;
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}
