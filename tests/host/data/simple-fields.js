import { DataField } from "./data-field.js";
import { deepClone, isPlainObject, uuidSteps } from "./utils.js";

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    if (typeof value === "string") return value === "true";
    return typeof value === "object" ? false : Boolean(value);
  }
  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }
  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }
  _cleanType(value) {
    if (value === null) return null;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < this.min) throw new Error(`must be at least ${this.min}`);
    if (value > this.max) throw new Error(`must be at most ${this.max}`);
    this._validateChoice(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }
  constructor(options = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }
  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }
  _cast(value) {
    return String(value);
  }
  _cleanType(value) {
    const text = this.trim ? value.trim() : value;
    return text === "" && !this.blank && this.nullable ? null : text;
  }
  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    this._validateChoice(value);
    this._validateText(value);
  }
  _validateText() {}
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

class OptionalTextField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends OptionalTextField {
  static get _defaults() {
    return { ...super._defaults, categories: [], base64: false };
  }
  constructor(options = {}) {
    super(options);
    if (!this.categories.length || this.categories.some((category) => !EXTENSIONS[category])) {
      throw new Error("A FilePathField needs categories from CONST.FILE_CATEGORIES.");
    }
  }
  _validateText(value) {
    if (this.base64 && value.startsWith("data:")) return;
    const extension = value.split("?")[0].split(".").pop().toLowerCase();
    if (!this.categories.some((category) => EXTENSIONS[category].includes(extension))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class ColorField extends OptionalTextField {
  _validateText(value) {
    if (!/^#[0-9a-f]{6}$/i.test(value)) throw new Error("must be a hexadecimal colour");
  }
}

const isId = (text) => /^[A-Za-z0-9]{16}$/.test(text ?? "");

export class DocumentIdField extends OptionalTextField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _cast(value) {
    return String(value._id ?? value);
  }
  _validateText(value) {
    if (!isId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends OptionalTextField {
  static get _defaults() {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }
  _validateText(value) {
    const { steps } = uuidSteps(value);
    if (!steps.length || !steps.every(([name, id]) => /^[A-Z][A-Za-z]+$/.test(name) && isId(id))) {
      throw new Error(`"${value}" is not a valid UUID`);
    }
    if (this.type && steps.at(-1)[0] !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== steps.length > 1) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _emptyValue() {
    return {};
  }
  _cast(value) {
    const data = typeof value.toObject === "function" ? value.toObject() : value;
    return isPlainObject(data) ? data : {};
  }
  _validateType(value) {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }
  initialize(value) {
    return deepClone(value);
  }
  toObject(value) {
    return deepClone(value);
  }
}

export class JSONField extends StringField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  _validateText(value) {
    JSON.parse(value);
  }
  initialize(value) {
    return value ? JSON.parse(value) : value;
  }
}
