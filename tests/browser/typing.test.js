import { expect, test } from "vitest";
import {
  button,
  lastCard,
  openEncounter,
  openSample,
  stateOf,
  textOf,
  told,
  updateActor,
} from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { type } from "./support/typing.js";

const stored = (page, name, path) =>
  page.evaluate((args) => foundry.utils.getProperty(game.actors.getName(args[0]).system, args[1]), [name, path]);

const caretOf = (box) =>
  box.evaluate((input) => [input.matches(":focus"), input.value, input.selectionStart, input.selectionEnd]);

const tick = (referee, seconds = 1) => referee.evaluate(async (by) => void (await game.time.advance(by)), seconds);

async function openGear(generation) {
  const world = await openEncounter(generation);
  const sheet = await screen.openSheet(world.player, "Mandykin");
  await world.press(button(sheet, /^Gear/));
  return { ...world, sheet };
}

/** On a page that does not wait for the table between keys. */
async function openPurseInHaste(generation) {
  const { table, referee, press } = await openSample(generation, { racing: true });
  const sheet = await screen.openSheet(referee, "Mandykin");
  await press(button(sheet, /^Gear/));
  return { table, referee, sheet, coins: sheet.locator('[name^="system.purse."]') };
}

test("tabbing through the purse stores what was typed, at any speed", async () => {
  const { table, referee, coins } = await openPurseInHaste(13);
  const names = await coins.evaluateAll((boxes) => boxes.map(({ name }) => name.split(".").at(-1)));
  for (const [delay, amounts] of [
    [0, [12, 340, 56, 780, 91]],
    [25, [21, 430, 65, 870, 19]],
    [90, [12, 340, 56, 780, 91]],
  ]) {
    await coins.first().focus();
    for (const amount of amounts) {
      await referee.keyboard.type(String(amount), { delay });
      await referee.keyboard.press("Tab");
    }
    await table.settle();
    const purse = await stored(referee, "Mandykin", "purse");
    expect(names.map((name) => purse[name])).toEqual(amounts);
  }
});

test("a redraw keeps the text, the caret and the selection, and stores nothing early", async () => {
  const { table, referee, player, sheet, fight, nextTurn } = await openGear(14);
  await fight(referee, ["Ogre", "Mandykin"]);
  const [xp, before] = [sheet.locator('[name="system.xp"]'), await stored(player, "Mandykin", "xp")];
  await xp.click();
  await player.keyboard.type("34");
  await nextTurn(referee);
  await updateActor(referee, "Mandykin", { "system.hp.value": 3 });
  expect(await sheet.getByLabel("Hit points", { exact: true }).inputValue()).toBe("3");
  expect(await stored(player, "Mandykin", "xp")).toBe(before);
  await player.keyboard.type("70");
  await player.keyboard.press("ArrowLeft");
  await player.keyboard.press("Shift+ArrowLeft");
  await updateActor(referee, "Mandykin", { "system.hp.value": 2 });
  expect(await caretOf(xp)).toEqual([true, "3470", 2, 3]);
  // The browser has seen nothing typed in this drawing of the box.
  await player.keyboard.press("Tab");
  await table.settle();
  expect([await stored(player, "Mandykin", "xp"), await stored(player, "Mandykin", "hp.value")]).toEqual([3470, 2]);
});

test("a sheet writes only the field that changed, and a slow server loses no sum", async () => {
  const { table, referee, sheet } = await openPurseInHaste(14);
  const gold = sheet.locator('[name="system.purse.gp"]');
  await type(gold, "100");
  await table.settle();
  await referee.evaluate(() => {
    globalThis.asked = [];
    Hooks.on("preUpdateActor", (_actor, changes) => void globalThis.asked.push(changes.system));
  });
  const { release } = table.holdWrites(referee);
  await gold.focus();
  for (const entry of ["+5", "+5", "-3"]) {
    await referee.keyboard.type(entry);
    await referee.keyboard.press("Enter");
    await referee.evaluate(async () => void (await game.actors.getName("Mandykin").sheet.render()));
  }
  release();
  await table.settle();
  expect(await referee.evaluate(() => globalThis.asked)).toEqual([105, 110, 107].map((gp) => ({ purse: { gp } })));
  expect([await stored(referee, "Mandykin", "purse.gp"), await gold.inputValue()]).toEqual([107, "107"]);
});

test("a sum that is taken back before the server answers leaves the figure as it was", async () => {
  const { table, referee, sheet } = await openPurseInHaste(13);
  const before = await stored(referee, "Mandykin", "purse.gp");
  const { release } = table.holdWrites(referee);
  await sheet.locator('[name="system.purse.gp"]').focus();
  for (const entry of ["+5", "-5"]) {
    await referee.keyboard.type(entry);
    await referee.keyboard.press("Enter");
  }
  release();
  await table.settle();
  expect(await stored(referee, "Mandykin", "purse.gp")).toBe(before);
});

test("a click that leaves a box is not swallowed by the redraw that it causes", async () => {
  const { table, player, sheet } = await openGear(13);
  await sheet.locator('[name="system.xp"]').fill("+1");
  await button(sheet, /^Hit dice/).click({ delay: 400 });
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("Hit dice");
});

test("number boxes add, take, set and refuse by name", async () => {
  const { referee } = await openEncounter(13);
  const sheet = await screen.openSheet(referee, "Mandykin");
  await updateActor(referee, "Mandykin", { "system.xp": 1000, "system.hp.value": 8, "system.purse.gp": 10 });
  const enter = async (path, ...entries) => {
    const results = [];
    for (const entry of entries) {
      const box = sheet.locator(`[name="system.${path}"]`);
      await type(box, entry);
      results.push(await stored(referee, "Mandykin", path));
      expect(await box.inputValue()).toBe(String(results.at(-1)));
    }
    return results;
  };
  expect(await enter("xp", "+250", "-3", "1,200", "1200+5", "=7")).toEqual([1250, 1247, 1200, 1205, 7]);
  expect(await enter("hp.value", "-3", "+1", "-99", "=-3", "=4")).toEqual([5, 6, 0, -3, 4]);
  await button(sheet, "Class").click();
  expect(await enter("overrides.armorClass", "5", "-3", "+2")).toEqual([5, -3, 2]);
  await button(sheet, /^Gear/).click();
  expect(await enter("purse.gp", "2,5", "1.000", "5k", "1e308", "-11", "")).toEqual([10, 10, 10, 10, 10, 10]);
  expect(await told(referee)).toEqual([
    "Gold must be a whole number of at least 0.",
    "Gold: “1.000” could mean 1000 or have a decimal point. For thousands, write 1000.",
    "Gold: “5k” cannot be read as a number. Write it in figures, like 1200 or 1,200.",
    "Gold: “1e308” cannot be read as a number. Write it in figures, like 1200 or 1,200.",
    "Gold: taking 11 from 10 would leave less than 0. Take away less.",
    "Gold cannot be empty. Fill it in.",
  ]);
  await sheet.locator('[name="system.purse.gp"]').press("ArrowUp");
  expect(await stored(referee, "Mandykin", "purse.gp")).toBe(11);
});

test("a ticking clock redraws no window that does not show the change", async () => {
  const { referee, aim, play } = await openEncounter(14);
  await play(referee, "Light or Put Out", "Mandykin");
  await aim(referee, "Mandykin");
  await screen.openSheet(referee, "Mandykin");
  await referee.evaluate(async () => {
    await game.actors.find(({ type }) => type === "party").sheet.render({ force: true });
    await game.holmes.openTracker();
    await game.holmes.openWorkshop();
    await game.holmes.openShop();
  });
  await tick(referee);
  const windows = await referee.evaluate(() => {
    globalThis.changed = [];
    const note = (records) => globalThis.changed.push(...records.map(({ target }) => target.className));
    Hooks.on("renderApplicationV2", ({ id, element }) => element.matches(".holmes") && globalThis.changed.push(id));
    const contents = document.querySelectorAll(".holmes .window-content");
    for (const content of contents) new MutationObserver(note).observe(content, { childList: true, subtree: true });
    return contents.length;
  });
  for (let second = 0; second < 3; second++) await tick(referee);
  expect([windows, await referee.evaluate(() => globalThis.changed)]).toEqual([5, []]);
  await tick(referee, 600);
  expect(await referee.evaluate(() => globalThis.changed.length)).toBeGreaterThan(0);
});

test("the coin dialog starts empty, takes blank as none, and stays open when it is refused", async () => {
  const { referee, player, sheet, press } = await openGear(13);
  await updateActor(referee, "Mandykin", { "system.purse": { pp: 0, gp: 1500, ep: 0, sp: 7, cp: 0 } });
  const dialog = player.locator(".holmes-dialog");
  const [gold, silver] = [dialog.locator('[name="gp"]'), dialog.locator('[name="sp"]')];
  await press(button(sheet, /^Move or give coins/).first());
  expect([await gold.inputValue(), await silver.inputValue()]).toEqual(["", ""]);
  await press(button(dialog, "Move"));
  await gold.fill("5k");
  await press(button(dialog, "Move"));
  expect(await told(player)).toHaveLength(2);
  expect((await caretOf(gold)).slice(0, 2)).toEqual([true, "5k"]);

  await gold.fill("20");
  await updateActor(referee, "Mandykin", { "system.purse.gp": 19 });
  await press(button(dialog, "Move"));
  expect([await told(player), await gold.inputValue()]).toEqual([[expect.stringContaining("has only 19")], "20"]);
  await gold.fill("15");
  await gold.press("Enter");
  expect([await dialog.count(), await stored(player, "Mandykin", "purse")]).toMatchObject([0, { gp: 4, sp: 7 }]);
  await press(button(sheet, /^Move or give coins/).first());
  await press(button(dialog, "All of them"));
  expect(await stored(player, "Mandykin", "purse")).toMatchObject({ gp: 0, sp: 0 });
});

test("hit points and a range of damage typed on a hand-made monster reach its token", async () => {
  const { referee, press } = await openEncounter(14);
  for (const [name, path] of [
    ["Toad", "value"],
    ["Newt", "max"],
  ]) {
    await referee.evaluate(async (given) => {
      await (await Actor.create({ name: given, type: "monster" })).sheet.render({ force: true });
    }, name);
    await type(referee.locator(`.holmes-monster [name="system.hp.${path}"]`).last(), "30");
    const uuid = await screen.placeToken(referee, name);
    expect(await referee.evaluate((id) => fromUuidSync(id).actor.system.hp, uuid)).toMatchObject({
      value: 30,
      max: 30,
    });
  }
  const sheet = referee.locator(".holmes-monster").last();
  await type(sheet.locator('[name="system.hp.max"]'), "40");
  expect(await stored(referee, "Newt", "hp")).toMatchObject({ value: 30, max: 40 });
  await press(button(sheet, "Details"));
  await press(sheet.locator("[data-add-attack]"));
  await type(referee.locator('.holmes-item [name="system.damage"]'), "2-7");
  expect([await told(referee), await textOf(sheet)]).toEqual([[], expect.stringContaining("1d6+1")]);
  expect((await stateOf(referee, "Newt")).hp).toBe(30);
});

test("a module's Handlebars helpers do not change our templates", async () => {
  const { referee, press } = await openEncounter(14);
  await referee.evaluate(() => {
    for (const name of ["json", "label", "value", "sum", "times"]) Handlebars.registerHelper(name, () => "foreign");
  });
  const sheet = await screen.openSheet(referee, "Mandykin");
  await press(button(sheet, /^Hit dice/));
  expect((await sheet.innerHTML()) + (await lastCard(referee).innerHTML())).not.toContain("foreign");
});

test("a count of one is singular", async () => {
  const { referee } = await openEncounter(13);
  const sheet = await screen.openSheet(referee, "Mandykin");
  const shots = [];
  for (const quantity of [1, 2]) {
    await referee.evaluate(async (left) => {
      const archer = game.actors.getName("Mandykin");
      const pack = await game.packs.get("holmes.equipment").getDocuments();
      const missing = pack.filter(({ name }) => ["Short Bow", "Arrows"].includes(name) && !archer.items.getName(name));
      await archer.createEmbeddedDocuments(
        "Item",
        missing.map((item) => item.toObject()),
      );
      await archer.items.getName("Arrows").update({ "system.quantity": left });
    }, quantity);
    shots.push(/\d+ shots?/.exec(await textOf(sheet))?.[0]);
  }
  expect(shots).toEqual(["1 shot", "2 shots"]);
});

test("words, and a figure that cannot be read, outlast a redraw in a sheet and in a window", async () => {
  const { table, referee, press } = await openEncounter(13);
  const sheet = await screen.openSheet(referee, "Mandykin");
  const name = sheet.locator(".holmes-name");
  await name.focus();
  await referee.keyboard.press("Home");
  await referee.keyboard.type("Old ");
  await updateActor(referee, "Mandykin", { "system.hp.value": 2 });
  expect(await caretOf(name)).toEqual([true, "Old Mandykin", 4, 4]);
  await press(sheet.locator('[data-action="close"]'));

  await referee.evaluate(async () => void (await game.holmes.openTracker()));
  const tracker = referee.locator("#holmes-turns");
  const days = tracker.locator('[data-key="days"]');
  await days.focus();
  for (const key of "+2") {
    await referee.keyboard.press(key);
    await tick(referee, 600);
  }
  await referee.keyboard.press("Tab");
  expect(await days.inputValue()).toBe("3");
  await type(days, "2 weeks");
  await tick(referee, 600);
  const before = await referee.evaluate(() => game.time.worldTime);
  await tracker.locator('[data-step="passDays"]').click();
  await table.settle();
  expect(await told(referee)).toEqual([expect.stringContaining("“2 weeks” cannot be read")]);
  expect([await days.inputValue(), await referee.evaluate(() => game.time.worldTime)]).toEqual(["2 weeks", before]);
});
