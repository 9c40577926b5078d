import { DataField } from "./data-field.js";
import { ObjectField, StringField } from "./simple-fields.js";
import { isPlainObject } from "./utils.js";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export class SchemaField extends ObjectField {
  #fields;

  constructor(fields, options = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
    this.#fields = Object.values(this.fields);
  }
  *[Symbol.iterator]() {
    yield* this.values();
  }
  keys() {
    return Object.keys(this.fields);
  }
  values() {
    return this.#fields;
  }
  entries() {
    return Object.entries(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }
  getField(path) {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }
  _getField([name, ...rest]) {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  /** Cleans in place; a key outside the schema is dropped without a word. */
  _cleanType(data, options) {
    const inner = options.source ? options : { ...options, source: data };
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const field of this.#fields) {
      const { name } = field;
      if (options.partial && !(name in data)) continue;
      const value = field.clean(data[name], inner);
      if (value === undefined) delete data[name];
      else if (value !== data[name]) data[name] = value;
    }
    return data;
  }
  _innerProblems(data, path) {
    const problems = [];
    for (const field of this.#fields) {
      const found = field._problems(data[field.name], path ? `${path}.${field.name}` : field.name);
      if (found.length > 0) problems.push(...found);
    }
    return problems;
  }
  initialize(data, model) {
    if (!data) return data;
    const values = {};
    for (const field of this.#fields) values[field.name] = field.initialize(data[field.name], model);
    return values;
  }
  toObject(data) {
    return data && mapValues(this.fields, (field, name) => field.toObject(data[name]));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }
  constructor(element, options = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }
  _emptyValue() {
    return [];
  }

  /** A form's indexed paths arrive as an object, and rebuild the array from nothing. */
  _cast(value) {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const list = [];
    for (const [key, element] of Object.entries(value)) if (/^\d+$/.test(key)) list[key] = element;
    return [...list];
  }
  _cleanType(list, options) {
    return list.map((element) => this.element.clean(element, { ...options, partial: false }));
  }
  _validateType(list) {
    if (!Array.isArray(list)) throw new Error("must be an Array");
    if (list.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (list.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
  }
  _innerProblems(list, path) {
    return list.flatMap((element, index) => this.element._problems(element, `${path}.${index}`));
  }
  initialize(list, model) {
    return list && list.map((element) => this.element.initialize(element, model));
  }
  toObject(list) {
    return list && [...list].map((element) => this.element.toObject(element));
  }
  _getField(path) {
    if (!path.length) return this;
    return this.element._getField(path[0] === "element" ? path.slice(1) : path);
  }
}

export class SetField extends ArrayField {
  initialize(list, model) {
    return list && new Set(super.initialize(list, model));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }
  _cleanType(data, options) {
    for (const key of Object.keys(data)) {
      if (this.options.validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }
  _innerProblems(data, path) {
    return Object.entries(data).flatMap(([key, value]) => this.element._problems(value, `${path}.${key}`));
  }
  initialize(data, model) {
    return data && mapValues(data, (value) => this.element.initialize(value, model));
  }
  toObject(data) {
    return data && mapValues(data, (value) => this.element.toObject(value));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }
  _cleanType(data, options) {
    return super._cleanType(this.model.migrateData(data), options);
  }
  initialize(data, parent) {
    return data && new this.model(data, { parent, cleaned: true });
  }
  toObject(model) {
    return model && model.toObject(false);
  }
}

export class TypedSchemaField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(types, options = {}) {
    super(options);
    this.types = mapValues(types, (definition, type) => {
      let schema = definition;
      if (typeof definition === "function") schema = new EmbeddedDataField(definition);
      else if (isPlainObject(definition)) {
        const tag = new StringField({ required: true, blank: false, initial: type, validate: (v) => v === type });
        schema = new SchemaField({ type: tag, ...definition });
      }
      if (!schema.has("type")) throw new Error(`The "${type}" schema must have a "type" field.`);
      return this._adopt(schema, type);
    });
  }
  _cast(value) {
    return typeof value.toObject === "function" ? value.toObject() : value;
  }
  _cleanType(data, options) {
    return this.types[data.type]?.clean(data, options) ?? data;
  }
  _validateType(data) {
    if (!Object.hasOwn(this.types, data.type)) throw new Error(`does not have a valid type ("${data.type}")`);
  }
  _innerProblems(data, path) {
    return this.types[data.type]._problems(data, path);
  }
  initialize(data, model) {
    return data && (this.types[data.type]?.initialize(data, model) ?? data);
  }
  toObject(data) {
    return data && (this.types[data.type]?.toObject(data) ?? data);
  }
  _getField([type, ...rest]) {
    return type === undefined ? this : this.types[type]?._getField(rest);
  }
}
