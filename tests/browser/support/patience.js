// Playwright waits for an element to exist, but not for a write to land or a sheet to be redrawn. These pages do.
// `waitFor` and its kin are left out, so that a test can still catch a passing state.
import { interceptor, namesIn } from "./intercept.js";

/** The methods that may change a page. */
const ACTS = {
  page: "$eval $$eval evaluate evaluateHandle screenshot",
  keyboard: "down insertText press type up",
  mouse: "click dblclick down move up wheel",
  locator: `blur check clear click dblclick dispatchEvent dragTo evaluate evaluateAll fill focus hover press
    pressSequentially screenshot selectOption setChecked uncheck`,
};

/** The methods that only read a page. */
const READS = {
  page: "content",
  locator: `allInnerTexts allTextContents ariaSnapshot boundingBox count getAttribute innerHTML innerText inputValue
    isChecked isDisabled isEditable isEnabled isHidden isVisible textContent`,
};

const settlings = new WeakMap();
const waitBeforeCalls = interceptor(
  (part) => [...namesIn(ACTS[part]), ...namesIn(READS[part])],
  (page, call, { part, name }) =>
    settlings.get(page)?.whenAtRest(page, call, { acts: namesIn(ACTS[part]).includes(name) }) ?? call(),
);

/** Makes the page and its locators, but not its `mainFrame()`, wait for the table to settle before they read or act. */
export function makePatient(page, settling) {
  settlings.set(page, settling);
  waitBeforeCalls(page);
}

export const endPatience = (page) => settlings.delete(page);
