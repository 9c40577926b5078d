import { button, h } from "../core/dom.js";
import { Drawn } from "./application.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { TextEditor } from "./text-editor.js";

export class JournalEntrySheet extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true },
    position: { width: 720, height: 720 },
  };

  get title() {
    return this.document.name;
  }

  async draw() {
    const pages = this.document.pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    const drawPage = async ({ id, name, text, src, isOwner }) =>
      h(
        "article",
        { class: "journal-entry-page", "data-page-id": id },
        h("h2", {}, name),
        src && h("img", { src, alt: name }),
        h("section", {
          class: "journal-page-content",
          html: await TextEditor.enrichHTML(text.content, { secrets: isOwner }),
        }),
      );
    return h("div", { class: "journal-entry-pages scrollable", tabindex: 0 }, await Promise.all(pages.map(drawPage)));
  }
}

export class AdventureImporter extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["adventure-importer"], position: { width: 520 } };

  _toggleDisabled() {}

  async draw() {
    const { caption, description } = this.document;
    const importAll = async () => {
      await this.close();
      await this.document.import();
    };
    return [
      h("div", { class: "scrollable", html: await TextEditor.enrichHTML(caption + description) }),
      h("footer", { class: "form-footer" }, button("Import Adventure", importAll, { disabled: !game.user.isGM })),
    ];
  }
}

export class MacroConfig extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 520 } };

  _toggleDisabled() {}

  draw() {
    const execute = button("Execute Macro", () => this.document.execute());
    return [h("pre", { class: "scrollable" }, this.document.command), h("footer", { class: "form-footer" }, execute)];
  }
}

export class RollTableSheet extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["roll-table-sheet"], position: { width: 520 } };

  _toggleDisabled() {}

  async draw() {
    const { description, results } = this.document;
    const row = async (result) =>
      h("tr", {}, h("td", {}, [...new Set(result.range)].join("-")), h("td", { html: await result.getHTML() }));
    const rows = await Promise.all(results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(row));
    const about = h("div", { html: await TextEditor.enrichHTML(description) });
    return [
      h("div", { class: "scrollable" }, about, h("table", {}, h("tbody", {}, rows))),
      h(
        "footer",
        { class: "form-footer" },
        button("Draw Result", () => this.document.draw()),
      ),
    ];
  }
}
