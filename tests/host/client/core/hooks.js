import { deprecated } from "./strict.js";

const RETIRED = { renderChatMessage: "renderChatMessageHTML" };
let lastId = 0;

function run(hook, entry, args) {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    return Hooks.onError(`hook ${hook}`, error);
  }
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    if (RETIRED[hook]) deprecated(`The ${hook} hook`, RETIRED[hook]);
    this.events[hook] = [...(this.events[hook] ?? []), { hook, fn, once, id: ++lastId }];
    return lastId;
  }

  static once(hook, fn) {
    return this.on(hook, fn, { once: true });
  }

  static off(hook, fnOrId) {
    this.events[hook] = (this.events[hook] ?? []).filter(({ fn, id }) => fn !== fnOrId && id !== fnOrId);
  }

  static call(hook, ...args) {
    return (this.events[hook] ?? []).every((entry) => run(hook, entry, args) !== false);
  }

  static callAll(hook, ...args) {
    for (const entry of this.events[hook] ?? []) run(hook, entry, args);
    return true;
  }

  static onError(location, error, { notify } = {}) {
    console.error(`Error in ${location}: ${error?.stack ?? error}`);
    if (notify) ui.notifications[notify](error.message, { console: false });
  }
}

/** Runs something of the system's from inside the host, logging a failure instead of passing it on. */
export function guarded(location, action) {
  try {
    return action();
  } catch (error) {
    return Hooks.onError(location, error);
  }
}
