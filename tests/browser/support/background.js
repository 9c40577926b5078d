// A page in view is styled, laid out and painted after every write, which costs a sixth of a test's time. So a warm
// page starts as a background tab, as a user's often is. A script still measures it truly, but it draws no frame.
import { devToolsOf } from "./devtools.js";
import { interceptor, namesIn } from "./intercept.js";

/** These calls need frames or the focus. The first of them brings a page to the front, where it stays. */
const GESTURES = {
  page: "screenshot setViewportSize waitForFunction",
  keyboard: "down insertText press type up",
  mouse: "click dblclick down move up wheel",
  locator: `blur check clear click dblclick dragTo fill focus hover press pressSequentially screenshot
    scrollIntoViewIfNeeded setChecked uncheck`,
};

/** Each page that has been in the background, with its coming to the front, or null while it is behind. */
const comings = new WeakMap();

async function setInView(page, inView) {
  const session = devToolsOf(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: inView ? "normal" : "minimized" } });
  // Playwright's emulation of the focus keeps even a minimised page in view.
  await session.send("Emulation.setFocusEmulationEnabled", { enabled: inView });
}

export const isInFront = (page) => comings.get(page) !== null;

export async function bringToFront(page) {
  if (!isInFront(page)) comings.set(page, setInView(page, true));
  await comings.get(page);
}

const frontBeforeGestures = interceptor(
  (part) => namesIn(GESTURES[part]),
  async (page, call, { name, args }) => {
    const pollsByTimer = name === "waitForFunction" && typeof args[2]?.polling === "number";
    if (!pollsByTimer) await bringToFront(page);
    return call();
  },
);

/** Hides a page until its next gesture. */
export async function sendToBackground(page) {
  if (!isInFront(page)) return;
  frontBeforeGestures(page);
  comings.set(page, null);
  await setInView(page, false);
}
