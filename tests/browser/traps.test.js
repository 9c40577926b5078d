import { expect, test } from "vitest";
import { button, cards, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const [HIDDEN, SHOWN] = [1, 2];

/** Draws a region two spaces deep in the open part of the cave, adds a behavior, and opens the behavior's sheet. */
async function draw(referee, type) {
  await referee.evaluate(async (given) => {
    const shapes = [{ type: "rectangle", x: 1800, y: 900, width: 100, height: 200 }];
    const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Floor", visibility: 1, shapes }]);
    const [behavior] = await region.createEmbeddedDocuments("RegionBehavior", [{ type: given }]);
    await behavior.sheet.render({ force: true });
  }, type);
  return referee.locator(".holmes-behavior");
}
const trapOf = (page) =>
  page.evaluate(() => {
    const { visibility, behaviors } = canvas.scene.regions.getName("Floor").toObject();
    return { visibility, name: behaviors[0].name, ...behaviors[0].system };
  });
/** Moves some tokens at once, each to a point. */
const move = (page, places, action) =>
  page.evaluate(
    async (given) => {
      const moves = Object.entries(given.places).map(([name, [x, y]]) =>
        canvas.scene.tokens.getName(name).move({ x, y, action: given.action }),
      );
      await Promise.all(moves);
    },
    { places, action },
  );
const messages = (page) => page.locator(".chat-log .chat-message").count();

// The generations differ in their regions, and in how a card's writes are sent.
test.each(GENERATIONS)("a stock trap springs in secret and stops its victims, on Foundry %i", async (generation) => {
  const { table, referee, player, press } = await openEncounter(generation);
  const go = async (page, places, action = "walk") => {
    await move(page, places, action);
    await table.settle();
  };
  await go(referee, { Jinx: [1600, 900], Friar: [1600, 1000], Ogre: [2100, 900] }, "displace");
  const sheet = await draw(referee, "trap");
  await sheet.getByLabel("Stock trap").selectOption("Spiked pit");
  await press(button(sheet, "Fill in"));
  await sheet.getByLabel("Resets itself").uncheck();
  await table.settle();
  expect(await trapOf(player)).toMatchObject({ name: "Spiked pit", resets: false, effects: [{ dice: "2d6" }] });

  const [seen, jinx, friar] = [await messages(player), await stateOf(player, "Jinx"), await stateOf(player, "Friar")];
  await table.dice(referee, [3]);
  await go(player, { Jinx: [2000, 900] });
  expect(await textOf(lastCard(referee))).toMatch(/Spiked pit is not sprung.*Jinx/);
  expect([(await stateOf(referee, "Jinx")).x, await messages(player), await told(player)]).toEqual([2000, seen, []]);
  const rolled = await cards(referee).count();
  await go(referee, { Ogre: [1400, 900] });
  expect(await cards(referee).count()).toBe(rolled);

  await go(referee, { Jinx: [2000, 1000] }, "displace");
  await go(referee, { Friar: [1600, 900] }, "displace");
  await table.dice(referee, [2, 6, 1, 1]);
  await go(player, { Jinx: [1600, 1000], Friar: [2000, 900] });
  expect(await stateOf(player, "Jinx")).toMatchObject({ x: 1800, y: 1000, hp: jinx.hp - 2 });
  expect(await stateOf(player, "Friar")).toMatchObject({ x: 2000, hp: friar.hp });
  expect([await cards(referee).count(), await messages(player)]).toEqual([rolled + 1, seen + 1]);
  const text = await textOf(lastCard(player));
  expect(text).toMatch(/Spiked pit is sprung Jinx takes 2 damage.*spikes below.*It catches Jinx\./);
  expect(text).not.toMatch(/Friar|Springs it/);
  expect(await trapOf(player)).toMatchObject({ visibility: SHOWN, armed: false });

  await sheet.locator('[data-action="close"]').click();
  await press(button(lastCard(referee), "Undo"));
  expect(await trapOf(player)).toMatchObject({ visibility: HIDDEN, armed: true });
  expect((await stateOf(player, "Jinx")).hp).toBe(jinx.hp);
});

test("a trap is found and removed, a secret door is revealed, and a bare roll leads to a trap", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  await move(referee, { Mandykin: [1700, 900] }, "displace");
  const sheet = await draw(referee, "trap");
  await press(button(sheet, "Add effect"));
  expect((await trapOf(player)).effects).toHaveLength(1);
  await sheet.locator('[data-action="close"]').click();

  const seen = await cards(player).count();
  let hud = await screen.openHud(player, "Mandykin");
  await button(hud, /^Find traps/).waitFor();
  expect(await button(hud, /^Remove trap/).count()).toBe(0);
  await table.dice(player, [1]);
  await press(button(hud, /^Find traps/));
  expect(await cards(player).count()).toBe(seen);
  await press(button(lastCard(referee), "Reveal Trap"));
  expect([(await trapOf(player)).visibility, await textOf(lastCard(player))]).toEqual([
    SHOWN,
    expect.stringContaining("Trap is now on the map."),
  ]);
  hud = await screen.openHud(player, "Mandykin");
  await button(hud, /^Remove trap/).waitFor();
  await table.dice(referee, [1]);
  await play(player, "Remove Trap", "Mandykin");
  expect((await trapOf(player)).armed).toBe(false);
  await press(button(lastCard(referee), "Undo"));
  expect((await trapOf(player)).armed).toBe(true);
  await referee.evaluate(async () => void (await canvas.scene.regions.getName("Floor").delete()));
  await press(button(cards(referee).nth(-2), "Undo"));
  expect(await told(referee)).toEqual([]);

  const { hp } = await stateOf(player, "Beowulf");
  await table.dice(referee, [1, 1]);
  await play(referee, "Spring a Trap", "Beowulf");
  await press(lastCard(referee).getByRole("button", { name: "Pit", exact: true }));
  expect([(await stateOf(player, "Beowulf")).hp, await button(cards(referee), "Dart volley").count()]).toEqual([
    hp - 1,
    0,
  ]);

  const door = await referee.evaluate(async () => {
    const [wall] = await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [1700, 900, 1700, 1000], door: 2 }]);
    return wall.id;
  });
  const doorType = () => player.evaluate((id) => canvas.scene.walls.get(id).door, door);
  await table.dice(player, [1]);
  await play(player, "Search", "Mandykin");
  await press(button(lastCard(referee), "Reveal the door"));
  expect(await doorType()).toBe(1);
  await press(button(lastCard(referee), "Undo"));
  expect(await doorType()).toBe(2);
});

test("a monster can be shoved into a trap, and a lasting area's sheet edits its powers", async () => {
  const { table, referee, player, play, press } = await openEncounter(13);
  const sheet = await draw(referee, "zone");
  await sheet.getByLabel("Kind of effect to add").selectOption("damage");
  await press(button(sheet, "Add effect"));
  await sheet.locator('[name="effects.0.dice"]').fill("2d4");
  await sheet.getByLabel("Strikes").selectOption("eachRound");
  await sheet.getByLabel("Switched off").focus();
  await table.settle();
  expect(await trapOf(player)).toMatchObject({ trigger: "eachRound", effects: [{ type: "damage", dice: "2d4" }] });
  await referee.evaluate(async () => void (await canvas.scene.regions.getName("Floor").delete()));

  await screen.placeToken(referee, "Compendium.holmes.monsters.Actor.kobold0000000000", { x: 1700, y: 900 });
  await move(referee, { Jinx: [1800, 900], Beowulf: [1600, 900] }, "displace");
  const seen = await messages(player);
  await referee.evaluate(async () => {
    await game.holmes.placeTrap({ actors: canvas.scene.tokens.getName("Jinx"), trap: "pit" });
    await canvas.scene.regions.getName("Pit").update({
      shapes: [{ type: "rectangle", x: 1800, y: 900, width: 400, height: 100 }],
    });
    await canvas.scene.regions.getName("Pit").behaviors.contents[0].update({ "system.springsOn": 6 });
  });
  await move(referee, { Jinx: [1600, 1000] }, "displace");
  await referee.evaluate(async () => {
    await game.actors.getName("Beowulf").update({ "system.abilities.strength": 18, "system.level": 9 });
  });
  expect(await messages(player)).toBe(seen);
  const kobold = await referee.evaluate(() => canvas.scene.tokens.find(({ name }) => /Kobold/.test(name)).name);
  await play(player, "Shove", "Beowulf", kobold);
  expect(await textOf(lastCard(player))).toMatch(/Pit is sprung.*It catches Kobold/);
});
