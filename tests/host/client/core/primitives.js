// Foundry's documented additions to JavaScript's own types.
function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

export function extendPrimitives() {
  extend(Math, { clamp: (number, min, max) => Math.min(max, Math.max(number, min)) });
  extend(Number, { isNumeric: (value) => !Array.isArray(value) && ![null, ""].includes(value) && +value === +value });
  extend(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  extend(Set.prototype, {
    first() {
      return this.values().next().value;
    },
    map(change) {
      return new Set([...this].map(change));
    },
    filter(test) {
      return new Set([...this].filter(test));
    },
    find(test) {
      return [...this].find(test);
    },
    some(test) {
      return [...this].some(test);
    },
    every(test) {
      return [...this].every(test);
    },
  });
}
