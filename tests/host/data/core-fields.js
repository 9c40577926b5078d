// Shorthand for the fields that core documents share.
import { fields as f } from "./index.js";

/** Holds the documents of one kind that live inside another. */
export class EmbeddedCollectionField extends f.ArrayField {
  constructor(documentName, schema) {
    super(new f.SchemaField(schema));
    this.documentName = documentName;
  }
  _cleanType(list, options) {
    return super._cleanType(list, { ...options, source: undefined });
  }
}

/** Stores an id, and reads as the world document of that id. */
export class ForeignDocumentField extends f.DocumentIdField {
  constructor(documentName) {
    super();
    this.foreignName = documentName;
  }
}

export const id = () => new f.DocumentIdField();
export const foreign = (documentName) => new ForeignDocumentField(documentName);
export const name = () => new f.StringField({ required: true, blank: false });
export const text = (initial = "") => new f.StringField({ required: true, initial });
export const maybeText = () => new f.StringField({ nullable: true, blank: false, initial: null });
export const oneOf = (choices, initial = choices[0]) => new f.StringField({ required: true, choices, initial });
export const bool = (initial = false) => new f.BooleanField({ initial });
export const number = (initial, limits) =>
  new f.NumberField({ required: true, nullable: initial === null, initial, ...limits });
export const integer = (initial, limits) => number(initial, { integer: true, ...limits });
export const code = (choices, initial = choices[0]) => number(initial, { choices });
export const fraction = (initial) => number(initial, { min: 0, max: 1 });
export const color = (initial = null) => new f.ColorField({ initial });
export const image = (initial = null) => new f.FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
export const object = (initial) => new f.ObjectField({ initial });
export const group = (schema, options) => new f.SchemaField(schema, options);
export const list = (element = object()) => new f.ArrayField(element);

export const ownership = (level = 0) =>
  new f.ObjectField({
    initial: { default: level },
    validate: (levels) =>
      Object.entries(levels).every(([key, n]) => /^(default|\w{16})$/.test(key) && [-1, 0, 1, 2, 3].includes(n)),
  });

export const stats = () =>
  group({
    coreVersion: maybeText(),
    systemId: maybeText(),
    systemVersion: maybeText(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: id(),
    compendiumSource: new f.DocumentUUIDField(),
    duplicateSource: new f.DocumentUUIDField(),
    exportSource: new f.ObjectField({ nullable: true, initial: null }),
  });

export const base = () => ({ _id: id(), flags: object() });
export const tracked = () => ({ ...base(), _stats: stats() });
export const filed = () => ({ ...tracked(), name: name(), folder: foreign("Folder"), sort: integer(0) });
export const typed = (initial) => ({
  type: new f.StringField({ required: true, blank: false, initial }),
  system: object(),
});

export const texture = ({ src = null, anchor = 0, fit = "fill", alphaThreshold = 0 } = {}) =>
  group({
    src: image(src),
    anchorX: number(anchor),
    anchorY: number(anchor),
    offsetX: integer(0),
    offsetY: integer(0),
    fit: oneOf(["fill", "contain", "cover", "width", "height"], fit),
    scaleX: number(1),
    scaleY: number(1),
    rotation: number(0),
    tint: color("#ffffff"),
    alphaThreshold: fraction(alphaThreshold),
  });
