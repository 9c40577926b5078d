import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, giveTo, lastCard, openEncounter, stateOf, textOf, told, updateActor } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const systemOf = (page, name) => page.evaluate((wanted) => game.actors.getName(wanted)?.toObject().system, name);

async function undo({ table, referee }) {
  await screen.openTab(referee, "chat");
  await button(lastCard(referee), "Undo").dispatchEvent("click");
  await table.settle();
}

test("a hero steps back and is followed, and a 1 on rubble is a fall and a lost round", async () => {
  const encounter = await openEncounter(14);
  const { table, referee, player, aim, press, play, fight, nextTurn } = encounter;
  const places = async () => [(await stateOf(player, "Mandykin")).x, (await stateOf(player, "Ogre")).x];
  const statuses = async () => (await stateOf(player, "Mandykin")).statuses;
  await fight(referee, ["Mandykin", "Ogre"]);
  await aim(player, "Mandykin", "Ogre");
  const [hero, ogre] = await places();
  const back = hero - (ogre - hero);

  await press(button(await screen.openSheet(player, "Mandykin"), "Step back"));
  await screen.openTab(referee, "chat");
  await press(button(lastCard(referee), /^Follow/));
  expect(await places()).toEqual([back, hero]);
  await undo(encounter);
  expect([await places(), (await stateOf(player, "Ogre")).steps]).toEqual([[back, ogre], ["follow"]]);

  await referee.evaluate(async () => {
    const { width, height } = canvas.scene.dimensions;
    const shapes = [{ type: "polygon", points: [0, 0, width, 0, width, height, 0, height] }];
    await canvas.scene.createEmbeddedDocuments("Region", [
      { name: "Rubble", shapes, behaviors: [{ type: "unevenGround" }] },
    ]);
  });
  const attack = async (...dice) => {
    await table.dice(referee, dice);
    await player.evaluate(async () => void (await game.holmes.attack()));
    await table.settle();
  };
  await attack(1, 18);
  expect(await statuses()).toEqual(["prone", "stumbling"]);
  await undo(encounter);
  expect(await statuses()).toEqual([]);

  await attack(1, 17);
  await nextTurn(referee, 2);
  await play(player, "Attack", "Mandykin", "Ogre");
  expect(await told(player)).toEqual(["Mandykin stumbled, and loses this round's action. Wait for the next round."]);
  await nextTurn(referee, 2);
  expect(await statuses()).not.toContain("stumbling");
});

test("a player hires at a poor rate, keeps the hire, and learns a language", async () => {
  const encounter = await openEncounter(13, { settings: { houseRules: { boomtown: false } } });
  const { table, referee, player, press } = encounter;
  const gold = async () => (await systemOf(referee, "Jinx")).purse.gp;
  await giveTo(referee, "Player 1", "Jinx");
  await updateActor(referee, "Jinx", { "system.purse.gp": 1000, "system.languages": "Common; Lawful, and Ogre" });
  const sheet = await screen.openSheet(player, "Jinx");
  await press(sheet.locator('[data-action="tab"][data-tab="class"]'));

  const hiring = player.locator(".holmes-hiring");
  const offer = async (...dice) => {
    await press(button(sheet, "Hire a follower"));
    await hiring.getByLabel("Name").fill("Hob");
    await hiring.getByLabel("Rate of pay").selectOption("leather");
    await hiring.getByText("may refuse").waitFor();
    await table.dice(referee, [4, ...dice]);
    await press(button(hiring, /^Hire$/));
  };
  await offer(3, 3);
  expect([await systemOf(referee, "Hob"), await gold()]).toEqual([undefined, 1000]);
  await offer(3, 4);
  expect([(await systemOf(referee, "Hob")).service.loyalty, await gold()]).toEqual([-1, 975]);
  const item = "Compendium.holmes.equipment.Item.spear00000000000";
  await player.evaluate(
    async (item) => void (await game.holmes.buy({ customer: game.actors.getName("Hob"), item })),
    item,
  );
  await table.settle();
  expect(await gold()).toBe(973);

  await press(button(sheet, "Learn a language"));
  const study = player.locator(".holmes-study");
  await study.getByLabel("Language", { exact: true }).fill("ogre");
  await study.getByText("already speaks").waitFor();
  await study.getByLabel("Language", { exact: true }).fill("Dragon");
  await study.getByLabel("dialect").check();
  await study.getByText("3 to 6").waitFor();
  expect(await violations(player, ".holmes-study .window-content")).toEqual([]);
  await table.dice(referee, [1]);
  await press(button(study, "Begin the lessons"));
  expect(await textOf(sheet)).toContain("Learning Dragon, at 100 gp a month. Days to go: 84.");
  await press(button(sheet, "Break off lessons"));
  await press(button(sheet, "Resume lessons"));

  for (let month = 0; month < 3; month++) {
    await referee.evaluate(async () => void (await game.holmes.passDays({ days: 28 })));
    await table.settle();
  }
  expect([(await systemOf(referee, "Jinx")).languages, await gold()]).toEqual([
    "Common; Lawful, and Ogre, Dragon",
    973 - 300 - 84,
  ]);
  await undo(encounter);
  expect(await systemOf(referee, "Jinx")).toMatchObject({ study: { language: "Dragon" }, purse: { gp: 617 } });
});
