// Walks a tour once, and makes every check at each stop. The screen is a small laptop's, the language is the
// pseudo-language, and every name ends in markup. The checks that run in the page are in `stop-checks.js`.
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { AXE, COLOUR_RULES, IN_PLAIN_VIEW } from "./accessibility.js";
import { bringToFront } from "./background.js";
import { MARKUP, watchForElements } from "./markup.js";
import { writePseudoPackage } from "./pseudo-language.js";
import { notifications } from "./screen.js";
import { openTable } from "./table.js";

const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
const CHECKS = `data:text/javascript,${encodeURIComponent(read("./stop-checks.js"))}`;
const TERMS = { unhelpful: read("./unhelpful.css"), inPlainView: IN_PLAIN_VIEW, colourRules: COLOUR_RULES };
const LAPTOP = { width: 1366, height: 768 };

/** Foundry's own words, on the buttons of a confirmation. */
const FOUNDRYS = ["Yes", "No"];

/** One letter may be a figure's, as in 2d6 or treasure type A. */
const hasEnglish = (text) => /[a-z]{2}/i.test(text);

/** Runs in the page: names and free text in the world and the compendiums. An id, such as `worn`, is neither. */
async function ownTexts() {
  const packs = [...game.packs].filter(({ documentName }) => documentName === "Item");
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const texts = new Set(
    [...game.packs].flatMap(({ index, folders }) => [...index, ...folders].map(({ name }) => name)),
  );
  JSON.stringify(
    [...game.actors, ...game.scenes, ...game.users, ...game.tables, ...items].map((each) => each.toObject()),
    (key, value) => {
      if (typeof value === "string" && (key === "name" || /^[A-Z]| /.test(value))) texts.add(value);
      return value;
    },
  );
  return [...texts];
}

/** Opens a table in the pseudo-language, and returns it with the `join` that makes a page ready to be inspected. */
export async function openInspection(options) {
  const table = await openTable({ packageDir: await writePseudoPackage(), ...options });
  onTestFinished(() => table.close());
  const join = async (name) => {
    const page = await table.join(name, { viewport: LAPTOP });
    // Only a page in front shows the focus.
    await bringToFront(page);
    await page.addScriptTag({ path: AXE });
    await page.evaluate(`import("${CHECKS}").then((checks) => {
      globalThis.inspect = (root, isFoundrys) => checks.inspect(root, { ...${JSON.stringify(TERMS)}, isFoundrys });
    })`);
    await page.evaluate(watchForElements);
    // Lists are then joined by a word with no Latin letters.
    await page.evaluate(() => void (game.i18n.lang = "el"));
    return page;
  };
  return { table, join };
}

/**
 * Takes a tour. Returns its `faults`, each as "stop: check: what is wrong", and the stops that `showMarkup` as text.
 * `pages` starts with the referee's, whose notifications are read too. `typed` is the English that the tour puts in.
 */
export async function inspectTour(stops, pages, typed) {
  const [faults, showMarkup, english, own] = [[], [], new Map(), new Set(typed)];
  for await (const { name, root, isFoundrys } of stops) {
    const found = await root.evaluate((element, spared) => globalThis.inspect(element, spared), isFoundrys);
    faults.push(...found.faults.map((fault) => `${name}: ${fault}`));
    if (found.showsMarkup) showMarkup.push(name);
    if (!found.texts.includes("[")) faults.push(`${name}: translation: nothing is in the pseudo-language`);
    for (const text of found.texts.split("\0").filter(hasEnglish)) english.set(text.trim(), name);
    for (const each of found.names.split("\0")) own.add(each);
  }
  for (const page of pages) {
    faults.push(
      ...(await page.evaluate(() => [...globalThis.made])).map((html) => `after the last stop: markup: ${html}`),
    );
  }

  for (const text of await notifications(pages[0])) english.set(text, "a notification");
  const unmarked = (text) => text.replaceAll(MARKUP, "");
  const longestFirst = [...own, ...(await pages[0].evaluate(ownTexts))]
    .map(unmarked)
    .filter(hasEnglish)
    .sort((a, b) => b.length - a.length);
  for (const [text, name] of english) {
    const rest = longestFirst.reduce((left, each) => left.replaceAll(each, " "), unmarked(text));
    if (hasEnglish(rest) && !FOUNDRYS.includes(text)) faults.push(`${name}: translation: ${text} is not translated`);
  }
  return { faults, showMarkup };
}

/** Shows the stop named `where` a second time as "planted", with faulty `html` in it, to prove that checks can fail. */
export async function* planting(stops, where, html) {
  for await (const stop of stops) {
    yield stop;
    if (stop.name !== where) continue;
    const planted = await stop.root.evaluateHandle((root, faulty) => {
      const box = Object.assign(document.createElement("div"), { innerHTML: faulty });
      return (root.querySelector(".window-content") ?? root).appendChild(box);
    }, html);
    yield { ...stop, name: "planted" };
    await planted.evaluate((box) => box.remove());
  }
}
