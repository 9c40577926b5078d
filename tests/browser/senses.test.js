import { describe, expect, test } from "vitest";
import { button, giveItem, lastCard, stateOf, textOf } from "./support/encounter.js";
import { packItem } from "./support/ids.js";
import { roundTripsToCard } from "./support/round-trips.js";
import * as screen from "./support/screen.js";
import { openAtStoreDoor } from "./support/study.js";
import { GENERATIONS } from "./support/table.js";

const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
const DOOR = "storeDoor0000000";

/** Opens the sample at the store's door, with the calls that these tests make. */
async function openStudy(generation, options) {
  const world = await openAtStoreDoor(generation, options);
  const { table, referee, player } = world;
  const learn = (id, system) => giveItem(referee, "Phenster", packItem("spells", id), { memorised: 2, ...system });
  const ask = (item, more) =>
    player.evaluate((given) => game.holmes.cast({ actors: canvas.scene.tokens.getName("Phenster"), ...given }), {
      item,
      targets: [],
      ...more,
    });
  const cast = async (id, more) => {
    const { done, ...receipt } = await ask(await learn(id), { ask: false, ...more });
    await table.settle();
    expect(done, JSON.stringify(receipt)).toBe(true);
  };
  const pass = async (time) => {
    await referee.evaluate(async (given) => void (await game.holmes.passTime(given)), time);
    await table.settle();
  };
  return { ...world, learn, ask, cast, pass, undo: () => world.press(button(lastCard(referee), "Undo")) };
}

const doorState = (page) => page.evaluate((id) => canvas.scene.walls.get(id).ds, DOOR);
const summonedOn = (page) =>
  page.evaluate(() => ({
    tokens: canvas.scene.tokens
      .filter(({ flags }) => flags.holmes?.summoned)
      .map(({ isOwner, disposition }) => [isOwner, disposition]),
    order: game.combat?.turns.map(({ token }) => token.name.replace(/ \d+$/, "")),
    actors: game.actors.filter(({ name }) => name === "Goblin").length,
  }));

test("a detection is read by its caster alone, and an object is named from the card", async () => {
  const { table, referee, player, press, cast } = await openStudy(14);
  const other = await table.join("Player 2");
  await cast("detectEvil");
  await press(button(lastCard(player), "Sense again"));
  for (const page of [player, referee]) expect(await textOf(lastCard(page))).toMatch(/Evil: Balrog/);
  expect(await other.locator(".chat-log").textContent()).not.toMatch(/Evil:|Sense again/);

  await giveItem(referee, "Ogre", packItem("equipment", "lantern"));
  await cast("locateObject");
  await press(button(lastCard(player), "Name the object"));
  await player.getByLabel("Object", { exact: true }).fill("the Lanterns");
  await press(button(player, "Locate it"));
  expect(await textOf(lastCard(player))).toMatch(/“Lanterns” lies to the south-west/);
  expect(await textOf(lastCard(player))).not.toContain("Ogre");
});

test("doors are knocked open, held until the time is up, and wizard locked, with undo", async () => {
  const { table, referee, player, press, learn, cast, pass, undo } = await openStudy(13);
  const seen = [];
  const look = async () => seen.push(await doorState(player));
  await learn("knock");
  await button(await screen.openSheet(player, "Phenster"), /^Knock/).click();
  const { x, y } = await player.evaluate(() => canvas.clientCoordinatesFromCanvas({ x: 1210, y: 320 }));
  await player.mouse.click(x, y);
  await table.settle().then(look);
  await player.evaluate(async () => void (await game.actors.getName("Phenster").sheet.close()));
  await table.dice(referee, [1, 1]);
  await cast("holdPortal", { at: { x: 1200, y: 350 } }).then(look);
  await pass({ turns: 2 }).then(look);
  await undo().then(look);
  await pass({ turns: 2 });
  expect(seen).toEqual([OPEN, LOCKED, CLOSED, LOCKED]);

  await cast("wizardLock", { at: { x: 1200, y: 350 } });
  await press(button(await screen.openHud(player, "Phenster"), "Pass the wizard lock"));
  expect(await doorState(player)).toBe(OPEN);
  await press(screen.doorControl(player, DOOR));
  expect(await doorState(player)).toBe(LOCKED);
});

// The generations differ in their detection modes, their deltas and their batches.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("the caster sees the invisible, and steps through a wall, with undo", async () => {
    const { player, cast, undo } = await openStudy(generation);
    const sees = () =>
      player.evaluate(() => {
        const modes = canvas.scene.tokens.getName("Phenster").detectionModes;
        return (modes.seeInvisibility ?? Object.values(modes).find(({ id }) => id === "seeInvisibility"))?.range;
      });
    const level = await player.evaluate(() => game.actors.getName("Phenster").system.level);
    await cast("detectInvisible");
    expect(await sees()).toBe(10 * level);
    await undo();
    expect(await sees()).toBeUndefined();

    await cast("dimensionDoor", { at: { x: 1050, y: 450 } });
    // The chest fills the space aimed at.
    expect(await stateOf(player, "Phenster")).toMatchObject({ x: 1000, y: 300 });
    await undo();
    expect(await stateOf(player, "Phenster")).toMatchObject({ x: 1200, y: 300 });
  });

  test("summoned monsters are the player's, join the fight, and go with undo or on time", async () => {
    const { table, referee, player, fight, cast, pass, undo } = await openStudy(generation);
    await fight(referee, ["Phenster", "Ogre"]);
    const before = await summonedOn(player);
    const call = async () => {
      await table.dice(referee, [2, 2, 5, 5]);
      await cast("monsterSummoning", { at: { x: 1350, y: 350 } });
    };
    const present = { tokens: Array(2).fill([true, 1]), order: ["Phenster", "Goblin", "Goblin", "Ogre"], actors: 1 };
    await call();
    expect(await summonedOn(player)).toEqual(present);
    await undo();
    expect(await summonedOn(player)).toEqual(before);

    await call();
    await pass({ turns: 1 });
    expect(await summonedOn(player)).toEqual({ ...before, actors: 1 });
    await undo();
    expect(await summonedOn(player)).toEqual(present);
  });
});

test("cards give a detection's true range and name what ends, and a table with a stray row is refused", async () => {
  const { table, referee, player, cast, learn, ask, pass } = await openStudy(14);
  await cast("locateObject");
  const [, range, reach] = /Range (\d+) feet.* within (\d+) feet/.exec(await textOf(lastCard(player)));
  expect([range, Number(reach) > 60]).toEqual([reach, true]);
  await cast("shield");
  await pass({ turns: 2 });
  expect(await player.locator(".chat-log").textContent()).toMatch(
    /no longer under Locate Object.*no longer under Shield/s,
  );

  const monster = await referee.evaluate(async () => {
    const orc = { type: "document", documentUuid: "Compendium.holmes.monsters.Actor.orc0000000000000", range: [1, 5] };
    const results = [orc, { type: "text", name: "A draught", range: [6, 6] }];
    const { uuid } = await RollTable.create({ name: "Callers", formula: "1d6", results });
    await Item.create({ name: "Call", type: "spell", system: { powers: [{ type: "summon", monster: uuid }] } });
    return uuid;
  });
  await table.dice(referee, [1]);
  const { refusal } = await ask(await learn("monsterSummoning", { powers: [{ type: "summon", monster }] }));
  expect(refusal).toContain("a table with a result that is not a monster");
});

test("a crowd of invisible stalkers shares one actor, and takes no more round trips than one or two", async () => {
  const { table, referee, player, learn, ask } = await openStudy(13);
  const monster = "Compendium.holmes.monsters.Actor.invisibleStalker";
  const trips = [];
  for (const number of ["1", "2", "20"]) {
    const item = await learn("monsterSummoning", { powers: [{ type: "summon", monster, number }] });
    trips.push(
      await roundTripsToCard(table, [referee, player], player, () => void ask(item, { at: { x: 1350, y: 350 } })),
    );
  }
  const made = await player.evaluate(() => [
    game.actors.filter(({ name }) => name === "Invisible Stalker").length,
    canvas.scene.tokens.filter(({ actor }) => actor.statuses.has("invisible")).length,
  ]);
  expect(made).toEqual([1, 23]);
  expect(trips[2]).toBeLessThanOrEqual(Math.max(trips[0], trips[1]));
});
