import { expect, onTestFinished, test } from "vitest";
import { listFiles, readText, writeFile } from "../../scripts/build/files.ts";
import { FORMAT_VERSION } from "../../src/data/format.ts";
import { savedMacros, savedWorld } from "../fixtures/saved-worlds.js";
import { button, cards, gestures, stateOf, textOf, told } from "./support/encounter.js";
import { COMPENDIUM_JOBS } from "./support/old-macro-jobs.js";
import { DRAGGED_JOBS, runMacros, withMacros } from "./support/old-macros.js";
import { copyPackage } from "./support/package-copy.js";
import * as screen from "./support/screen.js";
import { openTable } from "./support/table.js";

const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

async function open(saved, generation = 14, packageDir = undefined) {
  const table = await openTable({ generation, saved, packageDir });
  onTestFinished(() => table.close());
  return { table, ...gestures(table) };
}

const named = (list, name) => list.find((source) => source.name === name);
const powersOf = (item) => item.system.powers.map(({ type }) => type);
const setting = ({ world }, key) => world.Setting.find((each) => each.key === key);
const stampOf = (saved) => setting(saved, "holmes.formatVersion")?.value;
const report = (page) => page.locator("dialog.holmes-dialog");

/** What was saved, but for Foundry's bookkeeping and what an upgrade is meant to change. */
function lasting(sources) {
  const corrected = ["powers", "mostTargets", "range", "duration", "description", "notes", "source"];
  const changing = ["_stats", "formatVersion", "img", "prototypeToken", "morale", ...corrected];
  return JSON.parse(JSON.stringify(sources, (key, value) => (changing.includes(key) ? undefined : value)));
}

async function upgradeAgain(referee, press) {
  await press(button(await screen.openTab(referee, "settings"), "Upgrade Again"));
  const text = await textOf(report(referee));
  await press(report(referee).locator('button[data-action="close"]').last());
  return text;
}

/** Lists the id of every document in saved data, however deep it is embedded. */
const idsIn = (saved) => JSON.stringify(saved).match(/(?<="_id":")\w+/g);

/** Runs in the page. It opens every sheet, and returns the names of those that have no fields. */
async function blankSheets() {
  const packed = await Promise.all(
    game.packs.filter(({ metadata }) => metadata.packageType === "world").map((pack) => pack.getDocuments()),
  );
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const owners = [...game.actors, ...game.items, ...packed.flat(), ...tokens.map(({ actor }) => actor)];
  const blank = [];
  for (const { name, sheet } of owners.flatMap((each) => [each, ...(each.items ?? [])])) {
    await sheet.render({ force: true });
    if (!sheet.element.querySelector('[name^="system."]')) blank.push(name);
    await sheet.close({ animate: false });
  }
  return blank;
}

test.each(FORMATS)("a world saved in format %i opens whole, and play goes on", async (format) => {
  const before = withMacros(savedWorld(format), format);
  const { table, press, aim } = await open(before, format % 2 ? 14 : 13);
  const referee = await table.join("Referee");
  expect(await report(referee).count()).toBe(format < FORMAT_VERSION ? 1 : 0);
  if (format < FORMAT_VERSION) await press(report(referee).locator('button[data-action="close"]').last());

  const after = table.save();
  const { Actor: actors, Item: items, Scene: scenes } = after.world;
  const [[lantern], [mule]] = after.packs.map(({ documents }) => documents);
  const { delta } = named(scenes[0].tokens, "Bandit");
  expect(stampOf(after)).toBe(String(FORMAT_VERSION));
  expect(idsIn(after)).toEqual(expect.arrayContaining(idsIn(before)));
  expect(after.world.Macro).toMatchObject(before.world.Macro);
  expect(named(after.world.User, "Player 1").hotbar).toEqual(named(before.world.User, "Player 1").hotbar);
  const linkboy = named(actors, "Linkboy");
  expect([linkboy.img, linkboy.prototypeToken.texture.src, named(scenes[0].tokens, "Linkboy").texture.src]).toEqual(
    ["", "tokens/", "tokens/"].map((folder) => `systems/holmes/icons/${folder}visored-helm.svg`),
  );
  expect(await referee.evaluate(blankSheets)).toEqual([]);
  const all = [...actors, ...items, lantern, mule, delta].flatMap((each) => [each, ...(each.items ?? [])]);
  expect(all.filter(({ system }) => (system.formatVersion ?? FORMAT_VERSION) !== FORMAT_VERSION)).toEqual([]);
  for (const name of ["Linkboy", "Bess"]) {
    expect(named(actors, name)).toMatchObject(lasting(named(before.world.Actor, name)));
  }
  const switches = JSON.parse(setting(after, "holmes.houseRules").value);
  expect([switches.feint, switches.trip, switches.phalanx]).toEqual([false, undefined, format < 5 ? false : undefined]);
  expect(named(actors, "Bandit").system).toMatchObject({ darkSight: 0, morale: 8, numberAppearing: "1d8" });
  expect(named(actors, "Bandit").items.filter(({ system }) => system.ammunition)).toHaveLength(1);
  expect(named(actors, "Fire Beetle").items.flatMap(powersOf)).toEqual(["light"]);
  expect(items.map(powersOf)).toEqual([["splash", "fuel"], []]);
  expect([powersOf(lantern), mule.system.capacity, powersOf(mule.items[0])]).toEqual([["light"], 3500, ["food"]]);
  expect(await referee.evaluate(() => ["stores", "stable"].map((id) => game.packs.get(`world.${id}`).locked))).toEqual([
    false,
    true,
  ]);
  expect(delta.items.map(powersOf)).toEqual([["caltrops"]]);
  expect(delta.system).not.toHaveProperty("armorClass");

  const player = await table.join("Player 1");
  await screen.openTab(referee, "chat");
  for (const { _id } of before.world.ChatMessage) {
    expect(await player.locator(`.chat-log [data-message-id="${_id}"] .holmes-card`).count()).toBe(1);
  }
  expect(await textOf(cards(player).nth(1))).toMatch(/Linkboy.*Bandit/);
  expect((await stateOf(player, "Bandit")).hp).toBeLessThan(8);
  await press(button(cards(referee).nth(2), "Undo"));
  await press(button(cards(referee).nth(1), "Undo"));
  expect((await stateOf(player, "Bandit")).hp).toBe(8);

  await aim(player, "Linkboy", "Bandit");
  const hotbar = named(before.world.User, "Player 1").hotbar;
  expect(await runMacros(table, player, Object.values(hotbar))).toEqual(DRAGGED_JOBS);
  expect((await screen.drawnLight(player, "Linkboy")).dim).toBe(30);

  // A command that an earlier format had has been run in that format's world.
  const earlier = FORMATS.slice(0, format - 1)
    .flatMap(savedMacros)
    .map(({ command }) => command);
  const fresh = savedMacros(format).filter(({ command }) => !earlier.includes(command));
  await aim(referee, "Linkboy", "Bandit");
  const ids = fresh.map(({ _id }) => _id);
  const expected = Object.fromEntries(fresh.map(({ name }) => [name, COMPENDIUM_JOBS[name]]));
  expect(await runMacros(table, referee, ids, { undoes: true })).toEqual(expected);
});

const MAGIC_WORLDS = FORMATS.filter((format) => format >= 3).flatMap((format) =>
  (format < 5 ? [13, 14] : [format % 2 ? 13 : 14]).map((generation) => [format, generation]),
);

/** Lists what is stored in a shape from before format 4, however deep it lies. */
function oldShapesIn(data) {
  if (!(data instanceof Object)) return [];
  const list = { boon: "traits", activated: "effects", afterWearing: "powers" }[data.type];
  const isOld = (list && !data[list]) || data.holmes?.terms || data.boon?.bonuses;
  return [...(isOld ? [data] : []), ...Object.values(data).flatMap(oldShapesIn)];
}

/** Runs in the page. */
function magicOn(name) {
  const { actor } = canvas.scene.tokens.getName(name);
  const lent = actor.effects.contents.flatMap(({ system }) => system.boon?.powers ?? []);
  return { lent: lent.map(({ type }) => type).toSorted(), items: actor.items.map((item) => item.name).toSorted() };
}

test.each(MAGIC_WORLDS)(
  "magic saved in format %i still works, ends and is undone, on %i",
  async (format, generation) => {
    const before = savedWorld(format, "magic");
    expect(oldShapesIn(before).length > 0).toBe(format < 4);
    const { table, press } = await open(before, generation);
    const referee = await table.join("Referee");
    if (format < FORMAT_VERSION) {
      expect(await report(referee).locator("li").count()).toBe(0);
      await press(report(referee).locator('button[data-action="close"]').last());
    }
    const { world } = table.save();
    expect(oldShapesIn(world)).toEqual([]);
    const pictures = [named(world.Actor, "Giant Spider").prototypeToken, ...world.Scene[0].tokens];
    expect(pictures.map(({ texture }) => texture.src.replace("systems/holmes/icons/", ""))).toEqual([
      "foes/angular-spider--spider-web.svg",
      "tokens/wizard-face.svg",
      "foes/angular-spider--spider-web.svg",
    ]);
    await screen.openTab(referee, "chat");
    expect(await cards(referee).count()).toBe(before.world.ChatMessage.length);

    const figures = (id) =>
      referee.evaluate(async (uuid) => (await fromUuid(uuid)).toObject(), `Compendium.holmes.${id}`);
    const [web, spider] = [
      await figures("spells.Item.web0000000000000"),
      await figures("monsters.Actor.giantSpider00000"),
    ];
    const { powers, area } = web.system;
    expect(named(named(world.Actor, "Wizard").items, "Web").system).toMatchObject({
      powers,
      area,
      range: 55,
    });
    expect(named(named(world.Actor, "Wizard").items, "Web").system.description).not.toContain("The referee frees");
    const { delta } = named(world.Scene[0].tokens, "Giant Spider");
    expect(named(delta.items, "Bite").system).toMatchObject({
      attacks: 2,
      powers: named(spider.items, "Bite").system.powers,
    });
    const spiders = await referee.evaluate(magicOn, "Giant Spider");
    expect(spiders.lent).toEqual(["flight"]);
    expect(spiders.items).toEqual(expect.arrayContaining(spider.items.map(({ name }) => name)));
    expect((await referee.evaluate(magicOn, "Wizard")).lent).toEqual(["haste"]);

    // The potion of haste, and then the time in which Shield ran out.
    const undo = async (card) => {
      const refusal = await referee.evaluate(async (id) => (await game.holmes.undo(id)).refusal, card._id);
      expect(refusal ?? null).toBeNull();
      await table.settle();
    };
    const log = before.world.ChatMessage.toReversed();
    const casting = log.findIndex(({ system }) => system.action === "cast");
    for (const card of log.slice(0, casting)) await undo(card);
    expect((await referee.evaluate(magicOn, "Wizard")).lent).toEqual(["shield"]);
    for (const card of log.slice(casting)) await undo(card);
    expect(await referee.evaluate(magicOn, "Wizard")).toEqual({
      lent: [],
      items: ["Potion of Flying", "Potion of Haste", "Shield", "Web"],
    });
    expect(oldShapesIn(table.save().world)).toEqual([]);

    await referee.evaluate(async () => {
      await game.holmes.use(game.actors.getName("Wizard").items.getName("Potion of Flying"));
    });
    await table.settle();
    expect((await referee.evaluate(magicOn, "Wizard")).lent).toEqual(["flight"]);
  },
);

test("an old enchantment ends on time, and an action that was cut short is finished in the new format", async () => {
  const saved = savedWorld(3, "magic");
  const wizard = named(saved.world.Actor, "Wizard");
  const drink = saved.world.ChatMessage.pop();
  const { action, asker, state, record } = drink.system;
  const card = { id: drink._id, action, asker, state, record, audience: { whisper: [], blind: false }, rolls: [] };
  const { holmes } = saved.world.User.find(({ _id }) => _id === asker).flags;
  const writes = record.writes.filter(({ type }) => type === "effect");
  holmes.journal = JSON.stringify({ id: "cutShort00000000", after: holmes.closed, writes, cards: [card] });
  wizard.effects = [];
  const { table } = await open(saved);
  const referee = await table.join("Referee");
  await table.settle();
  expect((await referee.evaluate(magicOn, "Wizard")).lent).toEqual(["haste"]);
  expect(table.save().world.ChatMessage.at(-1)._id).toBe(drink._id);
  expect(oldShapesIn(table.save().world)).toEqual([]);

  await referee.evaluate(async () => void (await game.holmes.passTime({ turns: 20 })));
  await table.settle();
  for (const name of ["Wizard", "Giant Spider"]) expect((await referee.evaluate(magicOn, name)).lent).toEqual([]);
});

test("a run that is cut short resumes, bad documents are listed, and another run takes up what was left", async () => {
  const saved = savedWorld(1);
  const bess = named(saved.world.Actor, "Bess");
  bess.name = "<i>Bess</i>";
  saved.world.Item.push({ ...saved.world.Item[0], _id: "brokenItem000000", type: "unheard-of" });
  const { table, press } = await open(saved, 13);
  const player = await table.join("Player 1");
  // As a module might, this vetoes each change to Bess. The first launch also hangs, part of the way through.
  await player.context().addInitScript((id) => {
    addEventListener("DOMContentLoaded", () => {
      if (!sessionStorage.mended) Hooks.on("preUpdateActor", (actor) => actor.id !== id);
      if (!sessionStorage.resumed) Item.prototype.update = () => new Promise(() => {});
    });
  }, bess._id);
  const referee = await table.join("Referee", { beside: player });
  expect(named(table.save().world.Scene[0].tokens, "Bandit").delta.system.formatVersion).toBe(FORMAT_VERSION);
  expect(stampOf(table.save())).toBeUndefined();
  await referee.evaluate(() => (sessionStorage.resumed = true));
  await table.reload(referee);
  expect(await report(referee).locator("li").allTextContents()).toEqual([
    expect.stringMatching(/Item.brokenItem000000.*could not load/),
    expect.stringMatching(/<i>Bess<\/i>.*refused the change/),
  ]);
  const formats = () => table.save().world.Actor.map(({ system }) => system.formatVersion);
  expect(formats()).toEqual([FORMAT_VERSION, FORMAT_VERSION, FORMAT_VERSION, 1]);

  await referee.evaluate(() => (sessionStorage.mended = true));
  await table.reload(referee);
  expect(await upgradeAgain(referee, press)).toContain("brought up to this release: 1.");
  expect(new Set(formats())).toEqual(new Set([FORMAT_VERSION]));
  const { Actor: actors } = table.save().world;
  expect(await upgradeAgain(referee, press)).toContain("Nothing was changed.");
  expect(table.save().world.Actor).toEqual(actors);
  expect(table.errors.splice(0).filter((error) => !/brokenItem|unheard-of/.test(error))).toEqual([]);
});

/** No released format changes a card's own figures, so a copy of the package is given a step that does. */
async function packageWithSteps(steps) {
  const folder = await copyPackage();
  for (const file of listFiles(folder, "chunks")) {
    writeFile(folder, file, readText(folder, file).replace(/\{format:2,(?=actor\()/, `$&${steps},`));
  }
  return folder;
}

test("cards and settings are upgraded, and a card's undo puts back an item of the present format", async () => {
  const saved = savedWorld(1);
  const [save, attack] = saved.world.ChatMessage;
  const linkboy = named(saved.world.Actor, "Linkboy");
  const [torch] = linkboy.items.splice(linkboy.items.indexOf(named(linkboy.items, "Torch")), 1);
  attack.system.record.writes.push({
    type: "item",
    uuid: `Actor.${linkboy._id}`,
    name: "Torch",
    source: torch,
    add: false,
  });
  const packageDir = await packageWithSteps(`
    card({ system }) { if (system.action === "save") system.record.title = { key: "HOLMES.Upgrade.title" }; },
    settings(values) { values.houseRules.trip = values.houseRules.feint; }`);
  const { table, press } = await open(saved, 14, packageDir);
  const referee = await table.join("Referee");
  await press(report(referee).locator('button[data-action="close"]').last());

  const after = table.save();
  expect(JSON.parse(setting(after, "holmes.houseRules").value)).toMatchObject({ feint: false, trip: false });
  expect(setting(after, "holmes.authorUndo")).toEqual(setting(saved, "holmes.authorUndo"));
  const [, struck] = after.world.ChatMessage;
  expect(powersOf(struck.system.record.writes.at(-1).source)).toEqual(["light"]);
  // The third card needed nothing, and was not written.
  expect(after.world.ChatMessage.map(({ system }) => system.formatVersion)).toEqual([
    FORMAT_VERSION,
    FORMAT_VERSION,
    1,
  ]);
  expect(await textOf(referee.locator(`.chat-log [data-message-id="${save._id}"]`))).toContain("World Upgrade");

  for (const card of [2, 1]) await press(button(cards(referee).nth(card), "Undo"));
  expect(powersOf(named(named(table.save().world.Actor, "Linkboy").items, "Torch"))).toEqual(["light"]);
  expect(await upgradeAgain(referee, press)).toContain("Nothing was changed.");
});

test("a new world is only stamped, and what comes into it from an old export is upgraded", async () => {
  const { table } = await open();
  const referee = await table.join("Referee");
  expect(stampOf(table.save())).toBe(String(FORMAT_VERSION));
  expect(await told(referee)).not.toContainEqual(expect.stringContaining("upgrading"));

  const { Actor: actors, Item: items, Scene: scenes } = savedWorld(1).world;
  await referee.evaluate(
    async ([exported, oil, scene]) => {
      await Actor.createDocuments(exported, { keepId: true });
      await Scene.create(scene);
      const blank = await Item.create({ name: "Blank", type: "gear" });
      await blank.update({ ...oil, _id: blank.id }, { diff: false, recursive: false });
      await Item.create({ name: "Fresh", type: "gear" });
    },
    [actors, items[0], scenes[0]],
  );
  await table.settle();
  const { world } = table.save();
  expect(powersOf(named(named(world.Actor, "Linkboy").items, "Torch"))).toEqual(["light"]);
  expect(named(world.Scene[0].tokens, "Bandit").delta.items.map(powersOf)).toEqual([["caltrops"]]);
  expect(world.Item.map(powersOf)).toEqual([["splash", "fuel"], []]);
  expect(world.Item.map(({ system }) => system.formatVersion)).toEqual([FORMAT_VERSION, FORMAT_VERSION]);
});

test("a world from a newer release is left alone, with a warning", async () => {
  const saved = savedWorld(FORMAT_VERSION);
  setting(saved, "holmes.formatVersion").value = String(FORMAT_VERSION + 1);
  const { table, press } = await open(saved);
  const referee = await table.join("Referee");
  const warning = expect.stringContaining("newer release");
  expect(await told(referee)).toEqual([warning]);
  await press(button(cards(referee).nth(1), "Undo"));
  await press(button(await screen.openTab(referee, "settings"), "Upgrade Again"));
  await referee.evaluate(async () => {
    const actor = game.actors.getName("Linkboy");
    for (const edited of [actor, actor.items.contents[0]]) await edited.update({ name: "Edited" });
  });
  expect(await told(referee)).toEqual([warning, warning, warning, warning]);
  expect(table.writes).toEqual([]);
});
