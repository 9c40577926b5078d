import { attachContextMenu } from "../apps/context-menu.js";
import { DialogV2 } from "../apps/dialog.js";
import { track } from "../core/activity.js";
import { button, h } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { is14, onChange } from "../core/session.js";
import { MODE_SETTING } from "../core/settings.js";
import { SidebarTab } from "./panel.js";

/** Foundry draws this many of the newest messages, and older ones only on scrolling back. */
const BATCH_SIZE = 100;

export class ChatLog extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "chat", classes: ["chat-sidebar"] };
  #log = h("ol", { class: is14 ? "chat-log plain themed theme-light" : "chat-log plain" });
  #scroll = h("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  #queue = Promise.resolve();
  #hasMenu = false;

  constructor(options) {
    super(options);
    // Messages are drawn a moment later, after the document's own callbacks and hooks.
    onChange(({ documentName, documents }) => {
      if (documentName === "ChatMessage") for (const message of documents) if (message) this.updateMessage(message);
    });
  }

  /** The menu is built once, as the log is first drawn. */
  #attachMenu() {
    const remove = ({ dataset }) => game.messages.get(dataset.messageId).delete();
    const mayRemove = ({ dataset }) => game.messages.get(dataset.messageId).isOwner;
    const entries = [
      is14
        ? { label: "Delete", visible: mayRemove, onClick: (_event, target) => remove(target) }
        : { name: "Delete", condition: mayRemove, callback: remove },
    ];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    attachContextMenu(this.#log, ".message[data-message-id]", entries);
  }

  async draw() {
    if (!this.#hasMenu) this.#attachMenu();
    this.#hasMenu = true;
    await Promise.all(game.messages.contents.slice(-BATCH_SIZE).map((message) => this.updateMessage(message)));
    const modes = Object.entries(is14 ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes);
    const current = game.settings.get("core", MODE_SETTING);
    const onchange = ({ target }) => game.settings.set("core", MODE_SETTING, target.value);
    const picker = h(
      "select",
      { id: "roll-privacy", "aria-label": "Roll mode", onchange },
      modes.map(([value, { label }]) => h("option", { value, selected: value === current }, game.i18n.localize(label))),
    );
    const clear = game.user.isGM && button("Clear", () => this.#clear(), { "data-action": "flush" });
    return [this.#scroll, h("footer", { id: "chat-controls", class: "panel-controls" }, picker, clear)];
  }

  async #clear() {
    const sure = await DialogV2.confirm({
      window: { title: "Clear Chat Log" },
      content: "<p>Delete every message?</p>",
    });
    if (sure) await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
  }

  updateMessage(message) {
    this.#queue = this.#queue.then(() => this.#draw(message)).catch((error) => Hooks.onError("a chat message", error));
    return track(this.#queue);
  }

  async #draw(message) {
    const element = (id) => this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
    const current = game.messages.get(message.id);
    if (!current?.visible) return element(message.id)?.remove();
    const html = await current.renderHTML();
    if (element(message.id)) element(message.id).replaceWith(html);
    else {
      const ids = [...game.messages.keys()];
      const next = ids.slice(ids.indexOf(message.id) + 1).find(element);
      this.#log.insertBefore(html, next ? element(next) : null);
    }
  }
}
