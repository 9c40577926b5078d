import { ADVENTURE_CONTENT } from "../../data/core-schemas.js";
import { hasPermission, PERMISSION_ROLES, ROLES } from "../../shared/permissions.js";
import { Hooks } from "../core/hooks.js";
import { session } from "../core/session.js";
import { ClientDocument } from "./client-document.js";
import { worldCollections } from "./document-collection.js";
import { classOf } from "./sources.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }
}

export class User extends ClientDocument {
  static documentName = "User";
  active = false;
  targets = new UserTargets();

  get isGM() {
    return this.hasRole("ASSISTANT");
  }
  get isActiveGM() {
    return game.users.activeGM === this;
  }
  get isSelf() {
    return this.id === session.userId;
  }

  hasRole(role, { exact = false } = {}) {
    const wanted = ROLES[role] ?? role;
    return exact ? this.role === wanted : this.role >= wanted;
  }
  hasPermission(permission) {
    return hasPermission(this._source, permission);
  }
  can(action) {
    return action in ROLES && !(action in PERMISSION_ROLES) ? this.hasRole(action) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const hotbar = { ...this.hotbar };
    const chosen = slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !hotbar[free]);
    if (!(chosen >= 1 && chosen <= 50)) throw new Error("Invalid Hotbar slot requested");
    if (fromSlot) delete hotbar[fromSlot];
    if (macro) hotbar[chosen] = macro.id;
    else delete hotbar[chosen];
    return this.update({ hotbar }, { recursive: false, diff: false, noHook: true });
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static documentName = "Macro";

  get isAuthor() {
    return this.author === game.user;
  }
  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async _preCreate(data, options, user) {
    this.updateSource({ author: user.id });
    return super._preCreate(data, options, user);
  }

  async execute({ speaker = classOf("ChatMessage").getSpeaker(), actor, token, ...scope } = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to execute this Macro.");
    if (this.type === "chat") return classOf("ChatMessage").create({ speaker, content: this.command });
    const speaking = token ?? canvas.tokens.get(speaker.token) ?? null;
    const variables = {
      speaker,
      actor: actor ?? speaking?.actor ?? game.actors.get(speaker.actor) ?? null,
      token: speaking,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).call(this, ...Object.values(variables));
  }
}

export class JournalEntry extends ClientDocument {
  static documentName = "JournalEntry";
}

export class JournalEntryPage extends ClientDocument {
  static documentName = "JournalEntryPage";
}

export class Folder extends ClientDocument {
  static documentName = "Folder";

  get contents() {
    return worldCollections.get(this.type).filter((document) => document.folder === this);
  }
}

export class Setting extends ClientDocument {
  static documentName = "Setting";

  _onCreate(_data, options, userId) {
    game.settings._onStored(this, options, userId);
  }
  _onUpdate(_changed, options, userId) {
    game.settings._onStored(this, options, userId);
  }
}

export class Adventure extends ClientDocument {
  static documentName = "Adventure";

  /** Keeps every id, and overwrites what an earlier import left. */
  async import(options = {}) {
    const [toCreate, toUpdate, created, updated] = [{}, {}, {}, {}];
    for (const [key, documentName] of Object.entries(ADVENTURE_CONTENT)) {
      for (const data of this.toObject()[key]) {
        const plan = worldCollections.get(documentName).has(data._id) ? toUpdate : toCreate;
        (plan[documentName] ??= []).push(data);
      }
    }
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    if (options.dialog !== false && Object.keys(toUpdate).length) {
      const dialog = { window: { title: "Overwrite?" }, content: "<p>This overwrites documents in the world.</p>" };
      if (!(await foundry.applications.api.DialogV2.confirm(dialog))) return { created, updated };
    }
    for (const [name, data] of Object.entries(toCreate)) {
      created[name] = await classOf(name).createDocuments(data, { keepId: true });
    }
    for (const [name, data] of Object.entries(toUpdate)) {
      updated[name] = await classOf(name).updateDocuments(data, { diff: false, recursive: false, noHook: true });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
