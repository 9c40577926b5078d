import { expect, test } from "vitest";
import { violationsInBothThemes } from "./support/accessibility.js";
import { button, cards, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { type } from "./support/typing.js";

const PAGE = `3 Tomb Dogs (DX 13, AC 6, HD 2, hp 9, 7, 12, #AT 1, D 2-7)
Pit Ape: AC 6 [13], HD 4+1* (19hp), Att 2 x claw (1d4), 1 x bite (1d8+1), THAC0 15 [+4], MV 120' (40'), ML 8

Glass Moth
Move: 30 feet/turn, 180 flying
Hit Dice: 5-7
Armor Class: 4
Habitat: <img class="planted" src="x"> caves
Alignment: chaotic evil

It drinks <b class="planted">lamplight</b> for [[/r 1d6]] turns.

Bog Imps (5): AC 7; MV 9"; HD 1-1; hp 4 each; #AT 1; D 1-4`;

async function paste({ press }, page, text) {
  await press(button(await screen.openTab(page, "actors"), "Import actors or a dungeon"));
  const window = page.locator(".holmes-import");
  await window.getByLabel("Paste stat blocks").fill(text);
  return window;
}

const actorCount = (page) => page.evaluate(() => game.actors.size);

function place(page, name, x) {
  return page.evaluate(
    async ([wanted, left]) => {
      const source = await game.actors.getName(wanted).getTokenDocument({ name: wanted, x: left, y: 100 });
      const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [source.toObject()]);
      return [actor.system.hp.max, actor.statistics.dexterity];
    },
    [name, x],
  );
}

test("a pasted page is previewed, corrected and created", async () => {
  const encounter = await openEncounter(13);
  const { table, referee, player, press } = encounter;
  expect(await button(await screen.openTab(player, "actors"), "Import actors or a dungeon").count()).toBe(0);
  const before = await actorCount(referee);
  const window = await paste(encounter, referee, PAGE);
  const candidate = (name) => window.locator(".holmes-candidate", { hasText: name });
  const moth = candidate("Glass Moth");
  expect(await textOf(candidate("Tomb Dogs").locator(".holmes-warnings"))).toBe("The text gives no move.");
  expect(await textOf(moth.locator(".holmes-warnings"))).toMatch(/5-7” is a range.*“Habitat: <img class/);
  expect(await violationsInBothThemes(referee, ".holmes-import .window-content")).toEqual([]);

  await press(button(window, "Import actors"));
  expect(await told(referee)).toEqual(["Glass Moth: Hit dice cannot be empty. Fill it in. Nothing was created."]);
  expect(await actorCount(referee)).toBe(before);

  await moth.getByLabel("Hit dice").fill("6");
  await press(button(moth, "+ Attack"));
  await moth.getByLabel("Damage").fill("2D4");
  await candidate("Bog Imps").getByRole("checkbox").uncheck();
  await press(button(window, "Import actors"));
  await window.waitFor({ state: "detached" });
  const made = await referee.evaluate((from) => game.actors.contents.slice(from).map((one) => one.toObject()), before);
  expect(made.map(({ name, system }) => [name, system.hitDice, system.hp.max, system.fixedHitPoints])).toEqual([
    ["Tomb Dogs", "2", 9, false],
    ["Pit Ape", "4+1", 19, true],
    ["Glass Moth", "6", 27, false],
  ]);
  expect(made[1]).toMatchObject({
    prototypeToken: { actorLink: false, texture: { src: "systems/holmes/icons/foes/gorilla.svg" } },
    system: { armorClass: 6, move: 120, morale: 8, specialAbilities: 1, notes: expect.stringContaining("THAC0 15") },
    items: [
      { name: "Claw", system: { attacks: 2, damage: "1d4", natural: true, carried: "held" } },
      { name: "Bite", system: { attacks: 1, damage: "1d8+1" } },
    ],
  });
  expect(made[2]).toMatchObject({
    system: { move: 30, fly: 180, alignment: "chaotic-evil" },
    items: [{ name: "Attack", system: { attacks: 1, damage: "2d4" } }],
  });
  expect(await cards(player).count()).toBe(0);

  expect(made[0].system).toMatchObject({
    numberAppearing: "3",
    groupHitPoints: "9, 7, 12",
    abilities: { dexterity: 13 },
  });
  expect((await place(referee, "Pit Ape", 100))[0]).toBe(19);
  await table.dice(referee, [1, 2, 3, 4, 5, 6, 3, 3, 4]);
  expect(await place(referee, "Glass Moth", 300)).toEqual([21, 10]);
  const sheet = await screen.openSheet(referee, "Glass Moth");
  expect(await textOf(sheet.locator(".holmes-page.active"))).toContain('It drinks <b class="planted">lamplight</b>');
  expect(await referee.locator(".planted, .holmes-monster .inline-roll").count()).toBe(0);
});

test("a paste that cannot be used says why, and a write that fails leaves no monster behind", async () => {
  const encounter = await openEncounter(14);
  const { referee, press } = encounter;
  const window = await paste(encounter, referee, "Only some words.");
  expect(await textOf(window.getByRole("alert"))).toMatch(/^No stat block or character was found/);

  const before = await actorCount(referee);
  await referee.evaluate(() => void Hooks.on("preCreateActor", ({ name }) => name !== "Pit Ape"));
  await window.getByLabel("Paste stat blocks").fill(PAGE.split("\n\n")[0]);
  await press(button(window, "Import actors"));
  // A slow machine shows the progress bar first.
  expect((await told(referee)).filter((text) => text !== "Importing…")).toEqual([
    "Pit Ape could not be changed: Foundry or a module refused. Nothing else was changed. Try again, and check your modules if it happens again.",
  ]);
  expect(await actorCount(referee)).toBe(before);
  expect(await window.getByLabel("Hit points").first().inputValue()).toBe("9, 7, 12");
});

const KNOWN = `Skeletons (3): AC 7; HD 1; hp 5, 2, 8; #AT 1; D 1-6
Orc guards (2): AC 4; HD 2; Att 1 x spear (1d8) or 1 x bow (1d6)
Ghoul: AC 3, HD 4, hp 20, Att 2 x claw (1d4) or 1 x bite (1d10)
Reeve (AC 4; MU2; hp 5; #AT 1; D 1-4; S 9, I 15, W 10, D 12, C 9, Ch 11)
Vampire bat: AC 6, HD 2`;

test("imported monsters have the bestiary's kind and powers, their own figures, and one choice of attacks", async () => {
  const { table, referee } = await openEncounter(14);
  const before = await actorCount(referee);
  await referee.evaluate((text) => game.holmes.importActors({ text }), KNOWN);
  await table.settle();
  const made = await referee.evaluate((from) => game.actors.contents.slice(from).map((one) => one.toObject()), before);
  const paralysis = [expect.objectContaining({ status: "paralysed" })];
  expect(made).toMatchObject([
    { name: "Skeletons", system: { undead: "skeleton", armorClass: 7, hitDice: "1", numberAppearing: "3" } },
    {
      img: "systems/holmes/icons/orc-head.svg",
      system: { manType: true, kinds: { orc: true }, armorClass: 4, hitDice: "2", move: 90 },
      items: [
        { name: "Spear", system: { damage: "1d8", natural: false, carried: "held" } },
        { name: "Bow", system: { melee: false, alternative: true, carried: "stowed" } },
        { name: "Hates Daylight" },
      ],
    },
    {
      items: [
        { name: "Claw", system: { attacks: 2, damage: "1d4", powers: paralysis } },
        { name: "Bite", system: { attacks: 1, alternative: true, powers: paralysis } },
      ],
    },
    { type: "monster", system: { manType: true, hitDice: "2d4", overrides: { attackBase: 19 } } },
    { system: { undead: "" }, items: [] },
  ]);
  expect(await textOf(lastCard(referee))).toMatch(/Orc guards.*the bestiary's Orc\./);

  const placed = await referee.evaluate(
    async (ids) => {
      const place = async (id, at) => {
        await game.holmes.placeEncounter({ monster: `Actor.${id}`, at });
        return canvas.scene.tokens.filter(({ actorId }) => actorId === id);
      };
      const skeletons = await place(ids[0], { x: 300, y: 300 });
      const [ghoul] = await place(ids[2], { x: 300, y: 500 });
      const [victim] = canvas.scene.tokens.filter(({ actor }) => actor.type === "character");
      return { hitPoints: skeletons.map(({ actor }) => actor.system.hp.max), ghoul: ghoul.uuid, victim: victim.uuid };
    },
    made.map(({ _id }) => _id),
  );
  expect(placed.hitPoints).toEqual([5, 2, 8]);

  await referee.evaluate(async ({ ghoul, victim }) => {
    const { x, y } = await fromUuid(victim);
    await (await fromUuid(ghoul)).update({ x: x + canvas.scene.grid.size, y, hidden: false });
  }, placed);
  await table.dice(referee, [1, 1, 1]);
  await referee.evaluate(
    ({ ghoul, victim }) => game.holmes.groupAttack({ actors: [ghoul], targets: [victim] }),
    placed,
  );
  await table.settle();
  expect((await textOf(lastCard(referee))).match(/Claw|Bite/g)).toEqual(["Claw", "Claw"]);
});

test("the sheet runs a monster from its first page, in both themes", async () => {
  const { table, referee, aim, press } = await openEncounter(14);
  await aim(referee, "Ogre", "Mandykin");
  const sheet = await screen.openSheet(referee, "Ogre");
  const lines = await sheet
    .locator(".holmes-stat-block .holmes-field")
    .evaluateAll((fields) =>
      fields.map(({ firstChild: { textContent, control } }) => [textContent, control.value || control.placeholder]),
    );
  expect(Object.fromEntries(lines)).toMatchObject({
    "Move (feet)": "90",
    "Hit dice": "4+1",
    "Armor class": "5",
    "Treasure type": "C + 1000 gp",
    Morale: "10",
    "No. appearing": "1d6",
    Experience: "125",
  });
  const page = sheet.locator(".holmes-page.active");
  expect(await textOf(page)).toMatch(/Club 1d10 \d+% to hit.*Trip/);
  expect(await page.locator(".holmes-monster-notes").isVisible()).toBe(true);

  const { hp } = await stateOf(referee, "Mandykin");
  await table.dice(referee, [19, 3]);
  await press(button(page, /^Club/));
  expect((await stateOf(referee, "Mandykin")).hp).toBe(hp - 3);
  await press(button(sheet, /^Dragon breath/));
  expect(await textOf(lastCard(referee))).toContain("Save: Dragon breath");
  const found = await violationsInBothThemes(referee, ".holmes-monster .window-content");

  await press(button(sheet.locator("nav"), "Details"));
  await sheet.getByLabel("Giant", { exact: true }).check();
  await type(sheet.getByLabel("Special abilities"), "1");
  expect(await sheet.getByLabel("Experience").getAttribute("placeholder")).toBe("200");
  found.push(...(await violationsInBothThemes(referee, ".holmes-monster .window-content")));
  await press(button(page, "+ Attack"));
  const ogre = await referee.evaluate(() => {
    const { statistics, items } = canvas.scene.tokens.getName("Ogre").actor;
    return [statistics.kinds, items.getName("Attack").system.natural];
  });
  expect(ogre).toEqual([["giant"], true]);
  expect(found).toEqual([]);
});
