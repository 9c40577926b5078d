import { escapeHTML } from "../../data/utils.js";
import { Roll } from "../core/dice.js";
import { ClientDocument } from "./client-document.js";
import { classOf } from "./sources.js";

export class RollTable extends ClientDocument {
  static documentName = "RollTable";

  getResultsForRoll(value) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}) {
    if (!roll._evaluated) await roll.evaluate();
    const results = this.getResultsForRoll(roll.total);
    if (!results.length) throw new Error(`${this.name} has no result for a roll of ${roll.total}.`);
    return { roll, results };
  }

  async draw({ roll, displayChat = true } = {}) {
    if (!this.replacement) throw new Error("The stand-in draws only with replacement.");
    const drawn = await this.roll({ roll });
    if (displayChat) await this.toMessage(drawn.results, { roll: drawn.roll });
    return drawn;
  }

  async toMessage(results, { roll, messageData = {}, messageOptions = {} } = {}) {
    const Message = classOf("ChatMessage");
    const dice = this.displayRoll && roll ? await roll.render() : "";
    const drawn = await Promise.all(results.map((result) => result.getHTML()));
    const data = { flavor: escapeHTML(this.name), content: dice + drawn.join(""), rolls: roll ? [roll] : [] };
    return Message.create({ ...data, ...messageData }, Message._withMode(messageOptions));
  }
}

export class TableResult extends ClientDocument {
  static documentName = "TableResult";

  getHTML() {
    const name = escapeHTML(this.name);
    const heading = this.type === "document" ? `@UUID[${this.documentUuid}]{${name}}` : name;
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    return enrichHTML(`<div class="table-result"><strong>${heading}</strong>${this.description}</div>`);
  }
}
