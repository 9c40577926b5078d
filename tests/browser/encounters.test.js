import { expect, test } from "vitest";
import { button, cards, giveItem, lastCard, openEncounter, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { differences, readWorld } from "./support/small-world.js";
import { GENERATIONS } from "./support/table.js";

const monsterUuid = (id) => `Compendium.holmes.monsters.Actor.${id.padEnd(16, "0")}`;
const GNOLL = monsterUuid("gnoll");
const WAND = "Compendium.holmes.magic-items.Item.wandCold00000000";

const call = (page, action, options) => page.evaluate(([id, given]) => game.holmes[id](given), [action, options]);
const cardNamed = (page, title) => cards(page).filter({ hasText: title }).last();

/** Returns the tokens that have been placed as encounters. */
const placed = (page) =>
  page.evaluate(() =>
    canvas.scene.tokens
      .filter(({ flags }) => flags.holmes?.encounter)
      .map(({ uuid, name, x, y, hidden, actor }) => ({ uuid, name, x, y, hidden, hp: actor.system.hp.max })),
  );

/** Clicks the map a square to the right of a token. */
async function clickBeside(page, name) {
  await page.locator(".holmes-aim-bar").waitFor();
  const { x, y, width, height } = await screen.token(page, name).boundingBox();
  await page.mouse.click(x + width * 1.5, y + height / 2);
}

test.each(GENERATIONS)(
  "on %i, wanderers are placed, met, fought and searched, and all is undone",
  async (generation) => {
    const { table, referee, player, press } = await openEncounter(generation);
    await referee.evaluate(async (documentUuid) => {
      const results = [{ range: [1, 1], type: "document", name: "Gnoll", description: "[[/r 1d4]]", documentUuid }];
      const { uuid } = await RollTable.create({ name: "Halls", formula: "1d1", results });
      await game.actors.find(({ type }) => type === "party").update({ "system.expedition.table": uuid });
    }, GNOLL);
    // Three gnolls come, who surprise the party and are hostile.
    await table.dice(referee, [6, 1, 3, 1, 5, 2, 2, 2]);
    await call(referee, "wanderingCheck");
    await table.settle();
    const before = await readWorld(referee);

    await table.dice(referee, [1, 2, 3, 4, 5, 6]);
    await button(lastCard(referee), "Place: Gnoll").click();
    await clickBeside(referee, "Mandykin");
    await table.settle();
    const gnolls = await placed(referee);
    expect(gnolls.map(({ hidden, hp }) => [hidden, hp])).toEqual([3, 7, 11].map((hp) => [true, hp]));
    expect(new Set(gnolls.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
    const placing = cardNamed(referee, "hit points 3, 7, 11");

    await press(button(placing, "Surprise"));
    const surprised = () =>
      referee.evaluate(() =>
        canvas.scene.tokens.filter(({ actor }) => actor.statuses.has("surprised")).map(({ name }) => name),
      );
    expect(await surprised()).toContain("Mandykin");
    expect((await surprised()).filter((name) => name.startsWith("Gnoll"))).toEqual([]);
    await press(button(placing, "Reaction"));
    expect(await textOf(lastCard(referee))).toMatch(/Gnoll.* is hostile/);
    expect(await player.evaluate(() => game.messages.filter(({ visible, card }) => visible && card).length)).toBe(0);

    await press(button(placing, "Start the fight"));
    const fight = await player.evaluate(() => ({
      round: game.combat.round,
      gnollCounts: new Set(
        game.combat.turns.filter(({ name }) => /^Gnoll/.test(name)).map(({ initiative }) => initiative),
      ).size,
      rolled: game.combat.turns.every(({ initiative }) => initiative !== null),
      names: game.combat.turns.map(({ name }) => name.replace(/ \d+$/, "")),
    }));
    expect(fight).toMatchObject({
      round: 1,
      gnollCounts: 1,
      rolled: true,
      names: expect.arrayContaining(["Mandykin", "Gnoll"]),
    });
    expect(fight.names).not.toContain("Ogre");
    expect((await placed(player)).map(({ hidden }) => hidden)).toEqual([false, false, false]);
    await press(button(placing, "Start the fight"));
    expect(await told(referee)).toEqual([expect.stringContaining("in the fight already")]);

    const slay = (active) =>
      referee.evaluate(
        async ([uuids, on]) => {
          for (const uuid of uuids) await fromUuidSync(uuid).actor.toggleStatusEffect("dead", { active: on });
        },
        [gnolls.map(({ uuid }) => uuid), active],
      );
    await slay(true);
    await table.settle();
    await table.dice(referee, [1, 2, 3, 4, 5, 6]);
    await press(button(cardNamed(referee, "The fight begins"), "Search the bodies"));
    const spoils = await player.evaluate(() => {
      const { system, items, visible } = canvas.scene.tokens.getName("Spoils").actor;
      return { visible, ep: system.purse.ep, items: items.map(({ name, system: { quantity } }) => [name, quantity]) };
    });
    expect(spoils).toMatchObject({ visible: true, ep: 21, items: [["Morning Star", 3]] });
    expect(await textOf(lastCard(player))).toContain("Morning Star ×3");
    await press(button(cardNamed(referee, "The fight begins"), "Search the bodies"));
    expect(await told(referee)).toEqual([expect.stringContaining("searched already")]);

    await press(button(cardNamed(referee, "Searched:"), "Undo"));
    expect(await referee.evaluate((uuid) => fromUuidSync(uuid).actor.items.size, gnolls[0].uuid)).toBe(1);
    await press(button(placing, "Undo"));
    await press(placing.locator("[data-later]"));
    expect(await told(referee)).toEqual(expect.not.arrayContaining([expect.stringContaining("since")]));
    expect(differences(before, await readWorld(referee))).toEqual([]);
  },
);

test("a monster is placed from its sheet and from a script, and bad input places nothing", async () => {
  const { table, referee, player, press } = await openEncounter(14);
  const before = await readWorld(referee);
  const hero = await referee.evaluate(() => game.actors.getName("Mandykin").uuid);
  for (const [options, message] of [
    [{}, "No monster was given"],
    [{ monster: "Actor.nonesuch" }, "There is no monster “Actor.nonesuch”"],
    [{ monster: hero }, "Mandykin is not a monster"],
    ...[501, 0, -2, 1.5].map((count) => [{ monster: GNOLL, count }, `A count of ${count} cannot`]),
    [{ monster: GNOLL, count: 500 }, "no room there for 500 × Gnoll"],
    [{ monster: GNOLL, at: { x: -500, y: 0 } }, "off the map"],
    [{ monster: GNOLL, scene: "Scene.nonesuch" }, "There is no scene"],
  ]) {
    expect((await call(referee, "placeEncounter", options)).done).toBe(false);
    expect(await told(referee)).toEqual([expect.stringContaining(message)]);
  }
  expect((await call(player, "placeEncounter", { monster: GNOLL })).done).toBe(false);
  expect(differences(before, await readWorld(referee))).toEqual([]);

  await table.dice(referee, [2]);
  await call(referee, "placeEncounter", { monster: GNOLL });
  await referee.evaluate(async (uuid) => void (await (await fromUuid(uuid)).sheet.render(true)), GNOLL);
  await button(referee.locator(".holmes-monster"), "Place on the map").click();
  await referee.getByLabel("How many").fill("1");
  await button(referee, "Choose the place").click();
  await clickBeside(referee, "Mandykin");
  await table.settle();
  expect(await placed(referee)).toHaveLength(3);
  expect(await referee.evaluate(() => game.actors.filter(({ name }) => name === "Gnoll").length)).toBe(1);

  // The second group joins the fight that the first began, which keeps its turn.
  const [first, , last] = await placed(referee);
  const clockAndEffort = () =>
    referee.evaluate(() => [game.time.worldTime, game.actors.getName("Mandykin").toObject().system.exertion]);
  const atPeace = await clockAndEffort();
  await call(referee, "startFight", { actors: first.uuid });
  const turn = () => referee.evaluate(() => [game.combats.size, game.combat.combatant.id]);
  const had = await turn();
  await press(button(cardNamed(referee, "1 × Gnoll placed"), "Start the fight"));
  expect(await turn()).toEqual(had);
  expect(await referee.evaluate((uuid) => game.combat.turns.some(({ token }) => token.uuid === uuid), last.uuid)).toBe(
    true,
  );
  for (let round = 1; round < 3; round++) await referee.evaluate(async () => void (await game.combat.nextRound()));
  expect(await clockAndEffort()).toMatchObject([atPeace[0] + 20, { turns: 5 }]);
  const begun = cardNamed(referee, "The fight begins");
  await press(button(begun, "Undo"));
  await press(begun.locator("[data-later]"));
  expect(await referee.evaluate(() => game.combats.size)).toBe(0);
  expect(await clockAndEffort()).toEqual(atPeace);

  await screen.createScene(referee, { grid: { type: 2, size: 100, distance: 5, units: "ft" } });
  await table.settle();
  await call(referee, "placeEncounter", { monster: monsterUuid("hillGiant"), count: 3 });
  const offSnap = await referee.evaluate(() =>
    canvas.scene.tokens.map((token) => {
      const { x, y } = token.getSnappedPosition();
      return [token.width, Math.round(Math.hypot(x - token.x, y - token.y))];
    }),
  );
  expect(offSnap).toEqual(Array(3).fill([2, 0]));
});

test("a body's own coins and bag are gathered from its HUD, and its wand stays a secret", async () => {
  const { table, referee, player, press } = await openEncounter(14);
  await referee.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Ogre");
    await actor.update({ "system.purse.sp": 7 });
    const sack = { _id: "sack000000000000", name: "Sack", type: "container", system: { purse: { gp: 5 } } };
    await actor.createEmbeddedDocuments("Item", [sack], { keepId: true });
  });
  await giveItem(referee, "Ogre", WAND, { identified: false, charges: 9 });
  await giveItem(referee, "Ogre", WAND, { identified: false, container: "sack000000000000" });
  expect((await call(referee, "searchBodies")).done).toBe(false);
  expect(await told(referee)).toEqual([expect.stringContaining("No dead foe")]);
  await referee.evaluate(async () => void (await canvas.scene.tokens.getName("Ogre").actor.toggleStatusEffect("dead")));
  await table.settle();
  expect((await call(player, "searchBodies", { actors: [] })).done).toBe(false);

  const before = await readWorld(referee);
  await press(button(await screen.openHud(referee, "Ogre"), "Search the bodies"));
  const seen = await player.evaluate(() => {
    const { system, items } = game.actors.getName("Spoils");
    const sack = items.getName("Sack");
    const inside = items.filter((item) => item.system.container === sack.id).length;
    return { purse: system.purse, sack: sack.system.purse.gp, inside, names: items.map(({ name }) => name) };
  });
  expect(seen).toMatchObject({ purse: { sp: 7, gp: 0 }, sack: 5, inside: 1 });
  expect(seen.names).toHaveLength(4);
  expect(seen.names + (await textOf(lastCard(player)))).not.toContain("Cold");
  await press(button(lastCard(referee), "Undo"));
  expect(differences(before, await readWorld(referee))).toEqual([]);
});
