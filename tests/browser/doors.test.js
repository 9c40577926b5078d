import { describe, expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import { button, cards, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
const DOOR = "storeDoor0000000";

const updateDoor = (page, changes) =>
  page.evaluate(async ([id, given]) => void (await canvas.scene.walls.get(id).update(given)), [DOOR, changes]);
const doorOf = (page) =>
  page.evaluate((id) => {
    const { ds, flags } = canvas.scene.walls.get(id);
    return { ds, ...flags.holmes?.door };
  }, DOOR);
const move = (page, name, to) =>
  page.evaluate(async (args) => void (await canvas.scene.tokens.getName(args[0]).move(args[1])), [name, to]);
const place = (referee, name, x, y) => move(referee, name, { x, y, action: "displace" });
const forParty = (page, action, options) =>
  page.evaluate(
    async (args) => void (await game.holmes[args[0]]({ party: game.actors.getName("The Party"), ...args[1] })),
    [action, options],
  );

// The generations differ in their regions and in what they record of a move.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("caltrops wound those who cross too fast, once, until the wound is healed", async () => {
    const { table, referee, player, play, press, fight } = await openEncounter(generation);
    await referee.evaluate(async () => {
      const bag = (await fromUuid("Compendium.holmes.equipment.Item.caltrops00000000")).toObject();
      bag.system.quantity = 2;
      await game.actors.getName("Jinx").createEmbeddedDocuments("Item", [bag]);
    });
    await table.join("Second Referee");
    const regions = () => player.evaluate(() => canvas.scene.regions.map((region) => region.toObject()));
    await place(referee, "Jinx", 1700, 1000);
    await play(player, "Strew Caltrops", "Jinx", "Friar");
    await press(button(lastCard(referee), "Undo"));
    expect([await regions(), (await stateOf(player, "Jinx")).items.Caltrops]).toEqual([[], 2]);
    await play(player, "Strew Caltrops", "Jinx");
    const level = await player.evaluate(() => canvas.scene.tokens.getName("Jinx").toObject().level);
    expect(await regions()).toMatchObject([
      {
        visibility: 2,
        shapes: [{ points: [1700, 800, 1900, 800, 1900, 1000, 1700, 1000] }],
        ...(level && { levels: [level] }),
      },
    ]);
    expect((await stateOf(player, "Jinx")).items.Caltrops).toBe(1);

    /** How many cards a walk along the patch's row makes. */
    const walk = async (page, name, stops, rest) => {
      const before = await cards(referee).count();
      for (const x of stops) {
        await move(page, name, { x, y: 900, ...rest });
      }
      return (await cards(referee).count()) - before;
    };
    await place(referee, "Beowulf", 1600, 900);
    await place(referee, "Ogre", 1600, 900);
    expect(await walk(player, "Beowulf", [2000, 1600])).toBe(0);
    for (const action of ["fly", "blink", "displace"])
      expect(await walk(referee, "Ogre", [1800, 1600], { action })).toBe(0);

    const { hp } = await stateOf(player, "Ogre");
    await table.dice(referee, [51, 50]);
    expect(await walk(referee, "Ogre", [1700, 1800, 2000])).toBe(1);
    expect(await walk(referee, "Ogre", [1600])).toBe(1);
    expect(await stateOf(player, "Ogre")).toMatchObject({ x: 1600, hp: hp - 1, statuses: ["limping"] });
    await press(button(lastCard(referee), "Undo"));
    expect(await stateOf(player, "Ogre")).toMatchObject({ hp, statuses: [] });

    await fight(referee, ["Beowulf", "Ogre"]);
    const whole = (await stateOf(player, "Beowulf")).hp;
    await table.dice(referee, [1]);
    expect(await walk(player, "Beowulf", [1700])).toBe(0);
    expect(await walk(player, "Beowulf", [2000])).toBe(1);
    expect(await textOf(lastCard(player))).toContain("Beowulf takes 1 damage. Beowulf is limping.");
    await sample.updateActor(referee, "Beowulf", { "system.hp.value": whole });
    expect((await stateOf(player, "Beowulf")).statuses).toEqual([]);

    await sample.setSetting(referee, "houseRules", { caltrops: false });
    expect(await walk(player, "Beowulf", [1600])).toBe(0);
    const hud = await screen.openHud(player, "Jinx");
    await press(hud.getByText("Fighting"));
    expect([await button(hud, /^Trip/).count(), await button(hud, /^Strew/).count()]).toEqual([1, 0]);
  });
});

test("a door holds, is loosened and opens, and what is secret stays so", async () => {
  const { table, referee, player, play, press } = await openEncounter(13);
  await updateDoor(referee, { ds: LOCKED });
  await sample.updateActor(referee, "Jinx", { "system.abilities.strength": 10 });
  let hud = await screen.openHud(player, "Jinx");
  await button(hud, /^Listen/).waitFor();
  expect(await button(hud, /^(Force door|Trip)/).count()).toBe(0);
  await press(hud.getByText("Fighting"));
  expect(await button(hud, /^Trip/).count()).toBe(1);

  await place(referee, "Jinx", 1200, 300);
  hud = await screen.openHud(player, "Jinx");
  await table.dice(referee, [6]);
  await press(button(hud, "Force door 33% to open"));
  expect(await doorOf(player)).toEqual({ ds: LOCKED, loosened: false, withstood: 10 });
  await press(hud.getByRole("button", { name: "Force door", exact: true }));
  expect(await told(player)).toEqual([expect.stringContaining("Let someone stronger try.")]);

  const configure = async (edit) => {
    await referee.evaluate(async (id) => void (await canvas.scene.walls.get(id).sheet.render({ force: true })), DOOR);
    const form = referee.locator(".application:has(.holmes-door-config)");
    await edit(form);
    await press(form.locator('button[type="submit"]'));
  };
  await configure(async (form) => {
    expect(await form.getByLabel("Has held against Strength").inputValue()).toBe("10");
    await form.getByLabel("Has held against Strength").fill("");
    await form.getByLabel("Cannot be forced").check();
  });
  await press(button(hud, "Force door 33% to open"));
  expect(await textOf(lastCard(player))).toContain("No strength will open this door.");
  await configure((form) => form.getByLabel("Cannot be forced").uncheck());

  await table.dice(referee, [4]);
  await play(player, "Force Door", "Jinx");
  expect(await doorOf(player)).toEqual({ ds: CLOSED, loosened: true, withstood: null });
  await play(player, "Force Door", "Jinx");
  expect((await doorOf(player)).ds).toBe(OPEN);
  await press(button(lastCard(referee), "Undo"));
  await press(button(cards(referee).nth(-2), "Undo"));
  expect(await doorOf(player)).toEqual({ ds: LOCKED, loosened: false, withstood: null });

  await updateDoor(referee, { door: 2 });
  await table.dice(referee, [1]);
  await play(player, "Force Door", "Jinx");
  expect((await doorOf(player)).ds).toBe(LOCKED);

  const bystander = await table.join("Player 2");
  const seen = await cards(player).count();
  await table.dice(player, [2]);
  await play(player, "Search", "Jinx");
  expect(await textOf(lastCard(referee))).toMatch(/Would find it.*A secret door is within reach of Jinx\./);
  expect([await told(player), await told(bystander)]).toEqual([["Rolled blind. The referee has the result."], []]);
  await forParty(player, "listen");
  await forParty(player, "thiefSkill", { skill: "removeTrap" });
  await forParty(player, "findTraps");
  const rollsOn = (card) => card.locator(".holmes-part").count();
  expect(await Promise.all([-3, -2, -1].map((at) => rollsOn(cards(referee).nth(at))))).toEqual([5, 1, 1]);
  for (const page of [player, bystander]) {
    expect(await cards(page).count()).toBe(seen);
    expect(await textOf(page.locator(".chat-log"))).not.toMatch(/secret|find|Passed|Failed/i);
  }

  const messages = player.locator(".chat-log .chat-message");
  const before = await messages.count();
  await table.dice(referee, [3, 2]);
  await play(referee, "Spring a Trap", ["Jinx", "Friar"]);
  expect(await textOf(lastCard(referee))).toMatch(/Jinx.*Not sprung.*Friar.*Springs it/);
  expect(await messages.count()).toBe(before);
  await told(player);
  await play(player, "Spring a Trap", "Jinx");
  expect(await told(player)).toEqual(["Only the referee may do that. Ask them to do it."]);
});

test("a door's fields are kept out of Foundry 14's palette, which stands for many walls", async () => {
  const { referee } = await openEncounter(14);
  await referee.evaluate(async (id) => {
    const document = canvas.scene.walls.get(id);
    await new foundry.applications.sheets.palette.WallPalette({ document }).render({ force: true });
    await document.sheet.render({ force: true });
  }, DOOR);
  expect(await referee.locator(".application:not(#wall-palette) .holmes-door-config").count()).toBe(1);
  expect(await referee.locator("#wall-palette fieldset legend").allTextContents()).toEqual(["Door"]);
});
