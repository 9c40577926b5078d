import { LEVELS, ROLES } from "../../shared/permissions.js";
import { Collection } from "../core/collection.js";
import { request } from "../core/link.js";
import { classOf } from "./sources.js";

/** A system's pack: locked, indexed from the start, and loaded on demand. */
export class CompendiumCollection extends Collection {
  locked = true;
  #sources;

  constructor({ metadata, index, folders }) {
    super();
    Object.assign(this, { metadata, collection: metadata.id, documentName: metadata.type, title: metadata.label });
    this.index = new Collection(index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]));
    this.folders = new Collection(folders.map((folder) => [folder._id, folder]));
  }

  get documentClass() {
    return classOf(this.documentName);
  }

  get visible() {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user = game.user) {
    const ownership = {
      GAMEMASTER: "OWNER",
      ...(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }),
    };
    const held = Object.entries(ownership).filter(([role]) => user.role >= ROLES[role]);
    return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level]));
  }

  #load() {
    return (this.#sources ??= request({ kind: "pack", pack: this.collection }));
  }

  async getIndex({ fields = [] } = {}) {
    const { getProperty, setProperty } = foundry.utils;
    for (const source of fields.length ? await this.#load() : []) {
      for (const path of fields) setProperty(this.index.get(source._id), path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id) {
    const source = (await this.#load()).find(({ _id }) => _id === id);
    if (source && !this.has(id)) this.set(id, new this.documentClass(source, { pack: this.collection }));
    return this.get(id) ?? null;
  }

  async getDocuments(query = {}) {
    const all = await Promise.all(this.index.map(({ _id }) => this.getDocument(_id)));
    const matches = (document, [key, wanted]) =>
      [wanted].flat().includes(foundry.utils.getProperty(document._source, key.replace(/__in$/, "")));
    return all.filter((document) => Object.entries(query).every((condition) => matches(document, condition)));
  }
}
