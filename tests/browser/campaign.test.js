import { expect, test } from "vitest";
import { makeCharacter } from "./support/creation.js";
import { button, lastCard, openWorld, stateOf, textOf, told } from "./support/encounter.js";
import { monster } from "./support/ids.js";
import * as screen from "./support/screen.js";

const PASTE = `Bog Imps (2): AC 7; MV 9"; HD 1-1; hp 4 each; #AT 1; D 1-4`;

test("a party is rolled up in an empty world, wins a fight and gains a level", async () => {
  const { table, referee, aim, press, fight, nextTurn } = await openWorld(13);
  await screen.createScene(referee);
  const [first, second] = [await table.join("Player 1"), await table.join("Player 2")];
  const click = async (page, name, target, label, tab) => {
    await aim(page, name, target);
    const sheet = await screen.openSheet(page, name);
    if (tab) await press(button(sheet.locator("nav"), tab));
    await press(button(sheet.locator(".holmes-page.active"), label));
    await press(sheet.locator('[data-action="close"]'));
  };

  await makeCharacter(table, first, { name: "Sword", hitDice: [7] });
  await makeCharacter(table, first, { name: "Staff", class: "magic-user", hitDice: [3], spells: ["Sleep"] });
  await makeCharacter(table, second, { name: "Cross", class: "cleric", hitDice: [5] });
  await press(button(await screen.openTab(referee, "actors"), "Import actors or a dungeon"));
  const importer = referee.locator(".holmes-import");
  await importer.getByLabel("Paste stat blocks").fill(PASTE);
  await press(button(importer, "Import actors"));
  await importer.waitFor({ state: "detached" });

  for (const [row, name] of ["Sword", "Staff", "Cross"].entries()) {
    await screen.placeToken(referee, name, { x: 200, y: 200 + row * 100 });
  }
  const imps = { "Near Imp": [300, 200], "Far Imp": [1000, 200], "Third Imp": [1000, 300] };
  for (const [name, [x, y]] of Object.entries(imps)) await screen.placeToken(referee, "Bog Imps", { name, x, y });
  await screen.placeToken(referee, monster("skeleton"), { x: 500, y: 400 });
  await screen.openTab(referee, "chat");
  await fight(referee, ["Sword", "Staff", "Cross"]);

  await table.dice(referee, [12, 3]);
  await click(first, "Sword", "Near Imp", /^Sword/);
  expect(await stateOf(second, "Near Imp")).toMatchObject({ hp: 0, statuses: ["dead"] });
  await nextTurn(referee);

  await table.dice(referee, [1, 1, 2, 2, 2, 2]);
  await click(first, "Staff", ["Far Imp", "Third Imp", "Skeleton"], /^Sleep/);
  expect(await textOf(lastCard(second))).toMatch(/Far Imp is asleep for 8 turns.*Still awake: Skeleton/);
  expect((await stateOf(first, "Staff")).items.Sleep).toBe(0);
  await nextTurn(referee);

  await table.dice(referee, [4, 3, 1, 1]);
  await click(second, "Cross", "Skeleton", /^Turn undead/);
  expect((await stateOf(first, "Skeleton")).statuses).toEqual(["fleeing"]);
  await nextTurn(referee);

  await table.dice(referee, [7, 6]);
  await click(first, "Sword", "Far Imp", /^Short Bow/);
  expect(await textOf(lastCard(second))).toContain("7 Short range +1 8 Needs 8 against AC 11");
  expect((await stateOf(first, "Far Imp")).statuses).toContain("dead");
  expect((await stateOf(first, "Sword")).items.Arrows).toBe(19);
  await referee.evaluate(async () => void (await game.combat.delete()));

  await press(button(await screen.openTab(referee, "actors"), "Award experience"));
  const awards = referee.locator("#holmes-experience");
  await awards.getByLabel("Treasure won").fill("4490");
  await awards.getByLabel("Treasure won").press("Tab");
  await press(awards.getByRole("button", { name: "Award", exact: true }));

  await table.dice(referee, [4]);
  await click(second, "Cross", [], "Rise to Cleric 2", "Class");
  expect(await textOf(lastCard(first))).toContain("Acolyte → Adept");
  const cleric = await second.evaluate(() => game.user.character.toObject().system);
  // A third of the gold, the two dead imps and the routed skeleton.
  expect(cleric).toMatchObject({ level: 2, xp: 1501, hp: { max: 9 } });
  expect([...(await told(first)), ...(await told(second))]).toEqual([]);
}, 240_000);
