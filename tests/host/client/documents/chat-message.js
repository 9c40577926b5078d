import { MODES } from "../core/constants.js";
import { Roll } from "../core/dice.js";
import { button, classes, h } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { is14 } from "../core/session.js";
import { MODE_SETTING } from "../core/settings.js";
import { deprecated, deprecatedIn14 } from "../core/strict.js";
import { ClientDocument } from "./client-document.js";

function applyMode(data, given) {
  const mode = !given || given === "roll" ? game.settings.get("core", MODE_SETTING) : given;
  if (!MODES.includes(mode) && !(is14 && mode === "ic"))
    throw new Error(`"${mode}" is not one of ${MODES.join(", ")}.`);
  const [, gm, blind, self] = MODES;
  const referees = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (mode === self) data.whisper = [game.user.id];
  else if (mode === gm || mode === blind) data.whisper = data.whisper?.length ? data.whisper : referees;
  else data.whisper = [];
  data.blind = mode === blind;
  return data;
}

export class ChatMessage extends ClientDocument {
  static documentName = "ChatMessage";

  _initializeSource(data) {
    if ("user" in data) deprecated("A message's user", "author");
    return super._initializeSource({ author: game.user.id, ...data });
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }
  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whispered roll is visible to all, though its content is not. A blind message without rolls hides nothing from its author. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  static applyRollMode(data, mode) {
    deprecatedIn14("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    return applyMode(data, mode);
  }
  applyRollMode(mode) {
    this.updateSource(this.constructor.applyRollMode({ whisper: this.whisper }, mode));
  }
  static _withMode(options) {
    return { ...options, [MODE_SETTING]: options[MODE_SETTING] ?? game.settings.get("core", MODE_SETTING) };
  }

  static getWhisperRecipients(name) {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter((user) => user.isGM);
    return name.toLowerCase() === "players" ? game.users.players : game.users.filter((user) => user.name === name);
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    const fallback = actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens.controlled[0];
    const chosen = token ?? fallback;
    const speaking = chosen?.document ?? chosen;
    const speaker = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: (speaking?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaker?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? speaking?.name ?? speaker?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker) {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  async _preCreate(data, options, user) {
    if (options.rollMode) deprecatedIn14("The rollMode option", "messageMode");
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated.");
    if (options[MODE_SETTING]) this.updateSource(applyMode({ whisper: this.whisper }, options[MODE_SETTING]));
    return super._preCreate(data, options, user);
  }

  async renderHTML({ canDelete = game.user.isGM, ...options } = {}) {
    if (this.system.renderHTML) {
      const own = await this.system.renderHTML({ canDelete, ...options });
      Hooks.callAll("renderChatMessageHTML", this, own);
      return own;
    }
    const shown = await this._shownParts();
    const whisperTo = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const style = { "chat-message message flexcol": true, whisper: this.whisper.length, blind: this.blind };
    const remove = { class: "message-delete", "aria-label": "Delete message" };
    const header = h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, shown.alias),
      h("span", { class: "message-metadata" }, canDelete && button("×", () => this.delete(), remove)),
      whisperTo && this.isContentVisible && h("span", { class: "whisper-to" }, `To: ${whisperTo}`),
      shown.flavor && h("span", { class: "flavor-text", html: shown.flavor }),
    );
    const content = h("div", { class: "message-content", html: shown.content });
    const html = h("li", { class: classes(style), "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(), alias: shown.alias, canDelete });
    return html;
  }

  async _shownParts() {
    const dice = async (isPrivate) =>
      (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
    if (this.isRoll && !this.isContentVisible) {
      const alias = this.author?.name ?? "";
      return {
        alias,
        flavor: `${foundry.utils.escapeHTML(alias)} privately rolled some dice`,
        content: await dice(true),
      };
    }
    const showDice = this.isRoll && !/<\w/.test(this.content);
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    return {
      alias: this.alias,
      flavor: this.flavor,
      content: showDice ? await dice(false) : await enrichHTML(this.content),
    };
  }
}

if (is14) {
  ChatMessage.applyMode = applyMode;
  ChatMessage.prototype.applyMode = function (mode) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  };
}
