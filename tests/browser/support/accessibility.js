import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** What axe-core finds wrong under a selector, a line each. */
export async function violations(page, selector) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
  // axe cannot judge contrast over an image, so the graph paper is lifted while it looks.
  const plain = await page.addStyleTag({ content: ".holmes .window-content { background-image: none !important }" });
  const found = await page.evaluate(async (within) => (await globalThis.axe.run(within)).violations, selector);
  await plain.evaluate((style) => style.remove());
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
