import { Document } from "./document.js";

const sheets = new WeakMap();

/** What a document does in a browser: its sheet, drags, links and the callbacks around a write. */
export class ClientDocument extends Document {
  get sheet() {
    const Sheet = foundry.applications.apps.DocumentSheetConfig._sheetClassFor(this);
    if (Sheet && !sheets.has(this)) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ force, ...context });
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  toDragData() {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  static async fromDropData({ data, uuid }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error("Failed to resolve a Document from drag data.");
    return document;
  }

  static defaultName({ type } = {}) {
    return game.i18n.localize(CONFIG[this.documentName].typeLabels[type] ?? this.documentName);
  }

  async deleteDialog() {
    const content = `<p>This ${this.documentName} will be deleted for good.</p>`;
    const window = { title: `Delete ${this.documentName}: ${this.name}` };
    return (await foundry.applications.api.DialogV2.confirm({ window, content })) && this.delete();
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }
  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }
  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id) this.sheet?.render({ force: true });
    this.system?._onCreate?.(data, options, userId);
  }
  _onUpdate(changed, options, userId) {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.system?._onUpdate?.(changed, options, userId);
  }
  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) app.close();
    this.system?._onDelete?.(options, userId);
  }

  _onCreateDescendantDocuments(_parent, collection, _documents, _data, options) {
    if (options.render !== false) this.render(false, { renderContext: `create${collection}` });
  }
  _onUpdateDescendantDocuments(_parent, collection, _documents, _changes, options) {
    if (options.render !== false) this.render(false, { renderContext: `update${collection}` });
  }
  _onDeleteDescendantDocuments(_parent, collection, _documents, _ids, options) {
    if (options.render !== false) this.render(false, { renderContext: `delete${collection}` });
  }

  /** The host's own points for a document class to take part in a whole request. */
  static _beforeRequest() {}
  static async _afterRequest() {}
}
