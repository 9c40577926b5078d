import { expect, test } from "vitest";
import { violationsInBothThemes } from "./support/accessibility.js";
import { openCreation } from "./support/creation.js";
import { button, cards, lastCard, openWorld, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const CARD = `Brunna, 3rd level dwarf, S15 I8 W10 C14 D9 Ch11, hp 12/15, 4,250 xp
Chain mail, shield, battle axe, lucky pebble, 30 gp
Afraid of <b class="planted">geese</b>`;
const BLOCKS =
  'Bog Imps (5): AC 7; MV 9"; HD 1-1; #AT 1; D 1-4\n\nPit Ape: AC 6; MV 12"; HD 4; #AT 1; D 1-8\n\nIt guards the hidden stair.';

const made = (page) => page.evaluate(() => [...game.folders, ...game.actors].map(({ name }) => name));
const ask = (page, action, text) =>
  page.evaluate(async ([id, options]) => (await game.holmes[id](options)).refusal, [action, { text }]);
const undo = (page) =>
  page.evaluate(
    async () =>
      (await game.holmes.undo(game.messages.contents.findLast(({ card }) => card?.action === "importActors"))).refusal,
  );

test("dropped files and a paste are previewed, imported unseen, and undone once nothing is built on them", async () => {
  const { table, referee, press } = await openWorld(13);
  const player = await table.join("Player 1");
  await player.evaluate(
    () => void Hooks.on("updateUser", (_user, changes) => (window.heard += JSON.stringify(changes))),
  );
  await press(button(await screen.openTab(referee, "actors"), "Import actors or a dungeon"));
  const window = referee.locator("#holmes-import");
  const dataTransfer = await referee.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "party.txt"));
      transfer.items.add(new File(['{"rects": [{"x": 1'], "cut.json"));
      return transfer;
    },
    `\ufeff${CARD.replaceAll("\n", "\r\n")}`,
  );
  await window.locator(".window-content").dispatchEvent("drop", { dataTransfer });
  expect(await textOf(window.getByRole("alert"))).toMatch(/^The JSON is cut short/);
  await press(button(window, "Remove cut.json"));
  const isPasted = await window.getByLabel("Paste stat blocks").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "x\n".repeat(200_000));
    return box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  expect([isPasted, (await told(referee)).at(-1)]).toEqual([false, expect.stringMatching(/over 100,?000 lines/)]);
  await window.getByLabel("Paste stat blocks").fill(BLOCKS);
  await window.getByText("Pit Ape", { exact: true }).waitFor();
  expect(await textOf(window.locator(".holmes-candidate").first())).toMatch(
    /Brunna.*Dwarf.*notes: Afraid of <b.*No match.*lucky pebble/i,
  );
  expect(await violationsInBothThemes(referee, "#holmes-import .window-content")).toEqual([]);
  await window.getByLabel("Folder").fill("Fen");
  await press(button(window, "Import actors"));
  await window.waitFor({ state: "detached" });

  expect(await made(referee)).toEqual(["Fen", "Brunna", expect.stringMatching(/^Bog Imp/), "Pit Ape"]);
  const brunna = await referee.evaluate(() => game.actors.getName("Brunna").toObject());
  expect(brunna.system).toMatchObject({
    race: "dwarf",
    level: 3,
    xp: 4250,
    hp: { value: 12, max: 15 },
    purse: { gp: 30 },
  });
  expect(brunna.items.map(({ system }) => system.carried)).toEqual(["worn", "held", "held", "stowed"]);
  expect(await player.evaluate(() => game.actors.filter(({ visible }) => visible).length)).toBe(0);
  expect(await cards(player).count()).toBe(0);
  expect(await player.evaluate(() => window.heard + JSON.stringify(game.messages.contents))).not.toContain(
    "hidden stair",
  );
  expect(await referee.locator(".planted").count()).toBe(0);

  await referee.evaluate(
    async () =>
      void (await Actor.implementation.create({
        name: "Mine",
        type: "monster",
        folder: game.folders.getName("Fen").id,
      })),
  );
  expect(await undo(referee)).toMatch(/folder “Fen” now holds/);
  await referee.evaluate(async () => {
    await game.actors.getName("Mine").delete();
    await game.actors.getName("Brunna").update({ "system.xp": 5000 });
  });
  expect(await undo(referee)).toMatch(/^Brunna’s name, figures, goods or notes have changed/);
  const setArmor = (armorClass) =>
    referee.evaluate(
      async (armorClass) => void (await game.actors.getName("Pit Ape").update({ system: { armorClass } })),
      armorClass,
    );
  await referee.evaluate(async () => void (await game.actors.getName("Brunna").update({ "system.xp": 4250 })));
  await setArmor(2);
  expect(await undo(referee)).toMatch(/^Pit Ape’s name, figures/);
  await setArmor(6);
  for (const [find, path, value] of [
    ["actor", "system.morale", 3],
    ["actor", "img", "systems/holmes/icons/footprint.svg"],
    ["attack", "system.description", "<p>Mine.</p>"],
  ]) {
    const refusal = await referee.evaluate(
      async ([find, path, value]) => {
        const ape = game.actors.getName("Pit Ape");
        const edited = find === "actor" ? ape : ape.items.contents[0];
        const before = edited.toObject();
        await edited.update({ [path]: value });
        const { refusal } = await game.holmes.undo(game.messages.contents.at(-1));
        await edited.update(before);
        return refusal;
      },
      [find, path, value],
    );
    expect(refusal, path).toMatch(/^Pit Ape/);
  }
  await screen.createScene(referee);
  await referee.evaluate(
    async () =>
      void (await game.holmes.placeEncounter({
        monster: game.actors.getName("Pit Ape"),
        count: 1,
        at: { x: 500, y: 500 },
      })),
  );
  expect(await undo(referee)).toMatch(/later|since/i);
  await screen.openTab(referee, "chat");
  await press(button(lastCard(referee), "Undo"));
  await press(button(cards(referee).filter({ hasText: "Import actors" }), "Undo"));
  expect(await made(referee)).toEqual([]);
});

test("a refusal names its cause, and a failed or interrupted import leaves nothing", async () => {
  const { table, referee } = await openWorld(14);
  const player = await table.join("Player 1");
  expect(await ask(player, "importActors", BLOCKS)).toMatch(/referee/i);
  expect(await player.evaluate(() => game.user.getFlag("holmes", "request"))).toBeUndefined();
  for (const action of ["importActors", "importDungeon"]) {
    expect(await ask(referee, action, " ")).toMatch(/^There is nothing to import/);
    expect(await ask(referee, action, '{"a": 1}')).toMatch(/^That JSON is not understood/);
    expect(await ask(referee, action, '{"resolution": {}, "line_of_sight": []}')).toMatch(
      /Universal Battlemap Importer/,
    );
    expect(await ask(referee, action, "Only some words.")).toMatch(/^No (stat block or character|dungeon) was found/);
  }

  await referee.evaluate(() => void Hooks.on("preCreateActor", ({ name }) => name !== "Pit Ape"));
  expect(await ask(referee, "importActors", BLOCKS)).toMatch(/^Pit Ape .* refused/);
  expect(await made(referee)).toEqual([]);

  // The actors' write never leaves this page, as when the referee reloads just after the folder is made.
  await referee.evaluate((text) => {
    CONFIG.Actor.documentClass.createDocuments = () => new Promise(() => {});
    void game.holmes.importActors({ text });
  }, BLOCKS);
  await referee.getByText("Importing…").waitFor();
  expect(await made(player)).toEqual(["Imported actors"]);
  await table.reload(referee);
  await table.settle();
  expect(await made(player)).toEqual([]);
  expect(await cards(referee).filter({ hasText: "Import actors" }).count()).toBe(0);

  // This write is so slow that a newer tab has rolled the import back before it lands.
  await referee.evaluate((text) => {
    const actors = CONFIG.Actor.documentClass;
    const held = new Promise((resolve) => (window.release = resolve));
    actors.createDocuments = async (...args) => {
      delete actors.createDocuments;
      await held;
      return (window.landed = await actors.createDocuments(...args));
    };
    void game.holmes.importActors({ text });
  }, BLOCKS);
  await referee.getByText("Importing…").waitFor();
  await table.join("Referee");
  await referee.getByText("The import was interrupted").waitFor();
  await referee.evaluate(() => window.release());
  await table.settle();
  expect(await referee.evaluate(() => window.landed.length)).toBe(2);
  expect(await made(player)).toEqual([]);

  // The newer tab is the writer, and the older one takes over so that the text need not travel.
  expect(await ask(referee, "importActors", CARD)).toBeNull();
  expect(await made(player)).toEqual(["Imported actors", "Brunna"]);
  expect(await player.evaluate(() => JSON.stringify(game.users.contents))).not.toContain("battle axe");
});

test("a player makes a character from scores rolled at the table", async () => {
  const { table } = await openWorld(14);
  const player = await table.join("Player 1");
  const { window, press, calling } = await openCreation(table, player);
  const type = async (scores) => {
    await window.getByLabel("type scores").fill(scores);
    await window.getByLabel("type scores").press("Enter");
    await table.settle();
  };
  await type("14 9 10");
  expect(await told(player)).toEqual([expect.stringMatching(/^Type six scores/)]);
  await type("14, 9, 10, 13, 12, 8");
  await calling("Fighter");
  await press("Next");
  await press(/^Roll hit points/);
  await press("Next");
  await press(/^Roll money/);
  await window.locator('[data-action="create"]').click();
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("Typed in, not rolled here: Strength 14, Intelligence 9");
  expect(await player.evaluate(() => game.user.character.system.abilities)).toMatchObject({
    dexterity: 12,
    charisma: 8,
  });
});

test("a map's undo keeps the referee's own walls and words", async () => {
  const { referee } = await openWorld(14);
  const map = {
    title: "Crypt",
    rects: [{ x: 0, y: 0, w: 3, h: 3 }],
    doors: [],
    notes: [{ ref: "1", text: "Dust.", pos: { x: 1.5, y: 1.5 } }],
  };
  expect(await ask(referee, "importActors", JSON.stringify(map))).toMatch(/^That is a dungeon/);
  expect(await ask(referee, "importDungeon", JSON.stringify(map))).toBeNull();
  expect(await referee.evaluate(() => game.scenes.map(({ active, navigation }) => [active, navigation]))).toEqual([
    [false, false],
  ]);
  const refusals = await referee.evaluate(async () => {
    const card = game.messages.contents.at(-1);
    const tryUndo = async () => (await game.holmes.undo(card)).refusal;
    const [wall] = await game.scenes.getName("Crypt").createEmbeddedDocuments("Wall", [{ c: [0, 0, 50, 50] }]);
    const withWall = await tryUndo();
    await wall.delete();
    const page = game.journal.contents[0].pages.contents.at(-1);
    await page.update({ "text.content": "<p>Mine.</p>" });
    const withPage = await tryUndo();
    await page.delete();
    return [withWall, withPage, await tryUndo(), game.scenes.size + game.journal.size + game.folders.size];
  });
  expect(refusals).toEqual([
    expect.stringMatching(/^The scene “Crypt”/),
    expect.stringMatching(/^The journal “Key to Crypt”/),
    null,
    0,
  ]);
});
