// Most of a short test's time would go on starting a browser process and compiling the same scripts in it. So under
// Vitest a finished table hands its pages and its server on. Each page is still loaded anew, into a new world.
// Such a table's server is `warm`: `startHost` says what that leaves out.
import { startHost } from "../../host/server/index.js";
import { isInFront } from "./background.js";
import { namesIn } from "./intercept.js";

/** These calls leave something behind that outlasts a navigation, so a page that has had one is not handed on. */
const LASTING = {
  page: `addInitScript addLocatorHandler close emulateMedia exposeBinding exposeFunction route routeWebSocket
    setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setViewportSize`,
  context: `addCookies addInitScript close exposeBinding exposeFunction grantPermissions newCDPSession newPage route
    routeWebSocket setDefaultNavigationTimeout setDefaultTimeout setExtraHTTPHeaders setGeolocation setOffline`,
  clock: "fastForward install pauseAt resume runFor setFixedTime setSystemTime",
  keyboard: "down",
  mouse: "down",
};

const hosts = [];
const pages = [];
const reusable = new WeakSet();
const cleanIds = new WeakMap();
const revealing = new WeakSet();
let isKeeping = false;

/** Turns the handing on of pages on. Scripts that time or photograph the system leave it off. */
export const keepSpares = () => void (isKeeping = true);
export const keepsSpares = () => isKeeping;

/** Lets a warm table load a saved world's larger documents as they are. `spares.test.js` must show that they are clean. */
export function vouchFor(saved) {
  const ids = ["Actor", "Item", "Scene", "JournalEntry", "Macro"]
    .flatMap((name) => saved.world[name])
    .map(({ _id }) => _id);
  cleanIds.set(saved, ids);
  return saved;
}

/** A server keeps its address from one world to the next, since the browser files what it has compiled by address. */
export async function borrowHost({ packageDir, ...world }) {
  const host = hosts.pop() ?? (await startHost({ packageDir, warm: true }));
  host.replaceWorld(world);
  host.hub.clean = new Set(cleanIds.get(world.saved));
  const close = () => {
    host.dropClients();
    hosts.push(host);
  };
  return { url: host.url, hub: host.hub, close };
}

export async function borrowPage(browser, contextOptions) {
  while (pages.at(-1)?.isClosed()) pages.pop();
  const page = pages.pop();
  if (!page) return openPage(browser, contextOptions);
  if (isInFront(page)) await page.mouse.move(-1, -1);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  return page;
}

async function openPage(browser, contextOptions) {
  const page = await (await browser.newContext(contextOptions)).newPage();
  reusable.add(page);
  const parts = { page, context: page.context(), clock: page.clock, keyboard: page.keyboard, mouse: page.mouse };
  for (const [part, target] of Object.entries(parts)) {
    for (const name of namesIn(LASTING[part])) {
      const method = target[name];
      target[name] = (...args) => (reusable.delete(page), method.apply(target, args));
    }
  }
  return page;
}

/** Makes a warm page opaque while it is photographed. Its images stay blank. */
export function revealInScreenshots(page) {
  const prototypes = [page, page.locator("body")].map(Object.getPrototypeOf);
  for (const prototype of prototypes.filter((each) => !revealing.has(each))) {
    const { screenshot } = prototype;
    revealing.add(prototype);
    prototype.screenshot = function ({ style = "", ...options } = {}) {
      return screenshot.call(this, { ...options, style: `html { opacity: 1 !important } ${style}` });
    };
  }
}

/** Keeps the page for the next table, if nothing of this one would show there. Returns whether the page was kept. */
export function keepPage(page) {
  if (!reusable.has(page)) return false;
  for (const event of page.eventNames()) if (!["close", "crash"].includes(event)) page.removeAllListeners(event);
  pages.push(page);
  return true;
}

/** A test that has timed out may still be acting on its pages, so no other test gets them. */
export function discardPages() {
  return Promise.all(pages.splice(0).map((page) => page.context().close()));
}
