// Reusing pages must not let one test reach the next, nor hide a fault from it.
import { expect, test } from "vitest";
import { violationsInBothThemes } from "./support/accessibility.js";
import { openSample, openWorld, savedSample } from "./support/encounter.js";
import { GENERATIONS, openTable } from "./support/table.js";

/** Returns the referee's page of a table that has been used and closed. */
async function usedPage(use) {
  const table = await openTable();
  const page = await table.join("Referee");
  await use(page);
  await table.close();
  return page;
}

test("a reused page keeps nothing of its last world, and reports only the errors of its new one", async () => {
  const used = await usedPage((page) =>
    page.evaluate(async () => {
      localStorage.left = sessionStorage.left = globalThis.left = "behind";
      await Actor.create({ name: "Left", type: "character" });
    }),
  );
  await used.evaluate(() => void setInterval(() => console.error("Stale"), 5));

  const { table, referee } = await openWorld(13);
  expect(referee === used).toBe(true);
  const found = () => [
    localStorage.left,
    sessionStorage.left,
    globalThis.left,
    game.actors.size,
    game.release.generation,
  ];
  expect(await referee.evaluate(found)).toEqual([undefined, undefined, undefined, 0, 13]);
  await referee.evaluate(() => fetch("/missing").then(() => console.error("Fresh")));
  await table.settle();
  expect(table.errors.splice(0).sort()).toEqual([`Referee: 404 ${table.url}/missing`, "Referee: Fresh"]);
});

// The generations clean a scene and an effect differently.
test.each(GENERATIONS)("the sample loads the same without being cleaned, on %i", async (generation) => {
  const load = async (saved) => {
    const { referee } = await openWorld(generation, { saved });
    return referee.evaluate(() =>
      ["actors", "items", "scenes", "journal", "macros"].flatMap((name) => game[name].map((each) => each.toObject())),
    );
  };
  const sample = await savedSample(generation);
  const cleaned = await load(structuredClone(sample));
  expect(cleaned.map(({ name }) => name)).toContain("Mandykin");
  expect(await load(sample)).toEqual(cleaned);
});

test("a document of the sample is cleaned on loading again once something is written within it", async () => {
  const { table, referee } = await openSample(14);
  const [written, untouched] = await referee.evaluate(async () => {
    const heroes = ["Mandykin", "Phenster"].map((name) => game.actors.getName(name));
    await heroes[0].items.contents[0].update({ name: "Renamed" });
    return heroes.map(({ id }) => id);
  });
  const welcome = new Promise((resolve) => referee.on("websocket", (socket) => socket.on("framereceived", resolve)));
  await table.reload(referee);
  const { clean } = JSON.parse((await welcome).payload);
  expect([clean.includes(written), clean.includes(untouched)]).toEqual([false, true]);
});

test("a page whose clock was set is not reused", async () => {
  const used = await usedPage((page) => page.clock.setFixedTime(0));
  expect(used.isClosed()).toBe(true);
});

test("axe-core and screenshots see a page that is not being drawn", async () => {
  const { referee } = await openWorld(14);
  // The light theme's ink is faint on black, and the dark theme's is not.
  await referee.evaluate(() => {
    const style = "position: fixed; top: 0; z-index: 999; color: var(--holmes-ink); background: #111";
    document.body.insertAdjacentHTML("beforeend", `<p id="faint" style="${style}">Faint words</p>`);
  });
  expect(await violationsInBothThemes(referee, "#faint")).toEqual([
    expect.stringMatching(/^color-contrast: <p id="faint"/),
  ]);
  const faint = referee.locator("#faint");
  const before = await faint.screenshot();
  await faint.evaluate(({ style }) => void (style.color = "#000"));
  expect(before.equals(await faint.screenshot())).toBe(false);
});

test("a page draws no frame until its first gesture, but is measured truly", async () => {
  const used = await usedPage((page) => page.mouse.click(1, 1));
  const { referee } = await openWorld(14);
  expect(referee === used).toBe(true);
  const measure = () => {
    requestAnimationFrame(() => (globalThis.drawn = true));
    document.body.insertAdjacentHTML("beforeend", '<p style="position: fixed; width: 77px"></p>');
    return [document.visibilityState, document.body.lastChild.offsetWidth];
  };
  expect(await referee.evaluate(measure)).toEqual(["hidden", 77]);
  expect(await referee.evaluate(() => globalThis.drawn)).toBeUndefined();
  await referee.mouse.move(1, 1);
  await expect.poll(() => referee.evaluate(() => [document.hasFocus(), globalThis.drawn])).toEqual([true, true]);
});

test("an icon is blank, but has its own size and must exist", async () => {
  const { table, referee } = await openWorld(14);
  const widthOf = (src) =>
    new Promise((resolve) => {
      const image = Object.assign(new Image(), { src });
      image.onload = image.onerror = () => resolve(image.naturalWidth);
    });
  expect(await referee.evaluate(widthOf, "systems/holmes/icons/glyphs/rocket.svg")).toBe(512);
  expect(await referee.evaluate(widthOf, "systems/holmes/icons/missing.svg")).toBe(0);
  await table.settle();
  expect(table.errors.splice(0)).toEqual([`Referee: 404 ${table.url}/systems/holmes/icons/missing.svg`]);
});

test("a page's requests are reported to a test that listens for them or routes them", async () => {
  const { table, referee } = await openWorld(14);
  const player = await table.join("Player 1");
  expect(await referee.requests()).toEqual([]);
  const fetchIcon = () => fetch("/icons/svg/new.svg").then((response) => response.text());
  const heard = referee.waitForRequest("**/new.svg");
  await referee.evaluate(fetchIcon);
  expect((await heard).resourceType()).toBe("fetch");
  await player.route("**/new.svg", (route) => route.fulfill({ body: "Routed" }));
  expect(await player.evaluate(fetchIcon)).toBe("Routed");
});
