// The documented members of `foundry.utils` that need neither a world nor a DOM.

export const isPlainObject = (value) =>
  value !== null && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export function getType(value) {
  if (typeof value !== "object") return typeof value;
  if (value === null) return "null";
  if (isPlainObject(value)) return "Object";
  for (const kind of [Array, Set, Map, Promise, Error]) if (value instanceof kind) return kind.name;
  return globalThis.HTMLElement && value instanceof globalThis.HTMLElement ? "HTMLElement" : "Unknown";
}

/** Copies arrays and plain objects; a Set or a class instance is shared with the original. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function randomID(length = 16) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => alphabet[byte % 62]).join("");
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** The same few paths are read again and again, and a key that is cut afresh is slow to look up. */
const keysByPath = new Map();
const keysOf = (path) => keysByPath.get(path) ?? keysByPath.set(path, path.split(".")).get(path);

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  let value = object;
  for (const key of keysOf(path)) {
    if (value === null || typeof value !== "object") return undefined;
    value = value[key];
  }
  return value;
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop();
  const holder = keys.reduce((inner, key) => (inner[key] ??= {}), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Dotted keys are expanded at every depth, so a UUID used as a key falls apart here as it does in Foundry. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".") || key === "__proto__") setProperty(expanded, key, expandObject(value[key]));
    else expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlainObject(value) && !Object.keys(value).length;
}

export function objectsEqual(a, b) {
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => objectsEqual(a[key], b[key]));
}

export function diffObject(original, other) {
  const difference = {};
  for (const [key, value] of Object.entries(other)) {
    if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (!objectsEqual(original[key], value)) difference[key] = value;
  }
  return difference;
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (recursive && isPlainObject(value) && isPlainObject(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function isNewerVersion(version, other) {
  return String(version).localeCompare(String(other), "en", { numeric: true }) > 0;
}

/** Splits a UUID into its pack, if any, and its chain of `[documentName, id]` steps. */
export function uuidSteps(uuid) {
  const parts = [...keysOf(uuid)];
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps = [];
  for (let i = 0; i < parts.length; i += 2) steps.push([parts[i], parts[i + 1]]);
  return { pack, steps };
}
