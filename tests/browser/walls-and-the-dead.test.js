import { describe, expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import { cards, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const WALL = "testWall00000000";
const BETWEEN = [500, 600, 500, 900];
const AIMED = ["attack", "punch", "trip", "wrestle", "shove", "feint", "throwSand", "throwSalt"];

const build = (referee, wall) =>
  referee.evaluate(
    async (given) => {
      await canvas.scene.walls.get(given._id)?.delete();
      await canvas.scene.createEmbeddedDocuments("Wall", [given], { keepId: true });
    },
    { _id: WALL, ...wall },
  );
const move = (page, name, to) =>
  page.evaluate(async (args) => void (await canvas.scene.tokens.getName(args[0]).move(args[1])), [name, to]);
const withOdds = (page, actions = AIMED) =>
  page.evaluate((ids) => ids.filter((id) => game.holmes.odds(id) !== null), actions);
const ask = (page, action, options) =>
  page.evaluate(async (args) => void (await game.holmes[args[0]](args[1])), [action, options]);

// Walls and tokens stand on levels only on Foundry 14.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("a shut door, bars, a one-way wall and height each stop what they should", async () => {
    const { table, referee, player, aim, play } = await openEncounter(generation);
    await aim(player, "Mandykin", "Ogre");
    await build(referee, { c: BETWEEN, door: 1 });
    expect(await withOdds(player)).toEqual([]);
    await play(player, "Attack", "Mandykin", "Ogre");
    expect(await told(player)).toEqual([
      "A wall, a floor or a shut door is between Mandykin and Ogre. Move to where the way is clear, or choose another target.",
    ]);
    await build(referee, { c: BETWEEN, door: 1, ds: 1 });
    expect(await withOdds(player)).toEqual(AIMED);
    await build(referee, { c: BETWEEN, sight: 0 });
    expect(await withOdds(player)).toEqual(["throwSand", "throwSalt"]);

    // It runs down the screen behind the ogre, so he is pushed at it from its right.
    for (const [dir, x] of [
      [2, 500],
      [1, 600],
    ]) {
      await build(referee, { c: [600, 600, 600, 900], dir });
      await table.dice(referee, sample.TRIP_WINS);
      await play(player, "Shove", "Mandykin", "Ogre");
      expect((await stateOf(player, "Ogre")).x).toBe(x);
    }

    await sample.updateToken(referee, "Ogre", { elevation: 30 });
    expect((await stateOf(player, "Mandykin")).statuses).toEqual([]);
    await play(player, "Attack", "Mandykin", "Ogre");
    expect(await told(player)).toEqual([
      "Ogre is 30 feet from Mandykin, and must be within 10. Move closer, or choose another target.",
    ]);
  });
});

test("a duplicated scene and a pasted token leave a feint alone", async () => {
  const { table, referee, player, play, fight, nextTurn } = await openEncounter(13);
  await fight(referee, ["Mandykin", "Beowulf", "Ogre"]);
  await play(player, "Feint", "Mandykin", "Ogre");
  const before = await cards(referee).count();
  await referee.evaluate(async () => {
    await Scene.create({ ...canvas.scene.toObject(), name: "Copy", active: false });
    const pasted = { ...canvas.scene.tokens.getName("Mandykin").toObject(), name: "Pasted", y: 500 };
    await canvas.scene.createEmbeddedDocuments("Token", [pasted]);
  });
  await nextTurn(referee);
  expect([await cards(referee).count(), (await stateOf(player, "Pasted")).steps]).toEqual([before, []]);
  await table.dice(referee, [1]);
  await nextTurn(referee);
  expect([await cards(referee).count(), (await stateOf(player, "Ogre")).steps]).toEqual([before + 1, ["feintReply"]]);
});

test("a player is shown odds only for what would not be refused", async () => {
  const { referee, player, aim, fight } = await openEncounter(14);
  const expectAllRefused = async (reason) => {
    expect(await withOdds(player)).toEqual([]);
    for (const action of AIMED) await ask(player, action, action === "wrestle" ? { goal: "pinned" } : {});
    expect(await told(player)).toEqual(AIMED.map(() => expect.stringMatching(reason)));
  };
  await aim(player, "Mandykin", "Balrog");
  expect(await withOdds(player)).toEqual([]);
  await aim(player, "Mandykin", "Ogre");
  for (const status of ["asleep", "prone"]) {
    await sample.toggleStatus(referee, "Mandykin", status);
    await expectAllRefused(/^Mandykin cannot do that/);
    expect(await withOdds(player, ["listen", "search"])).toHaveLength(status === "asleep" ? 0 : 2);
    await sample.toggleStatus(referee, "Mandykin", status);
  }
  await fight(referee, ["Ogre", "Mandykin"]);
  await expectAllRefused(/^It is not Mandykin's turn/);
  await aim(referee, "Mandykin", "Ogre");
  expect(await withOdds(referee)).toEqual(AIMED);
});

test("the dead neither act nor save, and hit points bring them back, with or without a referee", async () => {
  const { table, referee, player, aim } = await openEncounter(14);
  await sample.updateActor(referee, "Phenster", { "system.hp.value": 0 });
  const before = await cards(player).count();
  await aim(player, "Phenster");
  await ask(player, "distraction");
  await ask(player, "save", { save: "spell" });
  expect(await told(player)).toEqual(
    sample.times(2, "Phenster cannot do that while dead. Choose someone who is alive."),
  );
  await aim(player, ["Phenster", "Beowulf"]);
  await ask(player, "save", { save: "spell" });
  expect([await cards(player).count(), await textOf(lastCard(player))]).toEqual([
    before + 1,
    expect.not.stringContaining("Phenster"),
  ]);

  await sample.updateActor(referee, "Phenster", { "system.hp.value": 3 });
  expect((await stateOf(player, "Phenster")).statuses).toEqual([]);
  await table.leave(referee);
  for (const [hp, statuses] of [
    [0, ["dead"]],
    [2, []],
  ]) {
    await sample.updateActor(player, "Phenster", { "system.hp.value": hp });
    expect((await stateOf(player, "Phenster")).statuses).toEqual(statuses);
  }
});

test("the routed and the yielded give their experience after the fight has ended, once", async () => {
  const { table, referee, player, aim, play, press, fight } = await openEncounter(14);
  await fight(referee, ["Mandykin", "Ogre", "Balrog"]);
  await aim(player, "Mandykin", "Ogre");
  await table.dice(referee, sample.TRIP_WINS);
  await ask(player, "wrestle", { goal: "yielded", ability: "dexterity" });
  await sample.updateActor(referee, "Balrog", { "system.morale": 7 });
  await table.dice(referee, [6, 6]);
  await play(referee, "Morale", "Balrog");
  await referee.evaluate(async () => void (await game.combat.delete()));
  expect([(await stateOf(player, "Ogre")).statuses, (await stateOf(player, "Balrog")).statuses]).toEqual([[], []]);

  await play(referee, "Award Experience", "Mandykin");
  const window = referee.locator("#holmes-experience");
  const foes = window.getByRole("checkbox", { name: /Ogre|Balrog/, checked: true });
  expect(await foes.count()).toBe(2);
  await press(window.getByRole("button", { name: "Award", exact: true }));
  await play(referee, "Award Experience", "Mandykin");
  expect([await window.count(), await foes.count()]).toEqual([1, 0]);
});

test("a linked hero's second token has no attack of its own", async () => {
  const { table, referee, player, play, fight } = await openEncounter(14);
  await screen.placeToken(referee, "Mandykin", { name: "Double", x: 400, y: 800 });
  await fight(referee, ["Mandykin", "Ogre"]);
  await table.dice(referee, [2]);
  await play(player, "Attack", "Mandykin", "Ogre");
  await play(player, "Attack", "Double", "Ogre");
  expect(await told(player)).toEqual(["Double has already acted this round. Wait for the next round."]);
});

test("under secret figures a feint's card shows no number that its die seems to belie", async () => {
  const { table, referee, player, play } = await openEncounter(14, { settings: { secretFigures: true } });
  await table.dice(referee, [18]);
  await play(player, "Feint", "Mandykin", "Ogre");
  expect(await textOf(lastCard(referee))).toMatch(/18.*17.*Fooled/);
  expect(await textOf(lastCard(player))).toMatch(/18.*Fooled/);
  expect(await textOf(lastCard(player))).not.toContain("17");
});

test("a crossing of caltrops has one roll, though the referee reloads halfway", async () => {
  const { table, referee, player, play } = await openEncounter(14);
  await sample.giveItem(referee, "Jinx", "Compendium.holmes.equipment.Item.caltrops00000000");
  await move(referee, "Jinx", { x: 1700, y: 1000, action: "displace" });
  await play(player, "Strew Caltrops", "Jinx");
  await move(referee, "Ogre", { x: 1600, y: 900, action: "displace" });
  const before = await cards(player).count();
  await table.dice(referee, [99]);
  await move(referee, "Ogre", { x: 1800, y: 900 });
  await table.reload(referee);
  await move(referee, "Ogre", { x: 2000, y: 900 });
  expect(await cards(player).count()).toBe(before + 1);
  await move(referee, "Ogre", { x: 1600, y: 900 });
  expect(await cards(player).count()).toBe(before + 2);
});

test("a scene's unit counts however it is spelled", async () => {
  const { referee, player, play } = await openEncounter(14);
  await sample.updateToken(referee, "Ogre", { y: 500 });
  for (const [units, feet] of [
    ["Meters", 33],
    ["yds.", 30],
  ]) {
    await referee.evaluate(async (given) => void (await canvas.scene.update({ "grid.units": given })), units);
    await play(player, "Attack", "Mandykin", "Ogre");
    expect(await told(player)).toEqual([
      `Ogre is ${feet} feet from Mandykin, and must be within 10. Move closer, or choose another target.`,
    ]);
  }
});

test("a hidden token does not give itself away by stopping a shove", async () => {
  const { referee, player, play } = await openEncounter(14);
  const { x, y } = await stateOf(referee, "Ogre");
  await sample.updateToken(referee, "Rival Magic-User", { x: x + 100, y, hidden: true });
  await sample.toggleStatus(referee, "Ogre", "asleep");
  await play(player, "Shove", "Mandykin", "Ogre");
  expect(await textOf(lastCard(player))).not.toContain("occupied");
  expect((await stateOf(player, "Ogre")).x).toBe(x + 100);
});

test("a death that is typed in offers the morale check", async () => {
  const { referee, fight } = await openEncounter(14);
  await fight(referee, ["Mandykin", "Ogre", "Balrog"]);
  await sample.updateActor(referee, "Ogre", { "system.hp.value": 0 });
  expect((await stateOf(referee, "Balrog")).steps).toEqual(["morale"]);
  expect(await sample.button(lastCard(referee), /morale/i).count()).toBe(1);
});
