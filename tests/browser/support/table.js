import { fileURLToPath } from "node:url";
import { USERS } from "../../host/server/database.js";
import { startHost } from "../../host/server/index.js";
import { sendToBackground } from "./background.js";
import { borrowBrowser } from "./browser.js";
import { muteNetwork } from "./network.js";
import { endPatience, makePatient } from "./patience.js";
import { Settling } from "./settling.js";
import { borrowHost, borrowPage, keepPage, keepsSpares, revealInScreenshots } from "./spares.js";

export const PACKAGE_DIR =
  process.env.HOLMES_PACKAGE ?? fileURLToPath(new URL("../../../dist/holmes", import.meta.url));
const VIEWPORT = { width: 1440, height: 900 };

export const GENERATIONS = [13, 14];

/**
 * Opens a fresh, empty world on the stand-in host, or a copy of one that `table.save()` gave. Its pages wait for the
 * table to settle before they read or act, unless it is `racing`. Under Vitest a table is warm: see `spares.js`. A
 * `cold` table's pages fetch, compile and draw everything, as on a user's first visit. `delayMs` slows each round trip.
 */
export async function openTable({
  generation = 14,
  packageDir = PACKAGE_DIR,
  saved,
  firstLaunch = false,
  racing = false,
  cold = false,
  delayMs = 0,
} = {}) {
  const warm = keepsSpares() && !cold;
  // A reused page has the usual package in its cache.
  const reusing = warm && packageDir === PACKAGE_DIR && !delayMs;
  const host = await (reusing ? borrowHost : startHost)({ packageDir, generation, saved, warm, delayMs });
  if (!firstLaunch) skipWelcome(host.hub.database.world);
  try {
    return new Table(host, await borrowBrowser(), { generation, racing, warm, reusing });
  } catch (error) {
    await host.close();
    throw error;
  }
}

/** Keeps the first-launch card out of the chat log. */
function skipWelcome({ Setting }) {
  const key = "holmes.welcomed";
  if (!Setting.some((setting) => setting.key === key)) Setting.push({ _id: "settingWelcomed0", key, value: "true" });
}

class Table {
  errors = [];
  #host;
  #loan;
  #seats = new Map();
  #tabs = 0;
  #racing;
  #warm;
  #reusing;
  #settling;

  constructor(host, loan, { generation, racing, warm, reusing }) {
    this.#reusing = reusing;
    this.#warm = warm;
    this.#racing = racing;
    this.#host = host;
    this.#loan = loan;
    this.#settling = new Settling(host.hub, this.errors);
    this.generation = generation;
    this.url = host.url;
    this.writes = host.hub.writes;
  }

  /** Opens a user's page. Each page is a browser of its own, unless it shares the storage and locks of `beside`. */
  async join(name, { theme = "dark", beside, ...contextOptions } = {}) {
    if (!USERS.some((user) => user.name === name)) throw new Error(`There is no user named "${name}".`);
    const tab = String(++this.#tabs);
    await this.#waitTurn();
    const page = await (beside ? beside.context().newPage() : this.#openPage(contextOptions));
    this.#seats.set(page, tab);
    if (this.#warm) revealInScreenshots(page);
    // A reused page still shows its last world, whose errors are not this table's.
    const isNew = page.url() === "about:blank";
    if (isNew) this.#watch(page, name);
    else page.once("framenavigated", () => this.#watch(page, name));
    if (isNew && this.#warm) await muteNetwork(page);
    if (this.#warm && !beside) await sendToBackground(page);
    await page.goto(`${this.url}/game?${new URLSearchParams({ user: name, theme, tab, seed: tab })}`);
    if (!this.#racing) makePatient(page, this.#settling);
    return this.#whenReady(page);
  }

  async #openPage(options) {
    const { browser } = this.#loan;
    if (this.#reusing && Object.keys(options).length === 0) return borrowPage(browser, { viewport: VIEWPORT });
    return (await browser.newContext({ viewport: VIEWPORT, ...options })).newPage();
  }

  async #closePage(page) {
    this.#seats.delete(page);
    endPatience(page);
    if (keepPage(page)) return;
    const context = page.context();
    await (context.pages().length > 1 ? page.close() : context.close());
  }

  async #whenReady(page) {
    await page.mainFrame().evaluate(() => globalThis.standIn.ready);
    this.#settling.ready(page, this.#client(page));
    await this.settle();
    return page;
  }

  #watch(page, name) {
    const report = (text) => this.errors.push(`${name}: ${text}`);
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() !== "error") return;
      const [isFetch, status] = /^Failed to load resource(?:.* status of (\d+))?/.exec(message.text()) ?? [];
      if (!isFetch) report(message.text());
      else if (status) report(`${status} ${message.location().url}`);
    });
    this.#settling.follow(page);
  }

  #client(page) {
    return [...this.#host.hub.clients].find((client) => client.tab === this.#seats.get(page));
  }

  async #disconnect(page) {
    await this.#waitTurn();
    const client = this.#client(page);
    if (client) this.#host.hub.disconnect(client);
    this.#settling.release(page);
  }

  async reload(page) {
    await this.#disconnect(page);
    await page.reload();
    return this.#whenReady(page);
  }

  async leave(page) {
    await this.#disconnect(page);
    await this.#closePage(page);
  }

  settle() {
    return this.#settling.settle();
  }

  async #waitTurn() {
    if (!this.#racing) await this.settle();
  }

  /** Scripts the next dice that a client rolls, replacing whatever was left of its script. */
  dice(page, results) {
    return page.evaluate((script) => void (globalThis.standIn.dice.script = script), results);
  }

  diceLeft(page) {
    return page.evaluate(() => globalThis.standIn.dice.script);
  }

  save() {
    return this.#host.hub.save();
  }

  onWrite(watcher) {
    this.#host.hub.watchers.add(watcher);
  }

  dropAfterWrites(page, count) {
    return this.#client(page).dropAfterWrites(count);
  }

  holdWrites(page, afterCount = 0) {
    return this.#client(page).holdWrites(afterCount);
  }

  async close() {
    await this.#waitTurn().catch(({ message }) => this.errors.push(message));
    const errors = [...this.errors];
    for (const page of [...this.#seats.keys()]) await this.#closePage(page);
    await this.#host.close();
    this.#loan.giveBack();
    if (errors.length) throw new Error(`The table was left with errors:\n${errors.join("\n")}`);
  }
}
