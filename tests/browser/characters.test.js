import { expect, test } from "vitest";
import { violationsInBothThemes } from "./support/accessibility.js";
import { button, cards, lastCard, openEncounter, setSetting, stateOf, textOf, told } from "./support/encounter.js";
import { toggleStatus, updateActor } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { type } from "./support/typing.js";

const systemOf = (page, name) => page.evaluate((wanted) => game.actors.getName(wanted).toObject().system, name);

async function openClassPage(page, name) {
  const sheet = await screen.openSheet(page, name);
  await sheet.locator('.tabs [data-tab="class"]').click();
  return sheet.locator(".holmes-class");
}

test("a thief rolls skills, blind where she would not know, and a cleric turns the undead he targets", async () => {
  const { table, referee, player, press, aim, play } = await openEncounter(13);
  const thief = await openClassPage(player, "Mandykin");
  expect(await textOf(thief)).toMatch(/Pilferer.*level 8 at 60,000.*×3 damage.*Open lock 55%/);
  expect(await thief.getByLabel("Title").count()).toBe(0);
  await table.dice(player, [55, 51]);
  await press(button(thief, "Open lock"));
  expect(await textOf(lastCard(player))).toMatch(/Needs 55 or less Passed/);
  await play(player, "Hide in Shadows", "Mandykin");
  expect(await cards(player).count()).toBe(1);
  expect(await textOf(lastCard(referee))).toMatch(/Hide in shadows.*Needs 50 or less Failed/);

  await aim(player, "Mandykin", "Ogre");
  expect(await textOf(button(thief, "Backstab"))).toMatch(/% to hit/);
  await thief.getByLabel("Languages").fill("Cant");
  await screen.targetTokens(player, []);
  expect(await thief.getByLabel("Languages").inputValue()).toBe("Cant");
  await thief.getByLabel("Languages").blur();
  expect(await textOf(button(thief, "Backstab"))).not.toMatch(/% to hit/);
  await aim(player, "Mandykin", "Ogre");
  await table.dice(referee, [15, 2]);
  await press(button(thief, "Backstab"));
  expect(await textOf(lastCard(player))).toMatch(/Backstab \+4.*Hit.*×3/);

  const refereed = await openClassPage(referee, "Mandykin");
  await type(refereed.getByLabel("Title"), "<b>Fence</b>");
  await type(refereed.getByLabel("Open lock"), "99");
  await type(refereed.getByLabel("Hear noise"), "7");
  expect(await told(referee)).toEqual(["Hear noise must be a whole number from 0 to 6."]);
  await updateActor(referee, "Mandykin", { "system.race": "halfling" });
  expect(await textOf(thief)).toMatch(
    /<b>Fence<\/b>.*Open lock 99%.*Pick pocket Halfling \+10 70%.*\+1 to hit with missiles/,
  );
  expect(await violationsInBothThemes(referee, ".holmes-class")).toEqual([]);
  await setSetting(referee, "houseRules", { "nonhuman-thieves": false });
  expect(await textOf(thief)).toMatch(/Pick pocket 60%/);
  await player.evaluate(async () => void (await game.actors.getName("Mandykin").sheet.close()));

  await updateActor(referee, "Ogre", { "system.undead": "wight" });
  await updateActor(referee, "Balrog", { "system.undead": "skeleton" });
  // Nobody turns what is behind a wall.
  await referee.evaluate(async () => {
    const { x, y } = canvas.scene.tokens.getName("Friar");
    await canvas.scene.tokens.getName("Ogre").move({ x: x - 100, y, action: "displace" });
  });
  const cleric = await openClassPage(player, "Friar");
  await aim(player, "Friar", "Ogre");
  expect(await textOf(button(cleric, "Turn undead"))).toMatch(/58% to turn/);
  await aim(player, "Friar", ["Ogre", "Balrog"]);
  const { hp } = await stateOf(referee, "Balrog");
  await table.dice(referee, [3, 4, 1, 1]);
  await press(button(cleric, "Turn undead"));
  expect(await textOf(lastCard(player))).toMatch(/Needs 7 \(Wight\) Passed.*Turned: Ogre. Destroyed: Balrog./);
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["fleeing"]);
  expect(await stateOf(player, "Balrog")).toMatchObject({ hp: 0, statuses: ["dead"] });
  expect(await violationsInBothThemes(player, ".holmes-class")).toEqual([]);
  await press(button(lastCard(referee), "Undo"));
  expect(await stateOf(player, "Balrog")).toMatchObject({ hp, statuses: [] });
});

test("the referee awards gold and a dead ogre, and a player rises a level", async () => {
  const { table, referee, player, press, play } = await openEncounter(14);
  await toggleStatus(referee, "Ogre", "dead");
  await updateActor(referee, "Ogre", { "system.specialAbilities": 1, "system.xp": null });
  await updateActor(referee, "Jinx", { "system.race": "elf", "system.secondClass.class": "magic-user" });
  await play(player, "Award Experience", "Friar");
  expect(await told(player)).toEqual(["Only the referee may do that. Ask them to do it."]);

  await press(button(await screen.openTab(referee, "actors"), "Award experience"));
  const window = referee.locator("#holmes-experience");
  await window.getByLabel("Beowulf").uncheck();
  await type(window.getByLabel("Treasure won"), "-5");
  await press(window.getByRole("button", { name: "Award", exact: true }));
  expect(await cards(referee).count()).toBe(0);
  expect(await told(referee)).toEqual([expect.stringMatching(/^Treasure won \(gp\) must be a whole number/)]);
  await type(window.getByLabel("Treasure won"), "23800");
  expect(await textOf(window)).toMatch(/Ogre 200.*Friar Share 6,000 6,600 as Cleric \(\+10% for Wisdom\) New level/);
  expect(await violationsInBothThemes(referee, "#holmes-experience")).toEqual([]);
  await press(window.getByRole("button", { name: "Award", exact: true }));
  await window.waitFor({ state: "detached" });
  expect(await systemOf(player, "Jinx")).toMatchObject({ xp: 19300, secondClass: { xp: 3000 } });
  expect((await systemOf(player, "Beowulf")).xp).toBe(360000);
  await play(referee, "Award Experience", "Friar");
  expect(await window.getByLabel("Ogre Awarded").isChecked()).toBe(false);
  expect(await textOf(window.locator(".holmes-shares ul"))).toMatch(/^Friar Share 0 0 as Cleric/);
  await press(window.locator('[data-action="close"]'));

  const cleric = await openClassPage(player, "Friar");
  await table.dice(referee, [5]);
  await press(button(cleric, "Rise to Cleric 5"));
  expect(await textOf(lastCard(player))).toMatch(
    /points: 14 → 19 Title: Vicar → Curate To hit AC 0: 19 → 17.*2\/1 → 2\/2/,
  );
  expect(await systemOf(player, "Friar")).toMatchObject({ level: 5, xp: 12600, hp: { value: 19, max: 19 } });
  await play(player, "Level Up", "Friar");
  expect(await told(player)).toEqual([
    "Friar has 12,600 experience, and needs 25,000 for Cleric level 6. Try again when the referee has awarded more.",
  ]);
  await screen.openTab(referee, "chat");
  const elf = await openClassPage(referee, "Jinx");
  await type(elf.getByLabel("Level 2", { exact: true }), "3");
  expect(await textOf(elf)).toMatch(/Swashbuckler and Medium.*Rise to Magic-user 2.*Level 1 1 Level 2 3/);
  await referee.evaluate(async () => void (await game.actors.getName("Jinx").sheet.close()));

  await press(button(lastCard(referee), "Undo"));
  await press(button(cards(referee).filter({ hasText: "shared among 4" }), "Undo"));
  expect(await systemOf(player, "Friar")).toMatchObject({ level: 4, xp: 6000, hp: { value: 14, max: 14 } });
  await referee.evaluate(
    async () => void (await game.holmes.awardExperience({ actors: game.actors.getName("Friar"), xp: 100 })),
  );
  expect((await systemOf(referee, "Friar")).xp).toBe(6110);
});
