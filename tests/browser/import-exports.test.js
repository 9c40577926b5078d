import { expect, test } from "vitest";
import * as samples from "../unit/support/exported-actors.js";
import { button, lastCard, openWorld, textOf } from "./support/encounter.js";
import * as screen from "./support/screen.js";

test("a pack of other systems' actors arrives ready to play, and one undo removes it", async () => {
  const { referee, press } = await openWorld(14);
  const records = [...Object.values(samples), { name: "Barge", type: "vehicle", system: {} }];
  const text = records.map((record) => JSON.stringify(record)).join("\n");
  expect(
    await referee.evaluate(async (all) => (await game.holmes.importActors({ text: all })).refusal, text),
  ).toBeFalsy();
  const actor = (name) =>
    referee.evaluate((wanted) => {
      const found = game.actors.getName(wanted);
      const lines = found.items.map(({ name: item, system: { quantity, carried, container, memorised, prepared } }) =>
        [quantity, item, carried, found.items.get(container)?.name, memorised, prepared].filter(Boolean).join(" "),
      );
      return { ...found.toObject(), lines };
    }, name);

  const tamsin = await actor("Tamsin");
  expect(tamsin.system).toMatchObject({ race: "elf", level: 2, xp: 2500, morale: 9, languages: "Common, Gnoll" });
  expect(tamsin.system).toMatchObject({
    hp: { value: 7, max: 11 },
    purse: { gp: 42 },
    abilities: { intelligence: 15 },
  });
  expect(tamsin.lines).toEqual([
    "1 Chain Mail worn",
    "1 Shield held",
    "1 Mace +1 held",
    "1 Boathook stowed",
    "1 Backpack worn",
    "1 Torch stowed Backpack",
    "1 Rope stowed Backpack",
    "1 Iron Rations stowed",
    "1 Spell book stowed",
    "Sleep 1 2",
    "Moth Call",
  ]);
  expect(tamsin.items[8].system.powers).toMatchObject([{ spends: "copying", effects: [{ name: "Sleep" }] }]);
  expect(tamsin.system.notes).toMatch(/^<p>Left <b>home<\/b> early.<\/p><h4>Reads tracks<\/h4><p>In mud.*2 gp a day/);

  const odo = await actor("Odo");
  expect(odo.system).toMatchObject({ class: "thief", xp: 2600, purse: { pp: 1, sp: 5 } });
  expect([odo.img, odo.system.notes]).toEqual(["systems/holmes/icons/robber.svg", expect.stringContaining("odo.webp")]);
  expect(odo.lines).toEqual(["1 Leather Armor worn", "1 Short Sword held", "14 Arrows stowed"]);

  const [ghoul, stalker] = [await actor("Ghoul"), await actor("Fen Stalker")];
  expect(ghoul.system).toMatchObject({ armorClass: 6, undead: "ghoul" });
  expect(ghoul.items.find(({ name }) => name === "Claw").system.powers).not.toEqual([]);
  expect(stalker.items[1].system).toMatchObject({ attacks: 3, alternative: true, melee: false, range: { long: 60 } });
  expect(stalker.system.notes).toContain("Marsh Breath (3d6)");
  expect(JSON.stringify([tamsin, ghoul, stalker])).not.toMatch(/modules\/|systems\/ose/);

  await screen.openTab(referee, "chat");
  expect(await textOf(lastCard(referee))).toMatch(/Barge.*left out.*Boathook.*Moth Call/);
  await press(button(lastCard(referee), "Undo"));
  expect(await referee.evaluate(() => game.actors.size + game.folders.size)).toBe(0);
});
