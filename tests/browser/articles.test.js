import { expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import {
  button,
  cards,
  lastCard,
  openEncounter,
  openWorld,
  stateOf,
  stateOfAll,
  textOf,
  times,
  told,
} from "./support/encounter.js";
import * as screen from "./support/screen.js";

const HEROES = ["Beowulf", "Jinx", "Phenster", "Friar"];
// 9d8+2+3 is 41, 5d8+1 is 21, 6d4 is 12 and 4d6 is 14: 88 together. The balrog's 10d8 is 49.
const EIGHTY_EIGHT_TO_FORTY_NINE = [...times(9, 4), ...times(5, 4), ...times(6, 2), 3, 3, 4, 4, ...times(9, 5), 4];

test("after one import, Mandykin salts and trips the ogre from her hotbar, and the referee undoes both", async () => {
  const { table, referee } = await openWorld(14);
  // A new world opens on an empty welcome scene, and its players come later.
  await screen.createScene(referee);
  await (await screen.openCompendium(referee, "holmes.sample")).getByText("The Ogre's Lair").click();
  await button(referee, /^Import/).click();
  const player = await table.join("Player 1");
  const before = await stateOfAll(referee);

  await screen.selectTokens(player, ["Mandykin"]);
  await screen.targetTokens(player, ["Ogre"]);
  await table.dice(referee, [...sample.SALT_BLINDS, ...sample.TRIP_WINS]);
  for (const slot of [1, 2]) {
    await screen.hotbarSlot(player, slot).click();
  }

  const salt = await textOf(cards(player).first());
  expect(salt).toContain("18 Dexterity +1 At the eyes −4 15 Needs 12 against AC 5 Hit");
  expect(salt).toContain("Ogre is blinded for 3 rounds. Mandykin uses up Salt ×1.");
  const trip = await textOf(lastCard(player));
  expect(trip).toContain("7d4 3 3 3 3 3 3 3 Dexterity (AC) +1 Dexterity (missiles) +1 23");
  expect(trip).toContain("4d8+1 4 4 4 4 +1 17 23 against 17 The chance was 50% Won");
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["blinded", "close-quarters", "prone"]);
  expect((await stateOf(player, "Mandykin")).items.Salt).toBe(11);
  expect(await screen.token(player, "Ogre").locator("img[data-status]").count()).toBe(3);
  expect(await button(cards(player), "Undo").count()).toBe(0);
  const rolls = await player.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => roll.formula));
  expect(rolls).toEqual(["7d4", "4d8"]);

  await screen.openTab(referee, "chat");
  for (const card of [cards(referee).last(), cards(referee).first()]) {
    await button(card, "Undo").click();
    expect(await textOf(card)).toContain("Undone");
  }
  expect(await stateOfAll(player)).toEqual(before);
  expect([...(await told(player)), ...(await told(referee))].filter((text) => !/import/i.test(text))).toEqual([]);
});

test("four selected heroes shove the balrog, 88 against 49", async () => {
  const { table, referee, player, play, press } = await openEncounter(13);
  const before = await stateOfAll(referee);
  await table.dice(referee, EIGHTY_EIGHT_TO_FORTY_NINE);
  await play(player, "Shove", HEROES, "Balrog");

  expect(await textOf(lastCard(player))).toContain("88 against 49");
  const after = await stateOfAll(player);
  for (const name of [...HEROES, "Balrog"]) {
    expect(after[name]).toMatchObject({ x: before[name].x + 100, y: before[name].y });
    expect(after[name].statuses).toContain("close-quarters");
  }
  await press(button(lastCard(referee), "Undo"));
  expect(await stateOfAll(player)).toEqual(before);
});

test("a player calls for help, another joins from the card, and the caller rolls", async () => {
  const { table, referee, player, play, aim, press } = await openEncounter(14);
  await sample.giveTo(referee, "Player 1", "Beowulf");
  await sample.giveTo(referee, "Player 2", "Jinx");
  const helper = await table.join("Player 2");
  await play(player, "Call for a Shove", "Beowulf", "Balrog");
  expect(await textOf(button(lastCard(player), /^Push/))).toBe("Push 50%");
  expect(await button(lastCard(helper), /^Push/).count()).toBe(0);

  await aim(helper, "Jinx");
  await press(button(lastCard(helper), "Join"));
  await table.reload(player);
  expect(await textOf(lastCard(player))).toContain("Ready to push Balrog: Beowulf and Jinx.");
  await table.dice(referee, [...times(14, 4), ...times(10, 5)]);
  await press(button(lastCard(player), /^Push/));

  expect(await textOf(lastCard(helper))).toContain("62 against 50");
  expect(await stateOf(helper, "Jinx")).toMatchObject({ x: 1600, steps: [] });
  expect(await stateOf(helper, "Friar")).toMatchObject({ x: 1500, statuses: [] });
  expect(await cards(helper).first().locator(".holmes-step").count()).toBe(0);
});

test("a feint is rolled on the ogre's count, survives a reload, and modifies each attack once", async () => {
  const { table, referee, player, play, press, fight, nextTurn } = await openEncounter(13);
  await fight(referee, ["Mandykin", "Ogre"]);
  await play(player, "Feint", "Mandykin", "Ogre");
  await table.reload(referee);
  await table.reload(player);
  expect(await textOf(lastCard(player))).toContain("will be rolled on Ogre's turn");

  await table.dice(referee, [19]);
  await press(player.locator('#sidebar-tabs [data-tab="combat"]'));
  await press(player.locator('#combat [data-action="nextTurn"]'));
  await screen.openTab(player, "chat");
  const feint = cards(player).nth(1);
  expect(await textOf(feint)).toContain("19 Own level −7 Opponent's level +4 16 Needs under 17 Fooled");

  await press(button(feint, /^Attack/));
  expect(await told(player)).toEqual(["Ogre attacks first, and Mandykin strikes afterwards. Wait for that attack."]);
  await table.dice(referee, [9]);
  await play(referee, "Attack", "Ogre", "Mandykin");
  expect(await textOf(lastCard(player))).toContain("9 Fooled by a feint −2 7 Needs 8 against AC 6");

  await table.dice(referee, [10, 3]);
  await press(button(feint, /^Attack/));
  expect(await textOf(lastCard(player))).toContain("10 Feint +2 12 Needs 12 against AC 5 Hit");
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 15, steps: [] });

  await nextTurn(referee);
  await table.dice(referee, [10]);
  await play(player, "Attack", "Mandykin", "Ogre");
  expect(await textOf(lastCard(player))).toContain("10 10 Needs 12 against AC 5 Miss");
});

test("Phenster counters a fire ball before it lands, without being told what it is", async () => {
  const { table, referee, player, play, aim, press, fight, nextTurn } = await openEncounter(14);
  await fight(referee, ["Phenster", "Rival Magic-User"]);
  const before = await stateOfAll(referee);
  await play(player, "Counter-Spell", "Phenster", "Rival Magic-User");
  await nextTurn(referee);
  await aim(referee, "Rival Magic-User", ["Phenster", "Beowulf"]);
  const sheet = await screen.openSheet(referee, "Rival Magic-User");
  await press(button(sheet, /^Fire Ball/));

  await table.reload(player);
  const casting = lastCard(player);
  expect(await textOf(lastCard(referee))).toContain("Rival Magic-User spends Fire Ball.");
  expect(await textOf(casting.locator(".holmes-card-title, .holmes-note").last())).toBe(
    "Rival Magic-User begins a spell, and Phenster is ready for it.",
  );
  expect(await casting.locator(".holmes-changes").count()).toBe(0);
  await press(button(casting, "Hold Person (level 3)"));

  expect(await textOf(lastCard(player))).toContain("against Fire Ball (level 3), and negates it.");
  const after = await stateOfAll(player);
  expect(after.Phenster).toMatchObject({ hp: 15, steps: [], items: { "Hold Person": 0 } });
  expect(after["Rival Magic-User"]).toMatchObject({ steps: [], items: { "Fire Ball": 0 } });

  await press(button(cards(referee).nth(1), "Undo"));
  expect(await told(referee)).toEqual([expect.stringContaining("came later and depends on this")]);
  await press(button(cards(referee).nth(2), "Undo"));
  await table.dice(referee, [2, 2, 2, 2, 2, 1, 20]);
  await press(button(cards(player).nth(1), "Magic Missile (level 1)"));
  expect(await textOf(lastCard(player))).toContain("it is not enough");
  expect(await stateOf(player, "Phenster")).toMatchObject({ hp: 5, items: { "Magic Missile": 1, "Hold Person": 1 } });
  expect((await stateOf(player, "Beowulf")).hp).toBe(46);

  for (const index of [3, 1, 0]) await press(button(cards(referee).nth(index), "Undo"));
  expect(await stateOfAll(player)).toEqual(before);
});
