import { is14, session } from "./session.js";

// Read by `await`, JSON and debuggers of any object they meet.
const PROBES = ["then", "toJSON", "nodeType", "__esModule"];

/** Reading a member that is not there throws. One that may be absent is listed with the value `undefined`. */
export function strict(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "symbol" || key in target || PROBES.includes(key)) return target[key];
      throw new Error(`${name}.${key} is unknown to the stand-in for Foundry ${session.release.generation}.`);
    },
  });
}

/** As `strict`, for a namespace and each namespace within it. */
export function strictTree(name, members) {
  const isNamespace = (value) => value && Object.getPrototypeOf(value) === Object.prototype;
  const entries = Object.entries(members).map(([key, v]) => [
    key,
    isNamespace(v) ? strictTree(`${name}.${key}`, v) : v,
  ]);
  return strict(name, Object.fromEntries(entries));
}

export function deprecated(what, instead) {
  throw new Error(`${what} is deprecated or gone in Foundry ${session.release.generation}. Use ${instead}.`);
}

export function deprecatedIn14(what, instead) {
  if (is14) deprecated(what, instead);
}
