// A table is at rest once every client has been found quiet, with nothing sent or done since.
import { devToolsOf } from "./devtools.js";

const PATIENCE_MS = 60_000;

export class Settling {
  #hub;
  #errors;
  #pages = new Map();
  #shared = null;
  /** This is set from the end of a wait or a call until the next turn of the event loop. */
  #justFinished = null;

  constructor(hub, errors) {
    this.#hub = hub;
    this.#errors = errors;
  }

  /** Adds a page, which is not waited for until `ready` gives its client. */
  follow(page) {
    this.#pages.set(page, { client: null, stirs: 0, acting: 0, quietAt: null });
  }

  ready(page, client) {
    this.#pages.get(page).client = client;
  }

  /** Stops waiting for a page that is about to be reloaded or closed. */
  release(page) {
    this.#pages.get(page).client = null;
  }

  /** Asks every client afresh. */
  settle() {
    for (const state of this.#pages.values()) state.stirs += 1;
    return this.#wait();
  }

  /**
   * Makes a call on a page once the table is at rest. When the call follows straight on the last, nothing unseen can
   * have been done between them, so only the clients that have been acted on or written to are asked again.
   */
  async whenAtRest(page, call, { acts }) {
    for (const state of this.#pages.values()) if (!this.#justFinished || state.acting > 0) state.stirs += 1;
    await this.#wait();
    const state = this.#pages.get(page);
    if (acts) state.acting += 1;
    try {
      return await call();
    } finally {
      if (acts) Object.assign(state, { acting: state.acting - 1, stirs: state.stirs + 1 });
      this.#noteFinish();
    }
  }

  #noteFinish() {
    this.#justFinished ??= setImmediate(() => (this.#justFinished = null));
  }

  /** Calls made together share a wait, so that the gestures of a `Promise.all` still happen at once. */
  #wait() {
    return (this.#shared ??= Promise.resolve().then(() => {
      this.#shared = null;
      return this.#comeToRest();
    }));
  }

  #activity({ stirs }) {
    return this.#hub.sequence + stirs;
  }

  async #comeToRest() {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const unsure = [...this.#pages].filter(
        ([, state]) => this.#hub.clients.has(state.client) && state.quietAt !== this.#activity(state),
      );
      if (unsure.length === 0) return this.#noteFinish();
      await Promise.all(unsure.map(([page, state]) => this.#ask(page, state)));
    }
    throw new Error(`The table did not settle in ${PATIENCE_MS / 1000} seconds.\n${this.#errors.join("\n")}`);
  }

  async #ask(page, state) {
    const before = this.#activity(state);
    // A run asks this some 30,000 times, and Playwright's `evaluate` adds work of its own to each.
    const question = { expression: `standIn.isQuiet(${state.client.sent})`, awaitPromise: true };
    const { result, exceptionDetails } = await devToolsOf(page).send("Runtime.evaluate", question);
    if (exceptionDetails) throw new Error(result.description);
    if (result.value) state.quietAt = Math.max(state.quietAt, before);
  }
}
