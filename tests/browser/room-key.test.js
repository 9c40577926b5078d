import { expect, test } from "vitest";
import { button, openWorld } from "./support/encounter.js";
import { dungeonFiles, keyedDungeon } from "./support/keyed-dungeon.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

/** Returns all that an import or a stocking could change. */
const worldOf = (page) =>
  page.evaluate(() => ({
    names: [...game.folders, ...game.actors].map(({ name }) => name),
    pages: game.journal.map(({ pages }) => pages.map(({ text }) => text.content)),
    scenes: game.scenes.map(({ notes, tokens, regions, flags }) => [
      notes.map(({ pageId }) => pageId),
      tokens.size + regions.size,
      flags.holmes?.wanderingTable ?? null,
    ]),
  }));

/** Returns each pin's page, and the tokens and traps within `reach` pixels of it. */
const roomsOf = (page, reach) =>
  page.evaluate((reach) => {
    const [scene] = game.scenes.contents;
    const rooms = scene.notes.map((pin) => {
      const { name, text } = game.journal.get(pin.entryId)?.pages.get(pin.pageId) ?? {};
      const isNear = (x, y) => Math.abs(x - pin.x) < reach && Math.abs(y - pin.y) < reach;
      const tokens = scene.tokens.filter(({ x, y }) => isNear(x + scene.grid.size / 2, y + scene.grid.size / 2));
      const traps = scene.regions.filter(({ shapes }) => isNear(...shapes[0].points)).length;
      const monsters = tokens.map(({ hidden, actor }) => hidden && actor.name);
      return [
        pin.text,
        { name, html: text?.content, monsters, traps, hp: tokens.map(({ actor }) => actor.system.hp.max) },
      ];
    });
    return Object.fromEntries(rooms);
  }, reach);

const undoLast = (page, back = 1) =>
  page.evaluate(async (back) => (await game.holmes.undo(game.messages.contents.at(-back))).refusal, back);

test.each(GENERATIONS)("a map and its key are imported, stocked and undone, on Foundry %i", async (generation) => {
  const { table, referee, press } = await openWorld(generation);
  const before = await worldOf(referee);
  await press(button(await screen.openTab(referee, "scenes"), "Import actors or a dungeon"));
  const window = referee.locator("#holmes-import");
  await window.locator("input[type=file]").setInputFiles(dungeonFiles(keyedDungeon(40)));
  await window.getByText("Rooms in the key: 40").waitFor();
  await press(button(window, "Import a dungeon"));
  await window.waitFor({ state: "detached" });

  const [keyed, imported] = [await roomsOf(referee, 160), await worldOf(referee)];
  expect(keyed[1]).toMatchObject({ name: "1. Guard Post", monsters: Array(4).fill("Goblin") });
  expect(keyed[3].hp).toEqual([3, 5]);
  expect(keyed[5].html).toContain("[[/save poison]]{save vs. poison} or take [[/damage 2d6]]{2d6 damage}");
  const stash = await referee.evaluate(() => game.actors.getName("Treasure of room 3").toObject());
  expect(stash).toMatchObject({ ownership: { default: 0 }, system: { purse: { gp: 1200 } } });
  expect(stash.items).toMatchObject([{ name: "Gems", system: { quantity: 2, price: 2500, appraised: true } }]);

  await press(button(await screen.openTab(referee, "chat"), "Stock by the book"));
  await referee.getByLabel("Dungeon level").fill("2");
  table.writes.length = 0;
  await press(referee.getByRole("button", { name: "Stock", exact: true }));
  await referee.getByText("Empty rooms: 16 of 40, rolled for dungeon level 2.").waitFor();
  const placings = table.writes.map(({ documentName }) => documentName).filter((name) => /^(Token|Region)$/.test(name));
  expect(placings.toSorted(), "each kind is sent once, however many rooms have it").toEqual(["Region", "Token"]);
  const stocked = await roomsOf(referee, 160);
  const changed = Object.keys(stocked).filter(
    (label) => JSON.stringify(stocked[label]) !== JSON.stringify(keyed[label]),
  );
  expect(changed.length).toBeGreaterThan(0);
  for (const label of changed) {
    const { name, html, monsters, traps } = stocked[label];
    expect(name).toMatch(/Gallery|Cellar/);
    expect(html.startsWith(keyed[label].html)).toBe(true);
    expect([Number(/(\d+) ×/.exec(html)?.[1] ?? 0), html.includes("Trap:")]).toEqual([monsters.length, traps === 1]);
  }
  expect((await worldOf(referee)).scenes[0][2]).toMatch(/wanderingLevel02$/);

  expect(await undoLast(referee)).toBeFalsy();
  expect(await worldOf(referee)).toEqual(imported);
  expect(await undoLast(referee, 2)).toBeFalsy();
  expect(await worldOf(referee)).toEqual(before);
});

test("a key goes by a scene's own pins, and its page places monsters and opens the stash", async () => {
  const { referee, press, table } = await openWorld(14);
  await screen.createScene(referee, { name: "Barrow", width: 1200, height: 400, padding: 0 });
  await referee.evaluate(async () => {
    const pins = ["1", "Room 2", "9"].map((text, at) => ({ text, x: 150 + 400 * at, y: 150 }));
    await canvas.scene.createEmbeddedDocuments("Note", pins);
    await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 400] }, { c: [800, 0, 800, 400] }]);
  });
  const before = await worldOf(referee);
  const text = `1. Porch. 20 orcs hold 30 gp. <img src=x> [[/r 1d6]] @UUID[Actor.x]\n2. Hall. Bare.\n3. Pit. An ogre sleeps here.`;
  await referee.evaluate((text) => game.holmes.importDungeon({ text, scene: canvas.scene }), text);
  const chat = await screen.openTab(referee, "chat");
  for (const line of [/Pins with no room in the key: 9/, /not placed: 3/, /space for only 12 of 20/])
    await chat.getByText(line).waitFor();
  const rooms = await roomsOf(referee, 250);
  expect([rooms[1].monsters.length, rooms["Room 2"].name, rooms["Room 2"].monsters]).toEqual([12, "2. Hall", []]);

  const player = await table.join("Player 1");
  const show = (page, html) =>
    page.evaluate(async (html) => {
      const shown = Object.assign(document.createElement("div"), {
        id: "page",
        style: "position: fixed; top: 0; left: 30%; z-index: 999",
      });
      shown.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
      document.body.append(shown);
    }, html);
  await show(player, rooms[1].html);
  expect(await player.locator("#page [data-holmes-room]").count()).toBe(0);
  expect(
    await player.evaluate(async () => (await game.holmes.stockDungeon({ scene: game.scenes.contents[0] })).done),
  ).toBe(false);
  await show(referee, rooms[1].html);
  const page = referee.locator("#page");
  expect((await page.locator("p").first().innerHTML()).replaceAll("\u2060", "")).toBe(
    "20 orcs hold 30 gp. &lt;img src=x&gt; [[/r 1d6]] @UUID[Actor.x]",
  );
  await press(page.locator("[data-holmes-room=loot]"));
  expect(await player.evaluate(() => game.actors.getName("Treasure of room 1").visible)).toBe(true);
  expect(await undoLast(referee)).toBeFalsy();
  await page.evaluate((element) => (element.querySelector("[data-holmes-room=place]").dataset.count = 2));
  await button(page, "Place").click();
  await referee.getByText("Place: Orc").waitFor();
  const { x, y } = await referee.evaluate(() => canvas.clientCoordinatesFromCanvas({ x: 550, y: 250 }));
  await referee.mouse.click(x, y);
  await table.settle();
  expect((await roomsOf(referee, 250))["Room 2"].monsters).toEqual(["Orc", "Orc"]);
  expect(await undoLast(referee)).toBeFalsy();
  expect(await undoLast(referee, 3)).toBeFalsy();
  expect(await worldOf(referee)).toEqual(before);

  const wandering = await referee.evaluate(async () => {
    await canvas.scene.activate();
    await game.holmes.stockDungeon({ level: 3 });
    const party = await Actor.implementation.create({
      name: "Party",
      type: "party",
      system: { expedition: { chance: 6 } },
    });
    return JSON.stringify((await game.holmes.wanderingCheck({ party })).card.system);
  });
  expect(wandering).toContain("Wandering Monsters, Level 3");
});
