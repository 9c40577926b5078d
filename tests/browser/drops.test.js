import { expect, test } from "vitest";
import { button, giveItem, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const equipment = (id) => `Compendium.holmes.equipment.Item.${id.padEnd(16, "0")}`;

async function entry(page, pack, name) {
  return (await screen.openCompendium(page, `holmes.${pack}`)).getByText(name, { exact: true }).first();
}

/** A compendium's window covers the map, so this is the event that Foundry makes of the drop. */
async function dropOn(table, page, name, uuid) {
  await page.evaluate(
    ([who, dropped]) =>
      Hooks.call("dropCanvasData", canvas, {
        type: "Item",
        uuid: dropped,
        ...canvas.scene.tokens.getName(who).object.center,
      }),
    [name, uuid],
  );
  await page.waitForFunction(() => document.querySelector("#notifications li"));
  await table.settle();
  return told(page);
}

test("what is dropped from a compendium on a token is copied to it, if the token is one's own", async () => {
  const { table, referee, player } = await openEncounter(13);
  await Promise.all([told(referee), told(player)]);
  expect(await dropOn(table, player, "Jinx", equipment("ironSpikes"))).toEqual(["Given to Jinx: Iron Spikes ×12."]);
  expect(await dropOn(table, player, "Ogre", equipment("rope"))).toEqual([expect.stringContaining("Ogre")]);
  await dropOn(table, referee, "Phenster", "Compendium.holmes.spells.Item.light00000000000");
  await dropOn(table, referee, "Ogre", "Compendium.holmes.magic-items.Item.swordPlus1000000");
  const [jinx, ogre, phenster] = await Promise.all(["Jinx", "Ogre", "Phenster"].map((name) => stateOf(player, name)));
  expect([jinx.items["Iron Spikes"], phenster.items.Light, Object.keys(ogre.items)]).toEqual([
    12,
    0,
    ["Club", "Fine Sword"],
  ]);

  const purse = await referee.evaluate(async () => {
    const system = { carried: "worn", purse: { gp: 100 } };
    return (await Item.create({ name: "Purse", type: "container", system, ownership: { default: 2 } })).uuid;
  });
  await dropOn(table, player, "Jinx", purse);
  await dropOn(table, referee, "Friar", purse);
  const inPurse = (name) =>
    player.evaluate((who) => game.actors.getName(who).items.getName("Purse").system.purse.gp, name);
  expect([await inPurse("Jinx"), await inPurse("Friar")]).toEqual([0, 100]);
});

test("a compendium's item on the hotbar uses the selected token's copy", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  const slot = screen.hotbarSlot(player, 10);
  await screen.dragTo(await entry(player, "equipment", "Torch"), slot);
  await table.settle();
  await player.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()].filter(({ collection }) => collection).map((app) => app.close()),
    ),
  );
  for (const name of ["Mandykin", "Friar"]) {
    await aim(player, name);
    await player.evaluate(async () => void (await game.macros.get(game.user.hotbar[10]).execute()));
    await table.settle();
    expect((await screen.drawnLight(player, name)).dim).toBe(30);
  }
  await aim(player, "Phenster");
  await told(player);
  await press(slot);
  expect(await told(player)).toEqual(["Phenster has no Torch. Select someone who has one."]);

  // A macro must not find out what an unidentified item is.
  const potion = await referee.evaluate(
    () => game.packs.get("holmes.magic-items").index.getName("Potion of Healing").uuid,
  );
  const copy = await giveItem(referee, "Phenster", potion, { identified: false });
  const original = await referee.evaluate(
    async (uuid) => (await Item.create({ ...(await fromUuid(uuid)).toObject(), ownership: { default: 2 } })).uuid,
    potion,
  );
  await referee.evaluate(
    async ([uuid, source]) => void (await fromUuidSync(uuid).update({ "_stats.compendiumSource": source })),
    [copy, original],
  );
  await table.settle();
  expect(await player.evaluate(async (uuid) => (await game.holmes.use(uuid)).refusal, original)).toBe(
    "Phenster has no Potion of Healing. Select someone who has one.",
  );
});

test("a shield and a second suit count by no route while there is no room for them", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  const sheet = await screen.openSheet(player, "Jinx");
  const armorClass = async () => Number(/Armor class (-?\d+)/.exec(await textOf(sheet))[1]);
  const carried = (name) =>
    player.evaluate((thing) => game.actors.getName("Jinx").items.getName(thing).system.carried, name);
  const row = (name) =>
    sheet.locator(".holmes-gear .holmes-row").filter({ has: player.getByText(name, { exact: true }) });
  const before = await armorClass();

  const magic = { carried: "worn", powers: [{ type: "bonus", to: "armorClass", value: 1 }] };
  await giveItem(referee, "Jinx", equipment("leatherArmor"), magic);
  const halberd = await giveItem(referee, "Jinx", equipment("halberd"));
  await table.settle();
  await press(button(sheet.locator("nav"), "Gear"));
  expect([await armorClass(), await textOf(row("Leather Armor"))]).toEqual([
    before,
    expect.stringContaining("Chain Mail is in the way"),
  ]);

  await aim(referee, "Jinx", "Ogre");
  await referee.evaluate(async (item) => void (await game.holmes.use(item)), halberd);
  await table.settle();
  expect(await textOf(lastCard(referee))).toContain("Jinx takes Halberd in both hands, so Shield does not count.");
  expect(await armorClass()).toBe(before + 1);
  await screen.openTab(referee, "chat");
  await press(button(lastCard(referee), "Undo"));
  expect([await armorClass(), await carried("Halberd")]).toEqual([before, "stowed"]);

  for (const way of ["stowed", "worn"]) {
    await row("Leather Armor").locator("select").selectOption(way);
    await table.settle();
  }
  expect([await armorClass(), await carried("Chain Mail")]).toEqual([before + 1, "stowed"]);
});

test("neither a gift to an actor with unlinked tokens nor an effect makes coins", async () => {
  const { referee } = await openEncounter(13);
  const seen = await referee.evaluate(async () => {
    const [jinx, ogre] = ["Jinx", "Ogre"].map((name) => game.actors.getName(name));
    const { refusal } = await game.holmes.moveCoins({ from: jinx, to: ogre, gp: 1 });
    const changes = ["purse.gp", "hp.value", "hp.max"].map((path) => ({
      key: `system.${path}`,
      mode: 2,
      value: "100",
    }));
    await jinx.createEmbeddedDocuments("ActiveEffect", [{ name: "Windfall", changes }]);
    return [refusal, jinx.system.purse.gp, jinx.system.hp.value, jinx.system.hp.max];
  });
  expect(seen).toEqual(["Every token of Ogre would get one. Give it to a token.", 20, 23, 123]);
});
