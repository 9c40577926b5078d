import { describe, expect, test } from "vitest";
import { addOrcs, CROWD, enterArena } from "./support/crowd.js";
import { button, cards, giveItem, lastCard, openEncounter, textOf } from "./support/encounter.js";
import { monster, packItem } from "./support/ids.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const bar = (page) => page.locator(".holmes-aim-bar");
const inWindow = (page, point) => page.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), point);
const castings = (page, item) => page.evaluate((uuid) => fromUuidSync(uuid).system.memorised, item);

/** Returns the hit points and statuses of every monster on the scene. */
const monstersOn = (page) =>
  page.evaluate(() =>
    canvas.scene.tokens
      .filter(({ actorLink }) => !actorLink)
      .map(({ name, actor }) => ({ name, hp: actor.system.hp.value, statuses: [...actor.statuses] })),
  );
const changed = (before, after) => after.filter(({ hp }, index) => hp !== before[index].hp);

/** Opens an arena with three ogres near one spot: one in the open, one hidden, and one behind a wall. */
async function openAmbush(generation, scene) {
  const world = await openEncounter(generation);
  const { referee } = world;
  const item = await enterArena(referee, scene);
  const ogres = { Seen: { x: 1000, y: 700 }, Lurker: { x: 1100, y: 800, hidden: true }, Walled: { x: 1000, y: 400 } };
  for (const [name, place] of Object.entries(ogres)) {
    await screen.placeToken(referee, monster("ogre"), { name, width: 1, height: 1, ...place });
  }
  await referee.evaluate(() => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [0, 600, 2000, 600] }]));
  const before = await monstersOn(referee);
  const hurt = async () => changed(before, await monstersOn(referee)).map(({ name }) => name);
  return { ...world, item, hurt };
}

async function pointAt(page, point) {
  const { x, y } = await inWindow(page, point);
  await page.mouse.move(x, y);
  return [x, y];
}

describe("an area", () => {
  test("is previewed from the sheet, says what it would catch, casts once on a double click, and is undone", async () => {
    const { referee, player, press, item, hurt } = await openAmbush(13);
    await button(await screen.openSheet(player, "Phenster"), /^Fire Ball/).dblclick();
    await player.mouse.click(...(await pointAt(player, { x: 1050, y: 450 })));
    expect(await textOf(bar(player))).toContain("A wall or a shut door is between Phenster and the place");
    expect(await castings(player, item)).toBe(9);

    const spot = await pointAt(player, CROWD);
    expect(await textOf(bar(player))).toContain("Catches Seen.");
    expect(await player.locator(".holmes-aim .caught").count()).toBe(1);
    // The outline stops at the wall only once there is light to see the wall by.
    const top = () => player.locator(".holmes-aim .area").evaluate((outline) => outline.getBBox().y);
    const wall = (await inWindow(player, { x: 0, y: 600 })).y;
    expect(await top()).toBeLessThan(wall - 50);
    await referee.evaluate(async () => void (await canvas.scene.update({ "environment.globalLight.enabled": true })));
    await expect.poll(top).toBeCloseTo(wall, 0);

    await player.mouse.dblclick(...spot);
    expect([await hurt(), await castings(player, item), await bar(player).count()]).toEqual([["Seen", "Lurker"], 8, 0]);
    expect(await textOf(lastCard(player))).not.toContain("Lurker");
    await press(button(lastCard(referee), "Undo"));
    expect([await hurt(), await castings(player, item)]).toEqual([[], 9]);
  });

  test("is cancelled by Escape or a right click, and Enter takes the one target", async () => {
    const { player, aim, item, hurt } = await openAmbush(14);
    await aim(player, "Phenster", "Seen");
    const cast = button(await screen.openSheet(player, "Phenster"), /^Fire Ball/);
    const before = await cards(player).count();
    await cast.click();
    await bar(player).waitFor();
    await player.keyboard.press("Escape");
    await cast.click();
    await player.mouse.click(...(await pointAt(player, { x: 600, y: 900 })), { button: "right" });
    expect([await bar(player).count(), await cards(player).count(), await castings(player, item)]).toEqual([
      0,
      before,
      9,
    ]);

    await cast.click();
    expect(await textOf(bar(player))).toContain("Only Seen (Enter)");
    await player.keyboard.press("Enter");
    expect(await hurt()).toEqual(["Seen"]);
  });

  test("is previewed from a macro, in metres, but never for an unidentified wand", async () => {
    const { referee, player, hurt } = await openAmbush(14, { grid: { size: 100, distance: 1.5, units: "m" } });
    const use = (item) => player.evaluate((uuid) => void game.holmes.use(uuid, { ask: true }), item);
    const wand = (identified) => giveItem(referee, "Phenster", packItem("magic-items", "wandCold"), { identified });
    await use(await wand(false));
    expect([await bar(player).count(), await hurt()]).toEqual([0, []]);
    await use(await wand(true));
    await player.mouse.click(...(await pointAt(player, { x: 400, y: 750 })));
    expect(await hurt()).toEqual(["Seen", "Lurker"]);
  });

  test("is refused to a script that gives no aim, and previewed when a click ran it", async () => {
    const { player, item } = await openAmbush(14);
    const { refusal } = await player.evaluate((uuid) => game.holmes.use(uuid), item);
    expect([refusal, await bar(player).count()]).toEqual([
      "Choose a place on the map for Fire Ball, or target a token.",
      0,
    ]);
    await player.evaluate((uuid) => {
      document.querySelector("#sidebar-tabs").addEventListener("click", () => void game.holmes.use(uuid));
    }, item);
    await screen.openTab(player, "chat");
    expect([await bar(player).count(), await castings(player, item)]).toEqual([1, 9]);
  });

  test("that can follow a creature goes with the token that is clicked", async () => {
    const { referee, player } = await openAmbush(13);
    await giveItem(referee, "Phenster", packItem("spells", "light"), { memorised: 7 });
    await button(await screen.openSheet(player, "Phenster"), /^Light Level 1, 7/).click();
    const onCaster = await pointAt(player, { x: 150, y: 750 });
    expect(await textOf(bar(player))).toContain("Follows Phenster.");
    await player.mouse.click(...onCaster);
    expect(await textOf(lastCard(player))).toContain("Phenster is under Light");
  });

  test("at a bad point is refused by name, with nothing spent", async () => {
    const { player, item } = await openAmbush(13, { width: 8000 });
    const refusalAt = (at) =>
      player.evaluate(async (given) => (await game.holmes.use(given.item, given)).refusal, { item, at });
    for (const at of [null, "here", [1, 2], { x: "1", y: 2 }, { x: NaN, y: 2 }, { x: 1 }]) {
      expect(await refusalAt(at)).toBe("The option at must be a point, with x and y as numbers of pixels.");
    }
    expect(await refusalAt({ x: -1, y: 750 })).toBe("That place is off the map. Aim Fire Ball at a place on it.");
    expect(await refusalAt({ x: 6150, y: 750 })).toBe(
      "That place is 300 feet from Phenster, and Fire Ball reaches only 240. Aim nearer, or move closer.",
    );
    expect(await castings(player, item)).toBe(9);
  });
});

/** Counts the times that the clients wait for the server, until they have no more to write. */
async function roundTrips(table, pages, act) {
  // A request that seems old takes the slower way, and this count must not hang on the machine's speed.
  for (const page of pages) await page.clock.setFixedTime(Date.UTC(2030, 0));
  let holds = pages.map((page) => table.holdWrites(page));
  await act();
  for (let trips = 0; ; trips++) {
    await table.settle();
    const written = table.writes.length;
    for (const { release } of holds) release();
    holds = pages.map((page) => table.holdWrites(page));
    await table.settle();
    if (table.writes.length > written) continue;
    for (const { release } of holds) release();
    return trips;
  }
}

// Foundry 14 sends an action's writes as one batch, and 13 as a request for each document.
test.each(GENERATIONS)(
  "a fire ball on 100 tokens is one card, in the round trips of 3, as %i",
  async (generation) => {
    const { table, referee, player, press } = await openEncounter(generation);
    const item = await enterArena(referee);
    const burn = async (count) => {
      const [before, posted] = [await monstersOn(referee), await cards(player).count()];
      const cast = () => player.evaluate((given) => void game.holmes.use(given.item, given), { item, at: CROWD });
      const trips = await roundTrips(table, [referee, player], cast);
      const burnt = changed(before, await monstersOn(referee));
      expect([burnt.length, await cards(player).count()]).toEqual([count, posted + 1]);
      expect(burnt[0].statuses).toEqual(["dead"]);
      await press(button(lastCard(referee), "Undo"));
      expect([await monstersOn(referee), await castings(player, item)]).toEqual([before, 9]);
      return trips;
    };
    await addOrcs(referee, 3);
    const few = await burn(3);
    await addOrcs(referee, 97);
    const many = await burn(100);
    expect(few).toBeGreaterThan(0);
    expect(many).toBeLessThanOrEqual(few);
  },
  60_000,
);
