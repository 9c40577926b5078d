import { expect, test } from "vitest";
import { donjonPlan } from "../unit/rules/map-samples.js";
import { button, openWorld } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const VAULT = donjonPlan(
  ["<D111S222", "  111 222", "  111P222", "  T      ", "  .      "],
  [
    {
      doors: {
        south: [{ row: 3, col: 2, type: "trapped", desc: "Trapped and Stuck Door", trap: "Darts (3d4 damage)" }],
      },
      contents: { detail: { room_features: 'A <b class="planted">lamp</b> burns [[/r 1d6]]' } },
    },
    {
      shape: "circle",
      contents: {
        inhabited: "3 x Orc and 1 x Gloom Heron",
        detail: { hidden_treasure: ["Urn", "--", "90 sp;\nAmber (30 gp);\nhoard total 39 gp"] },
      },
    },
  ],
);

const worldOf = (page) =>
  page.evaluate(() => [...game.folders, ...game.actors, ...game.journal, ...game.scenes].map(({ name }) => name));

// The generations differ in where a scene keeps its picture.
test.each(GENERATIONS)("a donjon file becomes a scene to play on, and is undone, on Foundry %i", async (generation) => {
  const { referee, press } = await openWorld(generation);
  const before = await worldOf(referee);
  await press(button(await screen.openTab(referee, "actors"), "Import actors or a dungeon"));
  const window = referee.locator("#holmes-import");
  await window.locator("#holmes-import-text").fill("Skeletons (4): AC 7, HD 1");
  await window.getByText("Stat block, ×4, with the kind, powers and picture of the bestiary’s Skeleton").waitFor();
  await window.locator("#holmes-import-text").fill("");
  const file = { name: "vault.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(VAULT)) };
  await window.locator("input[type=file]").setInputFiles(file);
  await window.getByText("Rooms: 2, doors: 4, traps: 1, monsters: 3").waitFor();
  await window.getByText("Gloom Heron").waitFor();
  await press(button(window, "Import a dungeon"));
  await window.waitFor({ state: "detached" });

  const scene = await referee.evaluate(() => game.scenes.getName("The Lamp Vault").toObject());
  expect(scene).toMatchObject({ padding: 0, tokenVision: true, active: false, initial: { x: 150, y: 150 } });
  const doors = scene.walls.filter(({ door }) => door).map(({ door, ds, sight }) => [door, ds, sight].join());
  expect(doors).toEqual(["1,0,20", "2,0,20", "2,0,20", "1,2,0", "1,2,20"]);
  expect(scene.regions[0].behaviors[0].system.effects).toMatchObject([{ type: "damage", dice: "3d4" }]);
  expect(scene.tokens.map(({ name, hidden }) => hidden && name)).toEqual(["Orc 1", "Orc 2", "Orc 3"]);
  expect(scene.drawings.map(({ text, hidden }) => hidden && text)).toEqual(["1", "2"]);
  const journal = await referee.evaluate((id) => game.journal.get(id).toObject(), scene.notes[0].entryId);
  expect(journal.ownership.default).toBe(0);
  const page = journal.pages.find(({ _id }) => _id === scene.notes[0].pageId);
  expect(page.name).toBe("1. Room");
  expect(page.text.content).not.toMatch(/<b|\[\[/);
  expect(page.text.content).toContain("South: Trapped and Stuck Door");
  const stash = await referee.evaluate(() => game.actors.getName("Treasure of room 2").toObject());
  expect(stash).toMatchObject({
    system: { purse: { sp: 90, gp: 0 } },
    items: [{ name: "Amber", system: { price: 1500 } }],
  });
  expect(journal.pages.at(-1).text.content).toContain(`[[/loot Actor.${stash._id}]]`);

  const refusal = await referee.evaluate(async (id) => {
    const [wall] = game.scenes.get(id).walls.contents;
    const c = [...wall.c];
    await wall.update({ c: c.map((each) => each + 5) });
    const { refusal } = await game.holmes.undo(game.messages.contents.at(-1));
    await wall.update({ c });
    return refusal;
  }, scene._id);
  expect(refusal).toMatch(/walls or pins have changed/);

  const smallEdits = await referee.evaluate(async (id) => {
    const { tokens, walls } = game.scenes.get(id);
    const [token] = tokens.contents;
    const refusals = [];
    for (const [edited, path, value] of [
      [token.actor, "system.hp.max", 99],
      [token, "x", token.x + 50],
      [walls.find(({ door }) => door === 0), "door", 1],
    ]) {
      const before = foundry.utils.getProperty(edited._source, path);
      await edited.update({ [path]: value });
      refusals.push((await game.holmes.undo(game.messages.contents.at(-1))).refusal);
      await edited.update({ [path]: before });
    }
    return refusals;
  }, scene._id);
  expect(smallEdits).toEqual(Array(3).fill(expect.stringMatching(/changed since/)));

  await referee.evaluate((id) => game.scenes.get(id).view(), scene._id);
  const drawn = await referee
    .locator(".backdrop img")
    .evaluate((image) => image.decode().then(() => image.naturalWidth));
  expect(drawn).toBe(2 * scene.width);

  const secrets = await referee.evaluate(async () => {
    const hidden = () => canvas.scene.walls.filter(({ door }) => door === 2);
    await game.holmes.revealDoor({ door: hidden()[1].uuid });
    const left = hidden().length;
    const [imported, revealed] = game.messages.contents.slice(-2);
    await game.holmes.undo(revealed);
    const back = hidden().length;
    await game.holmes.undo(imported);
    return [left, back];
  });
  expect(secrets).toEqual([0, 2]);
  expect(await worldOf(referee)).toEqual(before);
});

test("a picture is uploaded only on import, and one that the server refuses imports nothing", async () => {
  const { referee, press } = await openWorld(14);
  const before = await worldOf(referee);
  await referee.evaluate(() => {
    globalThis.uploads = 0;
    foundry.applications.apps.FilePicker.upload = async () => ((globalThis.uploads += 1), false);
  });
  await press(button(await screen.openTab(referee, "actors"), "Import actors or a dungeon"));
  const window = referee.locator("#holmes-import");
  await window.locator("#holmes-import-text").fill(JSON.stringify(VAULT));
  await window.getByText("Rooms: 2, doors: 4").waitFor();
  expect(await referee.evaluate(() => globalThis.uploads)).toBe(0);
  await press(button(window, "Import a dungeon"));
  expect((await screen.notifications(referee)).at(-1)).toMatch(/did not take the map's picture/);
  expect(await worldOf(referee)).toEqual(before);
});
