import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, cards, lastCard, openEncounter, setSetting, textOf, toggleStatus, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const TYPE_C = "Compendium.holmes.tables.RollTable.treasureTypeC000";
const WAND = "Compendium.holmes.magic-items.Item.wandCold00000000";

/** Imports treasure type C, under another name, and gives it these results. Each is a name, or a UUID. */
function correct(referee, rows) {
  return referee.evaluate(async (given) => {
    const table =
      game.tables.getName("Mine") ??
      (await game.tables.importFromCompendium(game.packs.get("holmes.tables"), "treasureTypeC000", { name: "Mine" }));
    await table.deleteEmbeddedDocuments("TableResult", [...table.results.keys()]);
    const results = given.map((row) => ({
      range: [1, 1],
      ...(row.includes(".") ? { type: "document", documentUuid: row } : { type: "text", name: row }),
    }));
    await table.createEmbeddedDocuments("TableResult", results);
  }, rows);
}

const hoardsSeenBy = (page) =>
  page.evaluate(() =>
    game.actors
      .filter(({ name, visible }) => visible && name.includes("Hoard"))
      .map(({ name }) => name)
      .sort(),
  );

const goodsOf = (page, name) =>
  page.evaluate(
    (wanted) =>
      canvas.scene.tokens.getName(wanted).actor.items.map(({ name, system }) => ({ name, ...system.toObject() })),
    name,
  );

test("a dead ogre's hoard is rolled on the referee's own table, placed, appraised and looted", async () => {
  const { table, referee, player, press } = await openEncounter(14);
  await setSetting(referee, "ruleFigures", { ancientChance: 100, materialChance: 0 });
  await press(button(await screen.openTab(referee, "settings"), "Choose the house rules"));
  const rules = referee.locator(".holmes-house-rules");
  await rules.getByLabel("Chance of a map").selectOption("1 in 12");
  await table.settle();
  expect(await referee.evaluate(() => game.settings.get("holmes", "ruleFigures").mapChance)).toBe("twelfth");
  await press(rules.locator("[data-action=close]"));
  await screen.openTab(referee, "chat");
  await toggleStatus(referee, "Ogre", "dead");
  const ogre = await screen.openSheet(referee, "Ogre");
  const roll = () => press(button(ogre, "Roll treasure"));

  for (const [row, message] of [
    ["heaps of gold", "Result 1 of the table Mine cannot be read: “heaps of gold”."],
    [
      "Item.nonesuch00000000",
      "Result 1 of the table Mine points to something that has been deleted. Correct or delete that result.",
    ],
    [TYPE_C, "Result 1 of the table Mine leads back to the table itself. Correct or delete that result."],
  ]) {
    await correct(referee, [row]);
    await roll();
    expect(await told(referee)).toEqual([expect.stringContaining(message)]);
  }
  expect(await hoardsSeenBy(referee)).toEqual([]);

  await correct(referee, ["7 pp", "3 gems", WAND, "Scroll of 2 spells", "1 map"]);
  await roll();
  expect(await hoardsSeenBy(referee)).toHaveLength(2);
  await press(button(lastCard(referee), "Undo"));
  expect(await hoardsSeenBy(referee)).toEqual([]);

  await table.settle();
  table.writes.splice(0);
  // Three garnets, and the wand's charges.
  await table.dice(referee, [50, 60, 70, 37]);
  await roll();
  const made = table.writes.map(({ action, documentName }) => `${action} ${documentName}`);
  expect(made).toEqual(["update User", "create Actor", "create ChatMessage", "update User"]);
  const card = await textOf(lastCard(referee));
  for (const line of [
    "Type C + 1000 gp",
    "Coins: 7 pp",
    "Gem × 3, worth 300 gp",
    "Wand of Cold, charges: 37",
    "Worth 1,335 gp",
  ]) {
    expect(card).toContain(line);
  }
  expect(await referee.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
  expect([await hoardsSeenBy(player), await cards(player).count()]).toEqual([[], 0]);

  const rolled = cards(referee).nth((await cards(referee).count()) - 1);
  await press(button(rolled, "Place it at the body"));
  expect(await hoardsSeenBy(player)).toEqual(["Hoard of the Ogre"]);
  const [coins, gems, wand, scroll, map] = await goodsOf(player, "Hoard of the Ogre");
  expect(coins).toMatchObject({ quantity: 1000, price: 50, ancient: true });
  expect(gems).toMatchObject({ name: "Garnet", quantity: 3, appraised: false });
  expect(wand).toMatchObject({ identified: false, charges: 37 });
  expect(scroll.powers[0].effects.filter(({ type }) => type === "spell")).toHaveLength(2);
  expect(await referee.evaluate((uuid) => fromUuidSync(uuid).name, map.leadsTo)).toBe("Hoard of the Ogre: Map 1");

  const chest = await screen.openSheet(player, "Hoard of the Ogre");
  await table.settle();
  expect(await textOf(chest)).not.toContain("Wand of Cold");
  const garnets = chest.locator(".holmes-gear .holmes-row").filter({ hasText: "Garnet" });
  await table.dice(referee, [1, 2, 3, 4]);
  await press(button(garnets, "Appraise"));
  expect(await textOf(lastCard(player))).toContain("Garnet × 1: from 100 gp to 500 gp");
  const garnetsOf = async (name) =>
    (await goodsOf(player, name))
      .filter((item) => item.name === "Garnet")
      .map(({ quantity, price }) => [quantity, price / 50]);
  expect(await garnetsOf("Hoard of the Ogre")).toEqual([
    [2, 100],
    [1, 500],
  ]);
  await press(button(lastCard(referee), "Undo"));
  expect(await garnetsOf("Hoard of the Ogre")).toEqual([[3, 100]]);

  await screen.selectTokens(player, ["Jinx"]);
  await press(button(garnets, "Take"));
  expect([await garnetsOf("Hoard of the Ogre"), await garnetsOf("Jinx")]).toEqual([[], [[3, 100]]]);
  await table.dice(referee, [2, 2, 2]);
  await screen.runMacro(player, "holmes.macros", "Appraise");
  await expect
    .poll(() => textOf(lastCard(player)), { timeout: 10_000 })
    .toContain("Nothing exceptional. Together they are worth 300 gp.");
  await table.settle();
  await press(button(rolled, "Undo"));
  expect([(await told(referee)).length, (await hoardsSeenBy(referee)).length]).toEqual([1, 2]);

  await referee.evaluate(() =>
    Promise.all([...foundry.applications.instances.values()].filter((app) => app.actor).map((app) => app.close())),
  );
  await screen.openTab(referee, "actors");
  await press(button(referee.locator("#actors"), "Roll a hoard"));
  const window = referee.locator("#holmes-hoard");
  await window.getByLabel("Treasure type").fill("m");
  await window.getByLabel("Creatures").fill("2");
  await window.getByLabel("Name").fill("<b>Hoard</b>");
  expect(await violations(referee, "#holmes-hoard")).toEqual([]);
  await table.dice(referee, [4, 4, 4, 3]);
  await press(button(window, /^Roll$/));
  expect(await textOf(lastCard(referee))).toContain("Worth 15 gp, not counting magic: <b>Hoard</b>");
});

test("a hoard is opened from its card and appraised whole, and its map leads the referee to another", async () => {
  const { table, referee, player, press } = await openEncounter(13, { theme: "light" });
  await setSetting(referee, "ruleFigures", { materialChance: 0 });
  await correct(referee, ["2 gems", "1 jewelry", "1 map"]);
  await referee.evaluate(async () => void (await game.holmes.rollHoard({ type: "C", name: "Old Hoard" })));
  await table.settle();
  const windowOf = (page, name) => page.locator(".application", { has: page.getByRole("heading", { name }) }).last();
  const follow = (within, name) => press(within.locator("a.content-link", { hasText: name }).last());
  const close = (window) => press(window.locator('[data-action="close"]'));

  const rolled = cards(referee).first();
  await press(button(rolled, "Let the players loot it"));
  expect(await hoardsSeenBy(player)).toEqual(["Old Hoard"]);
  await press(button(rolled, "Let the players loot it"));
  expect(await told(referee)).toEqual(["The players may already loot Old Hoard."]);

  await follow(lastCard(player), "Old Hoard");
  const chest = windowOf(player, "Old Hoard");
  const valuables = () =>
    player.evaluate(() =>
      game.actors
        .getName("Old Hoard")
        .items.filter(({ system }) => system.treasure)
        .map(({ system }) => ({ appraised: system.appraised, worth: system.price * system.quantity })),
    );
  const before = await valuables();
  await table.dice(referee, [2, 2, 1, 2]);
  await press(button(chest, "Appraise all"));
  const after = before.map(({ worth }, index) => ({
    appraised: true,
    worth: index < before.length - 1 ? worth : 2 * worth,
  }));
  expect([await valuables(), await table.diceLeft(referee)]).toEqual([after, []]);
  expect(await button(chest, /Appraise/).count()).toBe(0);
  await press(button(lastCard(referee), "Undo"));
  expect([await valuables(), await button(chest, "Appraise all").count()]).toEqual([before, 1]);

  const openMap = async (page) => {
    await page.evaluate(async () => {
      await game.actors.getName("Old Hoard").items.getName("Treasure Map").sheet.render({ force: true });
    });
    await table.settle();
    return page.locator(".holmes-item");
  };
  expect(await textOf(await openMap(player))).not.toMatch(/Leads to|Map 1/);
  const map = await openMap(referee);
  await follow(map, "Old Hoard: Map 1");
  const beyond = windowOf(referee, "Old Hoard: Map 1");
  await close(beyond);
  await close(map);
  await follow(rolled, "Old Hoard: Map 1");
  await press(button(beyond, "Let the players loot it"));
  expect(await hoardsSeenBy(player)).toEqual(["Old Hoard", "Old Hoard: Map 1"]);
  expect(await button(beyond, "Let the players loot it").count()).toBe(0);
  await close(beyond);
  await press(button(lastCard(referee), "Undo"));
  expect(await hoardsSeenBy(player)).toEqual(["Old Hoard"]);
});
