import { applyChanges, diffSources, operatorsToKeys } from "./changes.js";
import { SchemaField } from "./compound-fields.js";
import { DataModelValidationError } from "./data-field.js";
import { deepClone, expandObject } from "./utils.js";

const schemas = new WeakMap();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    return schemas.get(this) ?? schemas.set(this, new SchemaField(this.defineSchema())).get(this);
  }

  static migrateData(source) {
    return source;
  }

  static _migrate(source) {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return the data.`);
    return migrated;
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static validateJoint() {}

  static fromSource(source, options = {}) {
    return new this(source, { strict: false, ...options });
  }

  /** `cleaned` is the host's own option: the source is already clean and valid, and is shared rather than copied. */
  constructor(data = {}, { parent = null, strict = true, cleaned = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: data, writable: true });
    this._configure(options);
    if (!cleaned) {
      this._source = this._initializeSource(data instanceof DataModel ? data.toObject() : deepClone(data), options);
      this.validate({ strict });
    }
    this._initialize(options);
  }

  get schema() {
    return this.constructor.schema;
  }

  _configure() {}

  _initializeSource(data) {
    return this.constructor.cleanData(this.constructor._migrate(data));
  }

  _initialize() {
    for (const field of this.schema.values()) this[field.name] = field.initialize(this._source[field.name], this);
  }

  reset() {
    this._initialize();
  }

  static _problems(source) {
    const problems = this.schema._problems(source, this.schema.fieldPath);
    try {
      if (!problems.length) this.validateJoint(source);
    } catch (error) {
      problems.push(error.message);
    }
    return problems;
  }

  static _assertValid(source) {
    const problems = this._problems(source);
    if (problems.length) {
      throw new DataModelValidationError(`${this.name} validation errors:\n  ${problems.join("\n  ")}`);
    }
  }

  validate({ changes, strict = true } = {}) {
    const source = changes ? applyChanges(deepClone(this._source), expandObject(changes)) : this._source;
    if (strict) this.constructor._assertValid(source);
    return strict || !this.constructor._problems(source).length;
  }

  updateSource(changes = {}, { dryRun = false } = {}) {
    const asked = this.constructor._migrate(operatorsToKeys(expandObject(changes)));
    const after = this.constructor.cleanData(applyChanges(deepClone(this._source), asked));
    this.constructor._assertValid(after);
    const diff = diffSources(this._source, after, asked);
    if (dryRun) return diff;
    applyChanges(this._source, diff);
    this._initialize();
    return diff;
  }

  clone(changes = {}, context = {}) {
    const source = applyChanges(this.toObject(), operatorsToKeys(expandObject(changes)));
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
