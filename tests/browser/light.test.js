import { expect, onTestFinished, test } from "vitest";
import { button, cards, gestures, lastCard, setSetting, stateOf, textOf, told } from "./support/encounter.js";
import { updateActor, updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { openTable } from "./support/table.js";

const TURN = 600;
const goods = (id) => `Compendium.holmes.equipment.Item.${id.padEnd(16, "0")}`;
const beast = (id) => `Compendium.holmes.monsters.Actor.${id.padEnd(16, "0")}`;

/** A dark scene of 5-foot squares. Player 1 runs a linkboy and a dwarf, who stand 20 feet apart. */
async function openDungeon(generation) {
  const table = await openTable({ generation });
  onTestFinished(() => table.close());
  const referee = await table.join("Referee");
  await screen.createScene(referee, { grid: { distance: 5, units: "ft" }, environment: { darknessLevel: 1 } });
  await referee.evaluate(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    await Actor.create({ name: "Linkboy", type: "character", ownership });
    await Actor.create({ name: "Dwarf", type: "character", ownership, system: { race: "dwarf" } });
    await Actor.create({ name: "Floor", type: "stash" });
  });
  const row = { Linkboy: 2, Dwarf: 6, Floor: 18 };
  for (const [name, x] of Object.entries(row)) await screen.placeToken(referee, name, { x: x * 100, y: 200 });
  await screen.placeToken(referee, beast("orc"), { x: 1800, y: 1300, sight: { enabled: true } });
  await screen.placeToken(referee, beast("bandit"), { x: 200, y: 1300, sight: { enabled: true } });
  const player = await table.join("Player 1");

  const give = (name, id) =>
    referee.evaluate(
      async ([to, uuid]) => {
        const { actor } = canvas.scene.tokens.getName(to);
        const [item] = await actor.createEmbeddedDocuments("Item", [(await fromUuid(uuid)).toObject()]);
        return item.uuid;
      },
      [name, goods(id)],
    );
  const pass = (turns) => referee.evaluate(async (seconds) => void (await game.time.advance(seconds)), turns * TURN);
  const use = (page, item) => page.evaluate(async (uuid) => void (await game.holmes.use(uuid)), item);
  return { table, referee, player, give, pass, use, ...gestures(table) };
}

/** What the board draws. It follows a moment after the writes. */
const drawn = (page, name, kind) =>
  expect.poll(async () => (await screen.drawnLight(page, name))[kind] ?? 0, { timeout: 5000 });

const torchesOf = (page, name) =>
  page.evaluate((wanted) => {
    const { items } = canvas.scene.tokens.getName(wanted).actor;
    const torches = items.filter((item) => item.name === "Torch");
    return torches.map(({ system }) => `${system.quantity}${system.flame.until === null ? "" : " lit"}`).sort();
  }, name);

test("lights follow their items and the clock", async () => {
  const { table, referee, player, give, pass, use, play, press } = await openDungeon(13);
  await updateToken(referee, "Linkboy", { light: { dim: 5, color: "#0000ff" } });
  await give("Linkboy", "torch");
  const tokenWrites = async () => {
    await table.settle();
    return table.writes.filter(({ documentName }) => documentName === "Token").length;
  };
  const before = await tokenWrites();
  const lightOf = (name) =>
    player.evaluate((wanted) => {
      const { light, _source } = canvas.scene.tokens.getName(wanted);
      return { color: String(light.color), animation: light.animation.type, stored: _source.light.dim };
    }, name);

  // A hireling's torch, undone and lit again.
  await play(player, "Light or Put Out", "Linkboy");
  expect(await textOf(lastCard(player))).toContain("Linkboy lights Torch: 30 feet for 6 turns.");
  expect(await torchesOf(player, "Linkboy")).toEqual(["1 lit", "5"]);
  for (const page of [player, referee]) await drawn(page, "Linkboy", "dim").toBe(30);
  expect(await lightOf("Linkboy")).toEqual({ color: "#ff9b45", animation: "torch", stored: 5 });
  await press(button(lastCard(referee), "Undo"));
  expect(await torchesOf(player, "Linkboy")).toEqual(["6"]);
  await drawn(player, "Linkboy", "dim").toBe(5);
  await play(player, "Light or Put Out", "Linkboy");

  // It is handed on, and the giver's own settings come back.
  await player.evaluate(async () => {
    const [giver, taker] = ["Linkboy", "Dwarf"].map((name) => game.actors.getName(name));
    await game.holmes.moveItem({ item: giver.items.find(({ system }) => system.flame.until), to: taker });
  });
  await drawn(player, "Dwarf", "dim").toBe(30);
  await drawn(player, "Linkboy", "dim").toBe(5);
  expect(await lightOf("Linkboy")).toEqual({ color: "#0000ff", animation: null, stored: 5 });

  // The clock is moved from outside: back a day, on to the last turn, and on a year.
  const posted = await cards(player).count();
  await pass(-144);
  await pass(5);
  expect(await textOf(lastCard(player))).toContain("Dwarf's Torch is burning low.");
  await pass(52_560);
  expect(await textOf(lastCard(player))).toContain("Dwarf's Torch goes out.");
  expect([await cards(player).count(), await torchesOf(player, "Dwarf")]).toEqual([posted + 2, []]);
  await drawn(player, "Dwarf", "dim").toBe(0);
  expect(await tokenWrites()).toBe(before);

  // An unlinked monster's torch and one on the floor, of which the player is told nothing.
  await screen.placeToken(referee, "Orc", { name: "Other Orc", x: 1000, y: 1300 });
  for (const name of ["Orc", "Floor"]) {
    await use(referee, await give(name, "torch"));
    await drawn(player, name, "dim").toBe(30);
  }
  await drawn(player, "Other Orc", "dim").toBe(0);
  await pass(6);
  expect(await textOf(lastCard(referee))).toMatch(/Floor's Torch goes out.*Orc's Torch goes out/);
  for (const name of ["Orc", "Floor"]) {
    expect(await torchesOf(referee, name)).toEqual(["5"]);
    await drawn(player, name, "dim").toBe(0);
  }
  expect(await cards(player).count()).toBe(posted + 2);

  // A spell of light, on a friend and then on a party whose member has left the scene.
  await referee.evaluate(async () => {
    const source = (await fromUuid("Compendium.holmes.spells.Item.continualLight00")).toObject();
    source.system.memorised = 1;
    const { actor } = canvas.scene.tokens.getName("Bandit");
    const [item] = await actor.createEmbeddedDocuments("Item", [source]);
    await canvas.scene.tokens.getName("Bandit").update({ disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY });
    await game.holmes.use(item, { targets: game.actors.getName("Dwarf") });
    await Actor.create({ name: "Party", type: "party", system: { members: [game.actors.getName("Dwarf").uuid] } });
  });
  await screen.placeToken(referee, "Party", { x: 1000, y: 700 });
  await drawn(player, "Dwarf", "dim").toBe(30);
  await drawn(player, "Party", "dim").toBe(0);
  await referee.evaluate(async () => void (await canvas.scene.tokens.getName("Dwarf").delete()));
  await drawn(player, "Party", "dim").toBe(30);

  // A lantern needs oil, does not dim a brighter light, and is measured in the scene's units.
  const lantern = await give("Linkboy", "lantern");
  await use(player, lantern);
  expect(await told(player)).toEqual([
    "Linkboy has no oil to fill Lantern with. Get a flask of oil, or light a torch.",
  ]);
  await give("Linkboy", "oil");
  await use(player, lantern);
  expect((await stateOf(player, "Linkboy")).items.Oil).toBe(0);
  await referee.evaluate(async () => void (await canvas.scene.update({ grid: { distance: 1.5, units: "m" } })));
  await drawn(player, "Linkboy", "dim").toBe(9);
  await updateToken(referee, "Linkboy", { "light.dim": 20 });
  await drawn(player, "Linkboy", "dim").toBe(20);
});

// The generations store a token's detection modes differently.
test.each([13, 14])("dark sight is spoiled by light and comes back, on Foundry %i", async (generation) => {
  const { referee, player, give, pass, use, aim } = await openDungeon(generation);
  const dwarfSees = async (feet) => {
    await aim(player, "Dwarf");
    await drawn(player, "Dwarf", "sight").toBe(feet);
  };
  const edit = (collection, changes) =>
    referee.evaluate(
      async ([key, data]) => void (await canvas.scene[key].contents[0].update(data)),
      [collection, changes],
    );
  const add = (kind, source) =>
    referee.evaluate(
      async ([type, data]) => void (await canvas.scene.createEmbeddedDocuments(type, [data])),
      [kind, source],
    );

  await dwarfSees(60);
  await aim(referee, ["Orc", "Bandit"]);
  await drawn(referee, "Orc", "sight").toBe(60);
  await drawn(referee, "Bandit", "sight").toBe(0);
  await updateActor(referee, "Orc", { "system.darkSight": 90 });
  await drawn(referee, "Orc", "sight").toBe(90);

  // A neighbour's torch, a door between them, and a step away.
  await use(player, await give("Linkboy", "torch"));
  await dwarfSees(0);
  await add("Wall", { c: [500, 0, 500, 600], door: 1 });
  await dwarfSees(60);
  await edit("walls", { ds: 1 });
  await dwarfSees(0);
  await updateToken(referee, "Dwarf", { x: 900 });
  await dwarfSees(60);

  // A brazier, and daylight.
  await add("AmbientLight", { x: 1100, y: 250, config: { dim: 10 } });
  await dwarfSees(0);
  await edit("lights", { hidden: true });
  await dwarfSees(60);
  await edit("lights", { hidden: false, elevation: 50 });
  await dwarfSees(0);
  await edit("lights", { hidden: true });
  await dwarfSees(60);
  const daylight = (enabled) =>
    referee.evaluate(
      async (on) => void (await canvas.scene.update({ "environment.globalLight.enabled": on })),
      enabled,
    );
  await daylight(true);
  await dwarfSees(0);
  await daylight(false);

  // A light of his own, which does no harm by the book.
  await use(player, await give("Dwarf", "torch"));
  await dwarfSees(0);
  await setSetting(referee, "houseRules", { "dark-sight": false });
  await dwarfSees(60);
  await drawn(referee, "Orc", "sight").toBe(0);
  await setSetting(referee, "houseRules", {});
  await dwarfSees(0);
  await pass(6);
  await dwarfSees(60);
  const sight = await player.evaluate(() => {
    const token = canvas.scene.tokens.getName("Dwarf");
    return [token.sight.visionMode, token.toObject().sight];
  });
  expect(sight).toMatchObject(["darkvision", { range: 0, visionMode: "basic" }]);
});

/** Longer than any test, so that whatever is read is read in the middle of it. */
const ANIMATION_MS = 600_000;

test("dark sight follows nightfall and a step before their animations end", async () => {
  const { referee, player, give, use, aim } = await openDungeon(14);
  await aim(player, "Dwarf");
  const light = (environment, options) =>
    referee.evaluate(async (args) => void (await canvas.scene.update(...args)), [{ environment }, options]);
  await light({ darknessLevel: 0, globalLight: { enabled: true, darkness: { max: 0.5 } } }, {});
  await drawn(player, "Dwarf", "sight").toBe(0);
  await light({ darknessLevel: 1 }, { animateDarkness: ANIMATION_MS });
  await drawn(player, "Dwarf", "sight").toBe(60);

  await use(player, await give("Linkboy", "torch"));
  await drawn(player, "Dwarf", "sight").toBe(0);
  await player.evaluate(
    async (duration) =>
      void (await canvas.scene.tokens.getName("Dwarf").move({ x: 1400 }, { animation: { duration } })),
    ANIMATION_MS,
  );
  await drawn(player, "Dwarf", "sight").toBe(60);
  expect(await player.evaluate(() => canvas.scene.tokens.getName("Dwarf").x)).toBe(600);
});

test("a lamp spoils dark sight only on its own level, from the first step onto it", async () => {
  const { referee, player, aim } = await openDungeon(14);
  const level = "upstairs00000000";
  await referee.evaluate(async (id) => {
    await canvas.scene.update({ levels: [...canvas.scene.toObject().levels, { _id: id, name: "Upstairs" }] });
    await canvas.scene.createEmbeddedDocuments("AmbientLight", [{ x: 650, y: 250, levels: [id], config: { dim: 20 } }]);
  }, level);
  await aim(player, "Dwarf");
  await drawn(player, "Dwarf", "sight").toBe(60);
  await player.evaluate(
    async (args) => void (await canvas.scene.tokens.getName("Dwarf").move(...args)),
    [{ level }, { animation: { duration: ANIMATION_MS } }],
  );
  await drawn(player, "Dwarf", "sight").toBe(0);
});
