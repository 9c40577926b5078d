import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import * as sample from "./support/encounter.js";
import {
  button,
  cards,
  giveItem,
  lastCard,
  openEncounter,
  stateOf,
  stateOfAll,
  textOf,
  times,
  told,
} from "./support/encounter.js";
import { monster, packItem } from "./support/ids.js";
import * as screen from "./support/screen.js";

const AMPLE_HIT_POINTS = { delta: { system: { hp: { value: 30, max: 30 }, rolledDexterity: 9 } } };

/** Puts a compendium monster beside Mandykin, above the ogre. */
function summon(referee, id, data = {}) {
  return screen.placeToken(referee, monster(id), { x: 500, y: 600, ...AMPLE_HIT_POINTS, ...data });
}

/** Clicks a button of a token's sheet, and closes the sheet. */
async function onSheet({ press }, page, name, label) {
  const sheet = await screen.openSheet(page, name);
  await press(button(sheet, label).first());
  await press(sheet.locator('[data-action="close"]'));
}

test("a bow is one click to its damage, Shift offers the situation, and undo brings back the arrow", async () => {
  const { table, referee, player, aim, press } = await openEncounter(13);
  await giveItem(referee, "Mandykin", packItem("equipment", "silverArrow"), { quantity: 2 });
  await summon(referee, "werewolf", { x: 1600, y: 700 });
  const before = await stateOfAll(referee);
  await aim(player, "Mandykin", "Werewolf");
  const bow = button(await screen.openSheet(player, "Mandykin"), /^Short Bow/).first();
  await table.dice(referee, [15, 4, 15, 4]);
  await press(bow);
  expect(await textOf(lastCard(player))).toMatch(/15 Dexterity \+1 16 .*no effect on Werewolf.*uses up Arrows ×1/);

  await bow.click({ modifiers: ["Shift"] });
  const dialog = player.locator("dialog.application");
  await dialog.getByLabel("Attacking from").selectOption("rear");
  await dialog.getByLabel("Shoot").selectOption({ label: "Silver Arrow" });
  await dialog.getByLabel(/cover/).check();
  expect(await violations(player, "dialog.application .window-content")).toEqual([]);
  await press(button(dialog, "Attack"));
  expect(await textOf(lastCard(player))).toContain("15 Dexterity +1 Rear +2 Cover −2 16");
  expect((await stateOf(player, "Werewolf")).hp).toBe(26);
  expect((await stateOf(player, "Mandykin")).items["Silver Arrow"]).toBe(1);

  for (const index of [1, 0]) await press(button(cards(referee).nth(index), "Undo"));
  expect(await stateOfAll(player)).toEqual(before);
});

test("a parry earns a riposte, a backstab multiplies, and flight draws a free blow", async () => {
  const { table, referee, player, aim, play, press, fight, nextTurn } = await openEncounter(14);
  await summon(referee, "giantRat");
  await fight(referee, ["Giant Rat", "Mandykin", "Ogre"]);
  await aim(player, "Mandykin", "Giant Rat");
  const hud = await screen.openHud(player, "Mandykin");
  await press(button(hud, "Parry"));
  await table.dice(referee, [13, 20]);
  await play(referee, "Attack", "Giant Rat", "Mandykin");
  expect(await textOf(lastCard(player))).toContain("13 Parried −2 11 Needs 13 against AC 6");
  await press(button(lastCard(player), /^Attack: Sword/));
  expect(await textOf(lastCard(player))).toMatch(/Critical hit.*Giant Rat takes 14 damage/);
  await nextTurn(referee);
  await play(player, "Attack", "Mandykin", "Giant Rat");
  expect(await told(player)).toEqual(["Mandykin has already acted this round. Wait for the next round."]);

  await nextTurn(referee, 3);
  await table.dice(referee, [8, 2]);
  await player.evaluate(() => game.holmes.attack({ backstab: true }).then(({ done }) => done));
  expect(await textOf(lastCard(player))).toMatch(/Backstab \+4.*Backstab ×3 \+6 9/);

  await nextTurn(referee, 3);
  await table.dice(referee, [6, 5, 2]);
  await aim(player, "Mandykin");
  await press(button(await screen.openHud(player, "Mandykin"), "Flee"));
  expect(await textOf(lastCard(player))).toMatch(/Ogre 1d20 6 Foe is fleeing \+2 8.*Hit.*Giant Rat 1d20 2.*Miss/);
  expect((await stateOf(player, "Mandykin")).hp).toBe(13);
});

test("burning oil hurts a troll for two rounds, and only its other wounds regenerate", async () => {
  const encounter = await openEncounter(13);
  const { table, referee, player, aim, play, fight, nextTurn } = encounter;
  await giveItem(referee, "Mandykin", packItem("equipment", "oil"), { quantity: 2 });
  await summon(referee, "troll");
  await fight(referee, ["Mandykin", "Troll"]);
  await table.dice(referee, [19, 3, 9, 9, 2, 3, 3]);
  await play(player, "Attack", "Mandykin", "Troll");
  await nextTurn(referee, 2);
  expect((await stateOf(player, "Troll")).hp).toBe(29);

  await aim(player, "Mandykin", "Troll");
  await onSheet(encounter, player, "Mandykin", /^Oil/);
  expect(await stateOf(player, "Troll")).toMatchObject({ hp: 29, statuses: ["oiled"] });
  await nextTurn(referee, 2);
  await onSheet(encounter, player, "Mandykin", /^Set alight/);
  expect(await stateOf(player, "Troll")).toMatchObject({ hp: 28, statuses: ["burning"] });
  await nextTurn(referee, 4);
  expect(await stateOf(player, "Troll")).toMatchObject({ hp: 22, statuses: [] });
});

test("a wight drains, a ghoul paralyses and a dragon breathes on many, each with one undo", async () => {
  const encounter = await openEncounter(14);
  const { table, referee, player, aim, play, press } = encounter;
  await summon(referee, "wight");
  await summon(referee, "ghoul", { x: 400 });
  await summon(referee, "redDragon", { x: 1100, y: 600, width: 1, height: 1 });
  const before = await stateOfAll(referee);
  const standing = () =>
    player.evaluate(() => {
      const { level, xp, hp } = game.actors.getName("Mandykin").system;
      return [level, xp, hp.max];
    });
  const whole = await standing();

  await table.dice(referee, [19]);
  await play(referee, "Attack", "Wight", "Mandykin");
  expect(await standing()).toEqual([6, 20_000, 15]);
  await table.dice(referee, [19, 2, 1, 1, 2]);
  await play(referee, "Attack", "Ghoul", "Mandykin");
  expect(await textOf(lastCard(player))).toContain("Mandykin is paralysed for 2 turns.");

  await aim(referee, "Red Dragon", ["Beowulf", "Jinx"]);
  await table.dice(referee, [20, 2]);
  await onSheet(encounter, referee, "Red Dragon", /breath.*left/i);
  const { Beowulf, Jinx } = await stateOfAll(player);
  expect([Beowulf.hp, Jinx.hp, Jinx.statuses]).toEqual([36, 0, ["dead"]]);

  for (const index of [2, 1, 0]) await press(button(cards(referee).nth(index), "Undo"));
  expect([await stateOfAll(player), await standing()]).toEqual([before, whole]);
});

test("surprise, reaction, and a morale check that is offered to the referee alone", async () => {
  const { table, referee, player, play, press, fight } = await openEncounter(13);
  await summon(referee, "orc", { delta: { system: { hp: { value: 1, max: 1 }, rolledDexterity: 9 } } });
  await table.dice(referee, [5, 1, 3, 3]);
  await play(referee, "Surprise", "Mandykin", ["Ogre", "Orc"]);
  expect((await stateOf(player, "Orc")).statuses).toEqual(["surprised"]);
  await play(referee, "Reaction", "Ogre");
  expect(await textOf(lastCard(player))).toContain("Ogre is unsure.");
  await table.dice(referee, [3, 3, 4, 4]);
  await play(referee, "Reaction", "Mandykin", "Orc");
  await play(referee, "Reaction", "Ogre", "Mandykin");
  expect([await textOf(cards(player).nth(-2)), await textOf(lastCard(player))]).toEqual([
    expect.stringContaining("Orc is unsure."),
    expect.stringContaining("Ogre is unsure."),
  ]);

  await fight(referee, ["Mandykin", "Ogre", "Orc"]);
  await table.dice(referee, [19, 3, 6, 6]);
  await play(player, "Attack", "Mandykin", "Orc");
  expect(await textOf(lastCard(player))).not.toContain("morale");
  await press(button(lastCard(referee), "Check morale"));
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["fleeing", "surprised"]);
});

test("a referee's own spell works as ours do, and enchantments alter rolls until they end", async () => {
  const encounter = await openEncounter(14);
  const { table, referee, player, aim, play } = encounter;
  await referee.evaluate(async () => {
    const powers = [
      {
        type: "boon",
        duration: "1",
        unit: "turns",
        traits: [
          { type: "bonus", to: "attack", value: 3 },
          { type: "shield", armorClass: 1, againstMissiles: 0 },
        ],
      },
    ];
    const spell = { name: "Gusto", type: "spell", system: { memorised: 1, powers } };
    await game.actors.getName("Phenster").createEmbeddedDocuments("Item", [spell]);
  });
  await aim(player, "Phenster");
  await onSheet(encounter, player, "Phenster", /^Gusto/);
  expect(await textOf(lastCard(player))).toContain("Phenster is under Gusto for 1 turn.");
  await table.dice(referee, times(2, 2));
  await play(player, "Attack", "Phenster", "Balrog");
  expect(await textOf(lastCard(player))).toContain("2 Gusto +3 5");
  await play(referee, "Attack", "Balrog", "Phenster");
  expect(await textOf(lastCard(player))).toContain("against AC 1");
  await play(referee, "Pass a Turn", []);
  expect((await stateOf(player, "Phenster")).statuses).toEqual([]);
});

test("a two-handed weapon is placed last in the tracker", async () => {
  const { table, referee, press } = await openEncounter(13);
  await giveItem(referee, "Friar", packItem("equipment", "halberd"), { carried: "held" });
  await sample.updateActor(referee, "Friar", { "system.abilities.dexterity": 18 });
  await referee.evaluate(async () => {
    await game.actors.getName("Friar").items.getName("Mace").delete();
    const combat = await Combat.implementation.create({ active: true });
    const tokens = ["Friar", "Jinx"].map((name) => canvas.scene.tokens.getName(name));
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
  await table.dice(referee, [6, 1]);
  await press((await screen.openTab(referee, "combat")).locator('[data-action="startCombat"]'));
  expect(await textOf(referee.locator("#combat li.combatant").last())).toMatch(/Friar.*Dex 18 · d6 \d · last/);
});
