// Update data: merging it, diffing it, and the two spellings of "delete" and "replace".
// Inside the host both generations use version 13's spelling, `-=key` and `==key`.
import { deepClone, expandObject, isEmpty, isPlainObject, objectsEqual } from "./utils.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

const isOperatorKey = (key) => key.startsWith("-=") || key.startsWith("==");

/** Turns version 14's operators into keys. With `refuseKeys`, the keys that 14 deprecates throw. */
export function operatorsToKeys(changes, { refuseKeys = false } = {}) {
  const result = {};
  for (const [key, value] of Object.entries(changes)) {
    if (refuseKeys && isOperatorKey(key)) throw new Error(`The update key "${key}" is deprecated in Foundry 14.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = expandObject(value.value);
    else result[key] = isPlainObject(value) ? operatorsToKeys(value, { refuseKeys }) : value;
  }
  return result;
}

export function keysToOperators(changes) {
  const result = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[key.slice(2)] = new ForcedDeletion();
    else if (key.startsWith("==")) result[key.slice(2)] = new ForcedReplacement(value);
    else result[key] = isPlainObject(value) ? keysToOperators(value) : value;
  }
  return result;
}

/** Objects merge; an array, or anything else, replaces what was stored. */
export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
      delete target[key.slice(2)];
    } else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlainObject(value)) target[key] = applyChanges(isPlainObject(target[key]) ? target[key] : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** The changes that turn `before` into `after`. With `keepAsked`, unchanged values that were asked for stay in. */
export function diffSources(before, after, asked = {}, keepAsked = false) {
  const diff = {};
  for (const key of Object.keys(before)) {
    if (after[key] === undefined && before[key] !== undefined) diff[`-=${key}`] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    if (value === undefined) continue;
    if (`==${key}` in asked) {
      if (keepAsked || !objectsEqual(before[key], value)) diff[`==${key}`] = deepClone(value);
    } else if (isPlainObject(value) && isPlainObject(before[key])) {
      const inner = diffSources(before[key], value, isPlainObject(asked[key]) ? asked[key] : {}, keepAsked);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if ((keepAsked && key in asked) || !objectsEqual(before[key], value)) diff[key] = deepClone(value);
  }
  return diff;
}
