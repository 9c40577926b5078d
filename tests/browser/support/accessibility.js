import { createRequire } from "node:module";

export const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
/** axe passes over what is transparent, as a warm page is, and cannot judge contrast over the graph paper. */
export const IN_PLAIN_VIEW =
  "html { opacity: 1 !important } .holmes .window-content { background-image: none !important }";

/** A theme sets only colours, so only these rules can answer differently in the other theme. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs in the page. */
async function inspect([selector, css, options]) {
  const style = Object.assign(document.createElement("style"), { textContent: css });
  document.head.append(style);
  // Finding a selector for every element that passes is slow, and nothing here reads one.
  const { violations } = await globalThis.axe.run(selector, {
    resultTypes: ["violations"],
    selectors: false,
    ...options,
  });
  style.remove();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Returns what axe-core finds wrong under a selector, a line each. The options are axe-core's. */
export async function violations(page, selector, options = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
  return page.evaluate(inspect, [selector, IN_PLAIN_VIEW, options]);
}

/** Turns a dark page light, or a light page dark. */
export function swapTheme(page) {
  return page.evaluate(() => {
    for (const { classList } of document.querySelectorAll("body, #interface")) {
      for (const theme of ["theme-dark", "theme-light"]) classList.toggle(theme);
    }
  });
}

/** Returns the violations in the page's own theme, followed by those in the other. */
export async function violationsInBothThemes(page, selector) {
  const found = await violations(page, selector);
  await swapTheme(page);
  found.push(...(await violations(page, selector, { runOnly: COLOUR_RULES })));
  await swapTheme(page);
  return found;
}
