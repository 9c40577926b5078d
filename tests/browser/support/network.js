// Playwright has Chromium report every request and socket message, which costs a sixth of a short test's time. It has
// no option against that.
import { devToolsOf } from "./devtools.js";

/** These calls work only while Chromium reports the network. */
const NEEDS_REPORTS = ["route", "routeWebSocket", "setExtraHTTPHeaders", "setOffline"];
const NETWORK_EVENT = /^(request|response|websocket)/;

/** Stops the reports of a new page's network traffic, until a test routes its requests or listens for them. */
export async function muteNetwork(page) {
  const session = devToolsOf(page);
  const unmuteBefore = (target, name, isNeeded) => {
    const method = target[name];
    target[name] = (...args) => {
      if (isNeeded(...args)) void session.send("Network.enable");
      return method.apply(target, args);
    };
  };
  for (const target of [page, page.context()]) {
    for (const name of NEEDS_REPORTS) if (name in target) unmuteBefore(target, name, () => true);
    for (const name of ["on", "addListener"]) unmuteBefore(target, name, (event) => NETWORK_EVENT.test(event));
  }
  await session.send("Network.disable");
}
