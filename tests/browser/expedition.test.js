import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, cards, lastCard, openEncounter, setSetting, stateOf, textOf, told } from "./support/encounter.js";
import { toggleStatus, updateActor, updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";

/** Three orcs, nobody surprised, at 70 feet, and unsure. */
const ORCS = [6, 3, 2, 5, 5, 3, 4, 3, 4];

const trackerOn = (page) => page.locator("#holmes-turns");
const shows = (page, wanted) => expect.poll(() => textOf(trackerOn(page))).toMatch(wanted);
const exertionOf = (page, name) => page.evaluate((who) => game.actors.getName(who).toObject().system.exertion, name);

async function openTrackers(generation, theme) {
  const opened = await openEncounter(generation, { theme });
  const { table, referee, player, press } = opened;
  await press(button(await screen.openTab(referee, "actors"), "Turn tracker"));
  await screen.openTab(referee, "chat");
  await screen.runMacro(player, "holmes.macros", "Turn Tracker");
  return {
    ...opened,
    async click(name, dice = []) {
      await table.dice(referee, dice);
      await press(trackerOn(referee).getByRole("button", { name, exact: true }));
    },
  };
}

test("turns tire the party and bring wanderers in secret, are undone, and survive time from outside", async () => {
  const { table, referee, player, click } = await openTrackers(14, "dark");
  await shows(referee, /Day 1, 00:00.*A turn covers 60 feet Rest due 5 turns Light left None Next check 3 turns/);
  expect(await violations(referee, "#holmes-turns")).toEqual([]);
  await updateToken(referee, "Jinx", { hidden: true });
  await expect.poll(() => textOf(trackerOn(player))).not.toMatch(/Jinx|check|Wandering/);
  expect(await trackerOn(player).locator(".window-content :is(button, input, select)").count()).toBe(0);
  await updateToken(referee, "Jinx", { hidden: false });

  const asPlayerHasIt = async () => [
    await lastCard(player).innerHTML(),
    await player.evaluate(() => game.messages.contents.slice(-1).map(({ rolls, sound }) => [rolls.length, sound])),
  ];
  await click("Next turn");
  await click("Next turn");
  await click("Next turn", [5]);
  const quiet = await asPlayerHasIt();
  expect(await textOf(lastCard(referee))).toMatch(/Wandering check: 5, needing 6\. Nothing comes/);
  await click("Undo");
  await shows(referee, /00:20.*Rest due 3 turns.*Next check 1 turn/);
  await click("Next turn", ORCS);
  expect(await textOf(lastCard(referee))).toMatch(/3 × Orc .*party is ready.*70 feet.*The wanderer is unsure/);
  expect(await lastCard(referee).locator('a[data-uuid$="orc0000000000000"]').count()).toBe(1);
  expect(await asPlayerHasIt()).toEqual(quiet);

  await table.dice(referee, [1]);
  await referee.evaluate(async () => void (await game.holmes.nextTurn({ turns: 3 })));
  expect(await textOf(lastCard(player))).toMatch(/Beowulf, .* and \w+ grow tired\./);
  await shows(player, /01:00.*A turn covers 45 feet.*Beowulf Fatigue −1/);
  await click("Resting");
  await click("Next turn");
  expect(await textOf(lastCard(player))).toMatch(/1 turn of rest.* are no longer fatigued/);

  // The last step is kept on the party, so it is still known after a reload and a change of pace.
  await click("Exploring");
  await table.reload(referee);
  await referee.evaluate(() => game.holmes.openTracker());
  await click("Undo");
  await shows(referee, /01:00.*Next check 3 turns.*Beowulf Fatigue −1/);
  await toggleStatus(referee, "Friar", "fatigued");
  expect(await exertionOf(player, "Friar")).toMatchObject({ turns: 0, fatigue: 0 });

  const before = await cards(referee).count();
  await referee.evaluate(() => game.time.advance(-2 * 86_400));
  await shows(player, /Day 1, 01:00.*Beowulf Fatigue −1/);
  await click("Undo");
  expect(await told(referee)).toEqual([expect.stringMatching(/^The clock has /)]);
  await referee.evaluate(() => game.time.advance(365 * 86_400));
  await shows(referee, /Day 366, 01:00.*Rest due 5 turns.*Next check 3 turns/);
  expect([(await stateOf(player, "Beowulf")).statuses, await cards(referee).count()]).toEqual([[], before + 1]);

  await referee.evaluate(async () => void (await game.actors.getName("Jinx").delete()));
  await click("An hour", [1, 1]);
  expect(await textOf(lastCard(player))).toMatch(/5 turns on the move.*1 turn of rest.*clock moves on 1 hour/);
  await expect.poll(() => textOf(trackerOn(referee))).not.toMatch(/Jinx/);
  await click("Check now", [2]);
  expect(await textOf(lastCard(referee))).toMatch(/Wandering check: 2/);
  expect(await cards(player).count()).toBe(before + 2);
  expect(await player.evaluate(async () => (await game.holmes.nextTurn()).refusal)).toBe(
    "Only the referee may do that. Ask them to do it.",
  );
});

test("a referee forms a party, gives it a table of their own, and takes it on a journey", async () => {
  const { referee, player, click } = await openTrackers(13, "light");
  const field = (label) => trackerOn(referee).getByLabel(label);
  const refusalOf = (action) => referee.evaluate(async (id) => (await game.holmes[id]()).refusal, action);
  await referee.evaluate(async () => void (await game.actors.getName("The Party").delete()));
  await shows(player, /no party to keep time for/);
  expect(await refusalOf("nextTurn")).toMatch(/no party yet/);
  await click("Form a party");
  await shows(referee, /Beowulf/);

  const [outer, inner] = await referee.evaluate(async () => {
    const row = { type: "text", name: "<b>Bats</b>", description: "<p>A flight of 2d4</p>", range: [1, 2] };
    const bats = await RollTable.create({ name: "Bats", formula: "1d2", results: [row] });
    const results = [{ type: "document", documentUuid: bats.uuid, range: [1, 4] }];
    return [(await RollTable.create({ name: "Caves", formula: "1d4", results })).uuid, bats.uuid];
  });
  const drop = async (data) => {
    await trackerOn(referee)
      .locator(".holmes-wandering")
      .evaluate((part, json) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", json);
        part.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
      }, JSON.stringify(data));
  };
  await drop({ type: "Actor", uuid: "Actor.beowulf000000000" });
  await drop({ type: "RollTable", uuid: outer });
  await expect.poll(() => field("Table").inputValue()).toBe(outer);
  for (const turns of ["0", "1"]) {
    await field("Turns apart").fill(turns);
    await field("Turns apart").blur();
  }
  expect(await told(referee)).toEqual([
    expect.stringMatching(/no party yet/),
    "Only a roll table can be dropped on the turn tracker. Drag one from the Rollable Tables sidebar or a compendium.",
    "Turns apart must be a whole number from 1 to 144.",
  ]);
  await click("Next turn", [6, 4, 1, 2, 3, 1, 1, 2, 1, 1]);
  expect(await textOf(lastCard(referee))).toMatch(/5 × <b>Bats<\/b> \(1 on Bats\).*20 feet.*attacks at once/);

  for (const [changes, refusal] of [
    [{ range: [1, 1] }, "The table Bats has no result for a roll of 2. Add one, or change the table's formula."],
    [
      { type: "document", documentUuid: outer },
      "Result 1 of the table Bats leads back to the table itself. Correct or delete that result.",
    ],
    [{ documentUuid: "Actor.nobody0000000000" }, expect.stringMatching(/Bats points to something that has been/)],
  ]) {
    await referee.evaluate(
      async ([uuid, to]) => void (await fromUuidSync(uuid).results.contents[0].update(to)),
      [inner, changes],
    );
    expect(await refusalOf("nextTurn")).toEqual(refusal);
  }
  await referee.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), outer);
  expect(await refusalOf("passNight")).toBe("The roll table has been deleted. Choose another.");
  await shows(referee, /00:10.*A deleted table/);
  await told(referee);

  const rations = () =>
    referee.evaluate(() =>
      game.actors.contents
        .flatMap(({ items }) => items.filter(({ name }) => name.endsWith("Rations")))
        .map(({ system }) => `${system.quantity} of ${system.charges ?? 7}`)
        .sort(),
    );
  await referee.evaluate(async () => {
    for (const { items } of game.actors)
      for (const item of items.contents) if (/Rations/.test(item.name)) await item.delete();
    const iron = (await fromUuid("Compendium.holmes.equipment.Item.ironRations00000")).toObject();
    iron.system.quantity = 4;
    await game.actors.getName("Friar").createEmbeddedDocuments("Item", [iron]);
  });
  await click("Town");
  await shows(referee, /A turn covers 1,200 feet/);
  await field("Poor light").check();
  await shows(referee, /A turn covers 600 feet/);

  await field("Daily checks").uncheck();
  await field("Days").fill("0");
  await click("Journey");
  expect(await told(referee)).toEqual(["Days must be a whole number from 1 to 100."]);
  await field("Days").fill("6");
  await shows(referee, /journey covers: 72\..*needed: 30\. Carried: 28\..* go hungry/);
  await field("Days").fill("2");
  await field("Forced march").check();
  await shows(referee, /journey covers: 30\./);
  await click("Journey");
  expect(await textOf(lastCard(player))).toMatch(/Miles covered: 30 .*eaten: 10\. Left: 18\..*moves on 2 days/);
  expect(await rations()).toEqual(["1 of 4", "2 of 7"]);
  await shows(player, /Day 3, 00:10.*Owes a day's rest/);
  await click("Undo");
  expect([await rations(), (await exertionOf(player, "Friar")).marched]).toEqual([["4 of 7"], false]);
  await updateActor(referee, "Friar", { "system.purse.gp": 1300 });
  await shows(referee, /Friar cannot travel under 2,130 coins' weight/);

  await setSetting(referee, "houseRules", { "movement-rates": false });
  await expect.poll(() => textOf(trackerOn(referee))).not.toMatch(/Journey|Town|Forced/);
  const second = await referee.evaluate(async () => (await Actor.create({ name: "Rivals", type: "party" })).uuid);
  expect(await refusalOf("nextTurn")).toMatch(/several parties/);
  await field("Party").selectOption(second);
  await shows(referee, /Nobody living is in this party/);
  await click("Stay and rest");
  await shows(player, /Day 3, 00:10/);
});
