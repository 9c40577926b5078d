import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  giveItem,
  lastCard,
  openEncounter,
  setSetting,
  stateOf,
  textOf,
  told,
  updateToken,
} from "./support/encounter.js";
import { monster, packItem } from "./support/ids.js";
import { roundTripsToCard } from "./support/round-trips.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const orcsOn = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      canvas.scene.tokens
        .filter(({ name }) => /^Orc/.test(name))
        .map(({ name, _source }) => [name, [_source.x, _source.y]]),
    ),
  );
const selected = (page) => page.evaluate(() => canvas.tokens.controlled.map(({ document }) => document.name).sort());

/** Opens a map on which a wall, open below y = 800, stands between Jinx and some orcs. */
async function openArena(generation, count, more = {}) {
  const world = await openEncounter(generation);
  const { table, referee } = world;
  await screen.createScene(referee, {
    grid: { size: 100, distance: 5, units: "ft" },
    walls: [{ c: [800, 0, 800, 800] }],
  });
  await table.settle();
  await screen.placeToken(referee, "Jinx", { x: 300, y: 700 });
  await referee.evaluate(
    async (given) => {
      const orc = await Actor.create(game.actors.fromCompendium(await fromUuid(given.uuid)));
      await orc.update({ "system.move": 120 });
      const token = { ...(await orc.getTokenDocument()).toObject(), ...given.more };
      const placed = (_, index) => ({ ...token, x: 800 + Math.floor(index / 3) * 100, y: 700 - (index % 3) * 100 });
      await canvas.scene.createEmbeddedDocuments("Token", Array.from({ length: given.count }, placed));
    },
    { uuid: monster("orc"), count, more },
  );
  await table.settle();
  return world;
}

async function startFight({ table, referee }) {
  await referee.evaluate(async () => {
    await game.actors.getName("Jinx").update({ "system.abilities.dexterity": 3 });
    await canvas.scene.tokens.find(({ name }) => name === "Orc 1").actor.update({ "system.rolledDexterity": 12 });
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    await game.combat.startCombat();
  });
  await table.settle();
  await screen.openTab(referee, "combat");
}

// The generations differ in when they forget a token's moves.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("a kind has one line and one turn, is selected, closes in round a wall, and is put back", async () => {
    const world = await openArena(generation, 6);
    const { referee, player, press } = world;
    await startFight(world);
    const lines = await lastCard(player).locator(".holmes-order").allTextContents();
    expect(lines).toEqual([expect.stringMatching(/^12 Orc ×6 Dex 12/), expect.stringMatching(/^3 Jinx/)]);
    const start = await orcsOn(player);
    expect(await selected(referee)).toEqual(["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Orc 5", "Orc 6"]);

    const [closeIn, next] = ["Close in", "Next turn"].map((name) => button(referee.locator("#combat"), name));
    const seen = await cards(player).count();
    await press(closeIn);
    const closer = await orcsOn(player);
    expect([closer["Orc 1"][0], new Set(Object.values(closer).map(String)).size]).toEqual([500, 6]);
    expect(await cards(player).count()).toBe(seen);
    await screen.openTab(referee, "chat");
    await press(button(lastCard(referee), "Undo"));
    expect(await orcsOn(player)).toEqual(start);

    await screen.openTab(referee, "combat");
    await press(closeIn);
    await press(closeIn);
    expect((await orcsOn(player))["Orc 1"]).toEqual(closer["Orc 1"]);
    expect(await textOf(lastCard(referee))).toContain("Too little move left this round: Orc 1");
    await press(next);
    expect([await player.evaluate(() => game.combat.combatant.name), await closeIn.count()]).toEqual(["Jinx", 0]);
    await press(next);
    await press(closeIn);
    expect(await textOf(lastCard(referee))).toMatch(/Now beside a foe: Orc 1, Orc 2/);
  });
});

test("numbers do not count the hidden, and a web catches a monster that closes in", async () => {
  const { table, referee, player, press } = await openArena(13, 3, { hidden: true });
  await updateToken(referee, "Orc 3", { hidden: false });
  expect(await orcsOn(player)).toEqual({ Orc: [800, 500], "Orc 2": [800, 600], "Orc 3": [800, 700] });
  await updateToken(referee, "Orc 3", { hidden: false });
  await referee.evaluate(
    async () => void (await canvas.scene.tokens.getName("Orc 2").move({ x: 700, y: 1300, action: "displace" })),
  );
  expect(Object.keys(await orcsOn(player))).toEqual(["Orc 2", "Orc 3", "Orc 1"]);

  const item = await giveItem(referee, "Jinx", packItem("spells", "web"), { memorised: 1 });
  const closeIn = (page, name) =>
    page.evaluate(
      async (who) => void (await game.holmes.closeIn({ actors: canvas.scene.tokens.getName(who), targets: [] })),
      name,
    );
  await referee.evaluate(
    async (given) =>
      void (await game.holmes.cast({ actors: canvas.scene.tokens.getName("Jinx"), targets: [], ...given })),
    { item, at: { x: 500, y: 1000 } },
  );
  await closeIn(referee, "Orc 2");
  await table.settle();
  expect((await stateOf(player, "Orc 2")).statuses).toContain("pinned");
  await press(button(cards(referee).filter({ hasText: "Stopped on the way: Orc 2" }), "Undo"));
  await press(referee.locator(".chat-log [data-later]"));
  expect(await stateOf(player, "Orc 2")).toMatchObject({ x: 700, y: 1300, statuses: [] });

  await closeIn(player, "Jinx");
  expect(await told(player)).toEqual([expect.stringMatching(/target/i)]);
});

test("on counts of their own, a kind's round is still three clicks, and a trap stops one of them", async () => {
  const world = await openArena(13, 3);
  const { table, referee, player, press } = world;
  await setSetting(referee, "sharedDexterity", false);
  await referee.evaluate(async () => {
    const orcs = canvas.scene.tokens.filter(({ name }) => /^Orc/.test(name));
    for (const [row, orc] of orcs.entries()) {
      await orc.actor.update({ "system.rolledDexterity": 12, "system.hp": { value: 9, max: 9 } });
      await orc.move({ x: 1500, y: 900 + row * 100, action: "displace" });
    }
    const shapes = [{ type: "rectangle", x: 1300, y: 0, width: 100, height: 1500 }];
    const system = { sparesMonsters: false, effects: [{ type: "damage", dice: "2" }] };
    const behaviors = [{ name: "Trench", type: "trap", system }];
    await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Trench", visibility: 1, shapes, behaviors }]);
  });
  await startFight(world);
  const tracker = (name) => button(referee.locator("#combat"), name);
  const posted = await cards(referee).count();
  await table.dice(referee, [1, 6, 6]);
  await press(tracker("Close in"));
  const columns = async () => Object.values(await orcsOn(player)).map(([x]) => x);
  expect([await columns(), await cards(referee).count()]).toEqual([[1300, 1100, 1100], posted + 1]);
  expect(await textOf(lastCard(player))).toMatch(
    /^Close in Orc 1 takes 2 damage\. Trench is sprung It catches Orc 1\./,
  );
  await press(tracker("Group attack"));
  await press(tracker("Next turn"));
  expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Jinx");
});

test("closing in takes as many round trips for 24 as for 2", async () => {
  const { table, referee } = await openArena(14, 24);
  const trips = (count) =>
    roundTripsToCard(table, [referee], referee, () =>
      referee.evaluate(
        (last) => void game.holmes.closeIn({ actors: canvas.scene.tokens.contents.slice(1, last + 1), targets: [] }),
        count,
      ),
    );
  expect([await trips(2), await trips(24)]).toEqual([2, 2]);
});
