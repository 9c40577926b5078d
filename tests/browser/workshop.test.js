import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, cards, lastCard, openEncounter, setSetting, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const DAY = 86_400;

function goodsOf(page, name) {
  return page.evaluate((wanted) => {
    const { system, items } = game.actors.getName(wanted);
    const named = Object.fromEntries(items.map((item) => [item.name, item.toObject().system]));
    return { gp: system.purse.gp, orders: system.orders.map((order) => order.name), items: named };
  }, name);
}

/** The sample encounter, with Phenster's workshop open on the player's screen. */
async function openWorkshop(generation) {
  const encounter = await openEncounter(generation, { theme: "light" });
  const { table, referee, player, press } = encounter;
  await setSetting(referee, "houseRules", { boomtown: false });
  const grant = async (name, ...ids) => {
    await referee.evaluate(
      async ([wanted, gear]) => {
        const actor = game.actors.getName(wanted);
        const found = await Promise.all(gear.map((id) => fromUuid(`Compendium.holmes.equipment.Item.${id}`)));
        await actor.createEmbeddedDocuments(
          "Item",
          found.map((item) => item.toObject()),
        );
        await actor.update({ "system.purse.gp": 100_000 });
      },
      [name, ids],
    );
  };
  const pass = async (seconds) => {
    await referee.evaluate(async (by) => void (await game.time.advance(by)), seconds);
  };
  const shop = player.locator("#holmes-workshop");
  const shows = (text, within = shop) => expect.poll(() => textOf(within)).toContain(text);
  const choose = async (label, option, within = shop) => {
    await within.getByRole("combobox", { name: label }).selectOption({ label: option });
  };
  const complete = async (days, dice, name = "Test it") => {
    await press(button(shop, "Pay and begin"));
    expect(await told(player)).toEqual([]);
    await pass(days * DAY);
    expect(await button(shop, "Abandon").count()).toBe(0);
    await table.dice(referee, dice);
    await press(button(shop, name));
  };
  const mage = () => goodsOf(player, "Phenster");

  const sheet = await screen.openSheet(player, "Phenster");
  await button(sheet, /^Spells$/).click();
  await press(button(sheet, "Workshop"));
  await player.evaluate(() => game.actors.getName("Phenster").sheet.close().then(Boolean));
  return { ...encounter, shop, grant, pass, shows, choose, complete, mage };
}

test("a wand goes from order to use, and research, arms, scrolls and holy water are made", async () => {
  const { table, referee, player, press, aim, shop, grant, pass, shows, choose, complete, mage } =
    await openWorkshop(14);
  await choose("Kind", "Charged wand or staff");
  await choose("Spell 1", "Magic Missile");
  await shop.getByLabel("Charges", { exact: true }).fill("20");
  await shows("Cost 10,000 gp Time 27 days");
  await shows("Phenster has no laboratory.");
  await press(button(shop, "Pay and begin"));
  expect(await told(player)).toEqual([expect.stringMatching(/^That costs 10,000 gp, and Phenster has .* too little/)]);
  await grant("Phenster", "laboratory000000", "library000000000");
  await press(button(shop, "Pay and begin"));
  expect(await mage()).toMatchObject({ gp: 90_000, orders: ["Wand of Magic Missile"] });
  await shows("27 days left");
  expect(await violations(player, "#holmes-workshop")).toEqual([]);

  const before = await cards(player).count();
  await pass(365 * DAY);
  await pass(DAY);
  expect(await cards(player).count()).toBe(before + 1);
  await pass(-360 * DAY);
  await press(button(lastCard(player), "Test it"));
  expect(await told(player)).toEqual([
    "Wand of Magic Missile is not ready: 21 days left. Come back when that time has passed.",
  ]);
  await pass(21 * DAY);
  await table.dice(referee, [1]);
  await press(button(lastCard(player), "Test it"));
  await shows("has failed", lastCard(player));
  expect((await mage()).items).not.toHaveProperty("Wand of Magic Missile");
  await press(button(lastCard(referee), "Undo"));
  await table.dice(referee, [2]);
  await press(button(shop, "Test it"));
  expect((await mage()).items["Wand of Magic Missile"].charges).toBe(19);
  await press(button(cards(referee).filter({ hasText: "begins work" }), "Undo"));
  expect(await told(referee)).toHaveLength(1);
  expect(await mage()).toMatchObject({ gp: 90_000, orders: [] });

  const { hp } = await stateOf(referee, "Ogre");
  await aim(player, "Phenster", "Ogre");
  await table.dice(referee, [19, 3, 1, 1]);
  await player.evaluate(() => game.holmes.use(game.actors.getName("Phenster").items.getName("Wand of Magic Missile")));
  expect(await told(player)).toEqual([]);
  expect((await stateOf(referee, "Ogre")).hp).toBeLessThan(hp);
  expect((await mage()).items["Wand of Magic Missile"].charges).toBe(18);

  await choose("Kind", "Spell research");
  await shop.getByLabel("Name").fill("<b>Phenster's Fog</b>");
  await complete(7, [7]);
  expect((await mage()).items["<b>Phenster's Fog</b>"]).toMatchObject({ heldAs: "known", level: 1, lostLore: true });
  await choose("Spell", "Dancing Lights");
  await complete(7, [7]);
  expect((await mage()).items["Dancing Lights"].heldAs).toBe("known");

  await choose("Kind", "Weapon or armor");
  await choose("Weapon or armor", "Dagger");
  await complete(28, [12]);
  expect((await mage()).items["Dagger +1"].powers).toMatchObject([{ to: "attack" }, { to: "damage" }]);

  await choose("Kind", "Scroll");
  await choose("Spell 1", "Web");
  await choose("Spell 2", "Magic Missile");
  await complete(21, [], "Take it");
  const { items } = await mage();
  expect(items["Scroll of Web"].writingId).toBe(items["Scroll of Magic Missile"].writingId);

  await referee.evaluate(async () => {
    await Actor.implementation.create({ name: "Hedge", type: "character" });
    await game.holmes.openWorkshop(game.actors.getName("Phenster"));
  });
  const desk = referee.locator("#holmes-workshop");
  const { gp } = await mage();
  await choose("Kind", "Potion", desk);
  await choose("Maker", "An alchemist", desk);
  await choose("Who is hired", "Hedge", desk);
  await choose("Spell 1", "Sleep", desk);
  await desk.getByLabel("Special components").fill("Poppies");
  await desk.getByLabel("Their cost").fill("25");
  await shows("Cost 625 gp Time 3.5 days", desk);
  await press(button(desk, "Pay and begin"));
  await pass(2 * DAY);
  await referee.evaluate(async () => void (await game.actors.getName("Hedge").delete()));
  await shows("Potion of Sleep cannot be finished, as Hedge is gone.");
  await press(button(shop, "Abandon"));
  expect(await mage()).toMatchObject({ gp, orders: [] });

  await grant("Friar", "font000000000000");
  await choose("For", "Friar");
  const vials = async () => (await stateOf(player, "Friar")).items["Holy Water"] ?? 0;
  const had = await vials();
  await press(button(shop, "Make holy water"));
  expect(await told(player)).toEqual([]);
  expect((await stateOf(player, "Friar")).items.Bless).toBe(0);
  await pass(600);
  await press(button(lastCard(player), "Take it"));
  expect(await vials()).toBe(had + 1);
  await press(button(lastCard(referee), "Undo"));
  expect(await vials()).toBe(had);

  await referee.evaluate(async () => void (await game.actors.getName("Friar").delete()));
  await shows("This character has been deleted");
  await press(button(cards(player).filter({ hasText: "Holy Water is ready" }), "Take it"));
  expect(await told(player)).toEqual([expect.stringContaining("no longer exists. Nothing was changed.")]);
}, 120_000);

test("a potion, a ring and a talisman are made, and work from the sheet", async () => {
  const { table, referee, player, press, aim, shop, grant, shows, choose, complete, mage } = await openWorkshop(13);
  await grant("Phenster", "laboratory000000");
  await referee.evaluate(async () => {
    const shield = (await game.packs.get("holmes.spells").getDocuments()).find(({ name }) => name === "Shield");
    await game.actors.getName("Phenster").createEmbeddedDocuments("Item", [shield.toObject()]);
  });
  for (const [kind, spell, cost, days] of [
    ["Potion", "Shield", "300 gp", 7],
    ["Ring", "Shield", "20,000 gp", 56],
    ["Miscellaneous, without charges", "Magic Missile", "10,000 gp", 28],
  ]) {
    await choose("Kind", kind);
    await choose("Spell 1", spell);
    await shows(`Cost ${cost} Time ${days} days`);
    await complete(days, [2]);
  }
  expect(await mage()).toMatchObject({ gp: 69_700, orders: [] });
  await press(shop.locator('[data-action="close"]'));

  await aim(player, "Phenster", "Ogre");
  const sheet = await screen.openSheet(player, "Phenster");
  await press(sheet.locator('.tabs [data-tab="gear"]'));
  const row = (name) => sheet.locator(".holmes-gear [data-item-id]", { hasText: name });
  const use = async (name) => {
    await press(row(name).locator(".holmes-row-name"));
    expect(await told(player)).toEqual([]);
  };
  const statuses = async () => (await stateOf(player, "Phenster")).statuses;

  await use("Ring of Shield");
  expect([await statuses(), (await mage()).items["Ring of Shield"].carried]).toEqual([["enchanted"], "worn"]);
  await row("Ring of Shield").getByRole("combobox").selectOption("stowed");
  await expect.poll(statuses).toEqual([]);

  await use("Potion of Shield");
  expect([await statuses(), (await mage()).items["Potion of Shield"]]).toEqual([["enchanted"], undefined]);

  const { hp } = await stateOf(referee, "Ogre");
  for (let uses = 0; uses < 2; uses++) {
    await table.dice(referee, [19, 3, 1, 1]);
    await use("Talisman of Magic Missile");
  }
  expect((await stateOf(referee, "Ogre")).hp).toBe(hp - 2 * 4);
}, 120_000);

test("a hired magic-user keeps their spells secret, and their research comes in a book to copy", async () => {
  const { table, referee, player, press, shop, grant, shows, choose, complete, mage } = await openWorkshop(14);
  await grant("Phenster");
  await referee.evaluate(async () => {
    const hedge = { ...game.actors.getName("Phenster").toObject(), name: "Hedge", ownership: { default: 1 } };
    await Actor.implementation.create(hedge);
    await game.holmes.openWorkshop(game.actors.getName("Phenster"));
  });
  const askHedge = async (spell, within) => {
    await choose("Maker", "An NPC", within);
    await choose("Who is hired", "Hedge", within);
    await choose("Spell 1", spell, within);
    return (await textOf(within.locator(".holmes-quote"))).replace(spell, "");
  };
  const known = await askHedge("Sleep", shop);
  expect(known).toContain("You learn whether Hedge can do it when you order");
  expect(await askHedge("Dancing Lights", shop)).toBe(known);
  await press(button(shop, "Pay and begin"));
  expect(await told(player)).toEqual([
    "Hedge will not take on this work. Nothing was charged. Hire someone else, or change the order.",
  ]);
  expect(await askHedge("Sleep", referee.locator("#holmes-workshop"))).not.toContain("You learn");

  await choose("Kind", "Spell research");
  await shows("Cost 4,000 gp Time 7 days");
  await complete(7, [2]);
  await choose("Maker", "An NPC");
  await shop.getByLabel("Name").fill("Fog");
  await complete(7, [2]);
  const { gp, items } = await mage();
  const books = Object.keys(items).filter((name) => items[name].heldAs === "book");
  expect([gp, books.map((name) => items[name].spellName)]).toEqual([92_000, ["Dancing Lights", "Fog"]]);
  await press(shop.locator('[data-action="close"]'));

  const sheet = await screen.openSheet(player, "Phenster");
  await press(button(sheet, /^Spells$/));
  for (const name of ["Dancing Lights", "Fog"]) {
    await table.dice(referee, [1]);
    await press(button(sheet, new RegExp(`^(Copy|Learn).*${name}`)));
    expect([await told(player), (await mage()).items[name]?.heldAs]).toEqual([[], "known"]);
  }
}, 120_000);
