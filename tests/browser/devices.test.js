import { expect, test } from "vitest";
import { button, giveItem, lastCard, openEncounter, stateOf, textOf, times, told } from "./support/encounter.js";
import { packItem } from "./support/ids.js";
import * as screen from "./support/screen.js";

test("a player uses wands, a potion, a scroll and a cursed helm, and the referee undoes them", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  const give = (id, system) => giveItem(referee, "Phenster", packItem("magic-items", id), system);
  const read = (uuid, path) =>
    referee.evaluate((args) => foundry.utils.getProperty(fromUuidSync(args[0]), args[1]), [uuid, path]);
  const use = (item) => player.evaluate(async (uuid) => void (await game.holmes.use(uuid)), item);
  const undo = () => press(button(lastCard(referee), "Undo"));

  // The last charge of a wand, from the sheet.
  const wand = await give("wandCold", { charges: 1 });
  const { hp } = await stateOf(referee, "Balrog");
  const sheet = await screen.openSheet(player, "Phenster");
  await aim(player, "Phenster", "Balrog");
  await table.dice(referee, [...times(6, 2), 1]);
  await press(button(sheet, /^Wand of Cold/).first());
  await press(button(player, "Only Balrog (Enter)"));
  expect((await stateOf(referee, "Balrog")).hp).toBe(hp - 12);
  expect(await textOf(lastCard(player))).toContain("Charges left: 0.");
  await use(wand);
  expect(await told(player)).toEqual(["Wand of Cold has no charges left. Use something else."]);
  await undo();
  expect([(await stateOf(referee, "Balrog")).hp, await read(wand, "system.charges")]).toEqual([hp, 1]);

  // One wand of a stack spends its own charge, and undo joins them again.
  const wands = await give("wandFear", { charges: 5, quantity: 3 });
  const stacks = async () =>
    (await read(wands, "actor._source.items"))
      .filter(({ name }) => name === "Wand of Fear")
      .map(({ system }) => `${system.quantity} of ${system.charges}`);
  await use(wands);
  expect(await stacks()).toEqual(["1 of 4", "2 of 5"]);
  await undo();
  expect(await stacks()).toEqual(["3 of 5"]);

  // An unidentified potion tells the player neither what it is nor how long it lasts.
  await table.dice(referee, [5]);
  await use(await give("potionGiantStr", { identified: false }));
  expect((await stateOf(referee, "Phenster")).statuses).toEqual(["enchanted"]);
  expect(await textOf(lastCard(referee))).toMatch(/Giant Strength/);
  for (const seen of [lastCard(player), sheet]) expect(await textOf(seen)).not.toMatch(/Giant|11 turns/);

  // A known wand of detection tells its user.
  await use(await give("wandMagicDetect"));
  for (const page of [referee, player])
    expect(await textOf(lastCard(page))).toMatch(/Glowing on Phenster: Wand of Cold/);

  // The referee drops a second spell on a scroll, and the player unrolls it.
  const scroll = await give("scrollOneSpell");
  await referee.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), scroll);
  const dataTransfer = await referee.evaluateHandle(() => {
    const data = new DataTransfer();
    data.setData(
      "text/plain",
      JSON.stringify({ type: "Item", uuid: "Compendium.holmes.spells.Item.fireBall00000000" }),
    );
    return data;
  });
  await referee.locator(".holmes-item .holmes-power").first().dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => read(scroll, "system.powers.0.effects.1.name")).toBe("Fire Ball");
  await referee.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), scroll);
  const { items } = await stateOf(referee, "Phenster");
  await use(scroll);
  expect(Object.keys((await stateOf(referee, "Phenster")).items).filter((name) => !(name in items))).toEqual([
    "Scroll of Sleep",
    "Scroll of Fire Ball",
  ]);
  await undo();
  expect((await stateOf(referee, "Phenster")).items).toEqual(items);

  // What upkeep does to the helm's wearer is undone with the use.
  const helm = await give("helmEvilGood");
  const alignment = () => read(helm, "actor.system.alignment");
  const before = await alignment();
  await use(helm);
  expect([before, await alignment()]).toEqual([expect.not.stringContaining("evil"), expect.stringContaining("evil")]);
  await undo();
  expect([await alignment(), await read(helm, "system.carried")]).toEqual([before, "stowed"]);
});
