/** What every window has from its base: one way to open, following the game, and templates that are ready. */
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { button, cards, openEncounter, setSetting, textOf, told, updateActor } from "./support/encounter.js";
import * as screen from "./support/screen.js";

test("a window that is asked for twice is one window, and comes to the front with what was typed", async () => {
  const { table, referee, press } = await openEncounter(13);
  const ours = () => referee.locator(".application.holmes");
  await referee.evaluate(async () => {
    globalThis.drawn = new Set();
    Hooks.on("renderHolmesWindow", (app) => globalThis.drawn.add(app));
    await Promise.all([game.holmes.openHoards(), game.holmes.openHoards()]);
  });
  const hoards = referee.locator("#holmes-hoard");
  await hoards.locator('[name="type"]').fill("Q");
  const menu = (await screen.openTab(referee, "settings")).locator('[data-key="holmes.houseRulesWindow"]');
  for (let presses = 0; presses < 2; presses++) await press(menu);
  await referee.evaluate(() => game.holmes.openHoards());
  await table.settle();

  expect([await ours().count(), await referee.evaluate(() => globalThis.drawn.size)]).toEqual([2, 2]);
  const [hoardsDepth, rulesDepth] = await ours().evaluateAll((all) => all.map(({ style }) => Number(style.zIndex)));
  expect(hoardsDepth).toBeGreaterThan(rulesDepth);
  expect(await hoards.locator('[name="type"]').inputValue()).toBe("Q");
});

test("an item's sheet follows the house rules, and a closed window follows nothing", async () => {
  const { table, referee } = await openEncounter(14);
  await setSetting(referee, "houseRules", { "lost-lore": true });
  await referee.evaluate(async () => {
    await (await Item.create({ name: "Jolt", type: "spell" })).sheet.render({ force: true });
    await game.holmes.openTracker();
    const tracker = foundry.applications.instances.get("holmes-turns");
    await tracker.close();
    globalThis.refreshes = 0;
    tracker.refresh = async () => void globalThis.refreshes++;
  });
  const lostLore = referee.locator('.holmes-item [name="system.lostLore"]');
  expect(await lostLore.count()).toBe(1);
  await setSetting(referee, "houseRules", { "lost-lore": false });
  await table.settle();
  expect([await lostLore.count(), await referee.evaluate(() => globalThis.refreshes)]).toEqual([0, 0]);
});

test("a sheet closes when its reader loses the right to see it", async () => {
  const { table, referee, player } = await openEncounter(14);
  await referee.evaluate(async () => {
    await Item.create({ name: "Charm", type: "gear", ownership: { default: 2 } });
  });
  await player.evaluate(async () => void (await game.items.getName("Charm").sheet.render({ force: true })));
  expect(await player.locator(".holmes-item").count()).toBe(1);
  await referee.evaluate(async () => void (await game.items.getName("Charm").update({ "ownership.default": 0 })));
  await table.settle();
  expect(await player.locator(".holmes-item").count()).toBe(0);
  // Foundry itself tries to redraw the sheet for that update, and warns.
  await told(player);
  await referee.evaluate(async () => void (await game.time.advance(600)));
  expect(await told(player)).toEqual([]);
});

test("a menu whose choice has gone shows none, and not another", async () => {
  const { table, referee } = await openEncounter(13);
  await referee.evaluate(() => game.holmes.openHiring({ employer: game.actors.getName("Jinx") }));
  const employer = referee.locator('#holmes-hiring [name="employer"] :checked');
  expect(await employer.textContent()).toBe("Jinx");
  await referee.evaluate(async () => void (await game.actors.getName("Jinx").delete()));
  await table.settle();
  expect(await employer.textContent()).toMatch(/^none$/i);
});

test("a double click on a button acts once, but a stepper counts both clicks", async () => {
  const { table, referee } = await openEncounter(14);
  await updateActor(referee, "Jinx", { "system.purse.gp": 100 });
  await referee.evaluate(() => game.holmes.openShop({ customer: game.actors.getName("Jinx") }));
  const stepper = referee.locator("#holmes-shop .holmes-desk-stepper").first();
  await stepper.locator('[data-by="1"]').dblclick();
  await table.settle();
  expect(await textOf(stepper.locator("strong"))).toBe("2");

  await referee.evaluate(async () => {
    await (await Item.create({ name: "Charm", type: "gear" })).sheet.render({ force: true });
  });
  const add = button(referee.locator(".holmes-item"), "Add power");
  for (const detail of [1, 2]) {
    await add.dispatchEvent("click", { detail });
    await table.settle();
  }
  expect(await referee.evaluate(() => game.items.getName("Charm").system.powers.length)).toBe(1);
  expect(await told(referee)).toEqual([]);
});

test("every template and font is loaded at start-up, and the first action compiles none", async () => {
  const { table, referee, aim, press } = await openEncounter(14, { cold: true });
  await table.reload(referee);
  await table.settle();
  const loaded = await referee.evaluate(() => Object.keys(Handlebars.partials));
  const files = readdirSync(new URL("../../templates", import.meta.url), { recursive: true });
  const paths = files.filter((file) => file.endsWith(".hbs")).map((file) => file.replaceAll("\\", "/"));
  expect(loaded).toEqual(expect.arrayContaining(paths.map((path) => `systems/holmes/templates/${path}`)));

  // The card that is drawn at start-up is never stored or shown.
  expect([await cards(referee).count(), await referee.evaluate(() => game.messages.size)]).toEqual([0, 0]);
  expect(await referee.locator(".holmes-card").count()).toBe(0);
  const fonts = () => [...document.fonts].filter(({ status }) => status === "loaded").map(({ weight }) => weight);
  expect(await referee.evaluate(fonts)).toEqual(["400", "600"]);

  await aim(referee, "Mandykin", "Ogre");
  await referee.evaluate(() => {
    const { parse } = Handlebars.Parser;
    globalThis.compiled = [];
    Handlebars.Parser.parse = function (source) {
      globalThis.compiled.push(source.slice(0, 60));
      return parse.call(this, source);
    };
  });
  await referee.evaluate(async () => void (await game.holmes.trip()));
  await press(button(cards(referee).first(), "Undo"));
  expect(await referee.evaluate(() => globalThis.compiled)).toEqual([]);
  // The count is shown to work.
  await screen.openSheet(referee, "Mandykin");
  expect(await referee.evaluate(() => globalThis.compiled.length)).toBeGreaterThan(0);
});
