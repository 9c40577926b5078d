import { describe, expect, test } from "vitest";
import { cards, openEncounter, stateOf, textOf, told, updateActor } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const order = (page) =>
  page.locator("#combat li.combatant .token-name").evaluateAll((rows) => rows.map((row) => row.textContent.trim()));
const counts = (page) => page.evaluate(() => Object.fromEntries(game.combat.turns.map((c) => [c.name, c.initiative])));

// The generations differ in how a new token's delta is set.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("each placed monster rolls its hit points once, and characters are linked", async () => {
    const { table, referee } = await openEncounter(generation);
    const figures = (uuid) =>
      referee.evaluate(async (wanted) => {
        const { actor, actorLink } = await fromUuid(wanted);
        return [actor.system.hp.value, actor.system.hp.max, actor.system.rolledDexterity, actorLink];
      }, uuid);
    await table.dice(referee, [1, 2, 3, 4, 6, 6, 6, 8, 8, 8, 8, 1, 1, 1]);
    const first = await screen.placeToken(referee, "Ogre", { x: 200, y: 700 });
    const second = await screen.placeToken(referee, "Ogre", { x: 300, y: 700 });
    await table.reload(referee);
    expect([await figures(first), await figures(second)]).toEqual([
      [11, 11, 18, false],
      [33, 33, 3, false],
    ]);
    expect(await referee.evaluate(() => game.actors.getName("Ogre").system.hp.max)).toBe(19);

    const copy = await referee.evaluate(async (uuid) => {
      const [pasted] = await canvas.scene.createEmbeddedDocuments("Token", [(await fromUuid(uuid)).toObject()]);
      await game.actors.getName("Ogre").update({ "system.fixedHitPoints": true });
      return pasted.uuid;
    }, first);
    expect(await figures(copy)).toEqual([11, 11, 18, false]);
    expect((await figures(await screen.placeToken(referee, "Ogre"))).slice(0, 2)).toEqual([19, 19]);

    const links = await referee.evaluate(async () => {
      const made = await Actor.createDocuments(["character", "monster"].map((type) => ({ name: type, type })));
      return made.map(({ prototypeToken }) => prototypeToken.actorLink);
    });
    expect(links).toEqual([true, false]);
  });
});

test("Dexterity orders the tracker, the tie-break is stored and shown, and a reroll touches one", async () => {
  const { table, referee, player, press, nextTurn } = await openEncounter(13);
  await referee.evaluate(async () => {
    const combat = await Combat.implementation.create({ active: true });
    const tokens = ["Mandykin", "Phenster", "Ogre"].map((name) => canvas.scene.tokens.getName(name));
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
  const row = (page, name) => page.locator("#combat li.combatant", { hasText: name });
  for (const page of [referee, player]) await screen.openTab(page, "combat");
  await table.dice(referee, [2, 5, 3, 3, 3, 6]);
  await press(row(player, "Mandykin").locator('[data-action="rollInitiative"]'));
  await press(row(player, "Phenster").locator('[data-action="rollInitiative"]'));
  await press(referee.locator('#combat [data-action="startCombat"]'));

  const shown = [/Phenster.*Dex 16 · d6 5/s, /Mandykin.*Dex 17 · d6 2/s, /Ogre.*Dex 9 · d6 6/s];
  await table.reload(player);
  await screen.openTab(player, "combat");
  for (const page of [referee, player])
    expect(await order(page)).toEqual(shown.map((line) => expect.stringMatching(line)));
  expect(await textOf(cards(referee).last())).toContain("9 Ogre Dex 9 · d6 6");

  await nextTurn(referee);
  const before = await counts(player);
  await player.evaluate(async () => void (await game.combat.rollInitiative(game.combat.turns[0].id)));
  expect(await told(player)).toEqual([
    "Initiative is rolled once for the whole fight. Ask the referee if it must be rolled again.",
  ]);
  await table.dice(referee, [1]);
  await referee.evaluate(async () => void (await game.combat.rollInitiative(game.combat.turns[0].id)));
  expect(await counts(player)).toEqual({ ...before, Phenster: 16 });
  expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Mandykin");

  // The combatant's form posts the count with whatever else was edited.
  const edit = (changes) => referee.evaluate(async (data) => void (await game.combat.turns[2].update(data)), changes);
  await edit({ name: "Brute", initiative: before.Ogre });
  expect((await order(player))[2]).toMatch(/Brute.*Dex 9 · d6 6/s);
  await edit({ name: "Ogre", initiative: 20 });
  expect((await order(player))[0]).toBe("Ogre");
});

test("hit points typed down to 0 are death too", async () => {
  const { referee, player } = await openEncounter(14);
  await updateActor(referee, "Ogre", { "system.hp.value": 0 });
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["dead"]);
  expect(await textOf(cards(player))).toContain("Ogre is dead.");
});

test("what follows from a feint's roll goes on that card, and not on the action before it", async () => {
  const { table, referee, player, play, fight } = await openEncounter(13);
  await fight(referee, ["Mandykin", "Beowulf", "Ogre"]);
  await play(player, "Feint", "Mandykin", "Ogre");
  // The tracker moves on two rounds while each card is being written.
  await referee.evaluate(async () => {
    Hooks.on("createChatMessage", () => void game.combat.update({ round: game.combat.round + 2 }));
    await game.holmes.applyDamage({ targets: canvas.scene.tokens.getName("Jinx"), dice: "1" });
  });
  await table.settle();
  const steps = await player.evaluate(() =>
    game.messages.contents.map(({ system }) =>
      system.record.writes.flatMap(({ step, add }) => (step ? `${add ? "+" : "-"}${step.kind}` : [])),
    ),
  );
  expect(steps.slice(-3)).toEqual([[], ["-feint", "+feintReply", "+feintStrike", "-feintReply"], ["-feintStrike"]]);
});

test("the end of a fight ends its close quarters and its waiting steps", async () => {
  const { referee, player, play, fight, nextTurn } = await openEncounter(13);
  await fight(referee, ["Mandykin", "Beowulf", "Ogre"]);
  await play(player, "Feint", "Mandykin", "Ogre");
  await nextTurn(referee);
  await play(player, "Shove", "Beowulf", "Balrog");
  await referee.evaluate(async () => void (await game.combat.delete()));
  expect((await stateOf(player, "Mandykin")).steps).toEqual([]);
  for (const name of ["Beowulf", "Balrog"]) expect((await stateOf(player, name)).statuses).toEqual([]);
});
