/** A Map that iterates over its values and has the methods of an array. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection.`);
    return super.get(key);
  }
  getName(name, { strict = false } = {}) {
    const entry = this.find((candidate) => candidate.name === name);
    if (strict && !entry) throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return entry;
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  forEach(action) {
    this.contents.forEach(action);
  }
  map(change) {
    return this.contents.map(change);
  }
  some(test) {
    return this.contents.some(test);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
