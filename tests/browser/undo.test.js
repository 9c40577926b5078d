import { expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import { button, cards, lastCard, openEncounter, stateOf, stateOfAll, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

test("undo gives back what was lost, not an old total, and brings back what a death ended", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  await table.dice(referee, [...sample.TRIP_WINS, 19, 3, 19, 6]);
  await play(player, "Trip", "Mandykin", "Ogre");
  await play(player, "Attack", "Mandykin", "Ogre");
  await sample.updateActor(referee, "Ogre", { "system.hp.value": 2 });
  await play(player, "Attack", "Mandykin", "Ogre");
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 0, statuses: ["dead", "prone"] });

  await press(button(lastCard(referee), "Undo"));
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 2, statuses: ["close-quarters", "prone"] });
  expect((await stateOf(player, "Mandykin")).statuses).toEqual(["close-quarters"]);
  await press(button(cards(referee).nth(1), "Undo"));
  expect((await stateOf(player, "Ogre")).hp).toBe(6);
});

test("undo is refused, with the reason, when it could not be whole", async () => {
  const { table, referee, player, play, press } = await openEncounter(13);
  await table.dice(referee, [...sample.SALT_BLINDS, ...sample.TRIP_WINS]);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  await play(player, "Shove", "Mandykin", "Ogre");
  await sample.updateToken(referee, "Ogre", { y: 600 });
  await referee.evaluate(async () => void (await game.actors.getName("Mandykin").items.getName("Salt").delete()));
  const before = await stateOfAll(referee);
  await press(button(cards(referee).last(), "Undo"));
  await press(button(cards(referee).first(), "Undo"));
  await referee.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  await press(button(cards(referee).first(), "Undo"));
  expect(await told(referee)).toEqual([
    "Ogre has moved since. Nothing was changed. Undo the later change first, or put things right by hand.",
    expect.stringMatching(/^“Shove.*” by Mandykin came later.* but cannot be. Ogre has moved since/),
    "Salt has been deleted. Nothing was changed. Make any change that is still needed by hand.",
  ]);
  expect(await stateOfAll(referee)).toEqual(before);
});

test("undo of a healing is refused when it would kill", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  await sample.updateActor(referee, "Jinx", { "system.hp.value": 10 });
  await aim(player, "Friar", "Jinx");
  await table.dice(referee, [4]);
  await press(button(await screen.openSheet(player, "Friar"), /^Cure Light Wounds/));
  await sample.updateActor(referee, "Jinx", { "system.hp.value": 5 });
  await press(button(lastCard(referee), "Undo"));
  expect(await told(referee)).toEqual([
    "Jinx no longer has enough to give back. Nothing was changed. Undo what spent it first.",
  ]);
});

test("undo is the referee's, until a setting gives players their own", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  const other = await table.join("Player 2");
  const undoLast = (page) => page.evaluate(async () => (await game.holmes.undo(game.messages.contents.at(-1))).refusal);
  await table.dice(referee, sample.SALT_BLINDS);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  expect(await undoLast(player)).toBe("Only the referee may do that. Ask them to do it.");

  await sample.setSetting(referee, "authorUndo", true);
  await table.reload(player);
  expect(await undoLast(other)).toBe("Only the referee may do that. Ask them to do it.");
  await press(button(lastCard(player), "Undo"));
  expect(await textOf(lastCard(other))).toContain("Undone");
  expect((await stateOf(player, "Ogre")).statuses).toEqual([]);
});

test("undo of a card that a player wrote reaches nothing that the player does not own", async () => {
  const { table, referee, player, press } = await openEncounter(13);
  await player.evaluate(async () => {
    const { uuid } = canvas.scene.tokens.getName("Ogre").actor;
    const writes = [{ type: "adjust", uuid, name: "Ogre", field: "hp", by: 9 }];
    const record = {
      title: { key: "HOLMES.Title.wounds" },
      parts: [],
      objections: [],
      changes: [],
      withheld: [],
      writes,
    };
    await ChatMessage.create({ type: "card", system: { record } });
  });
  await table.settle();
  await press(button(lastCard(referee), "Undo"));
  expect(await told(referee)).toEqual([expect.stringContaining("its author does not own")]);
  expect((await stateOf(referee, "Ogre")).hp).toBe(19);
});

test("undo of a wound minds a later death, cure or level", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  await table.dice(referee, [19, 3]);
  await play(player, "Attack", "Mandykin", "Ogre");
  const undo = () => press(button(cards(referee).first(), "Undo"));
  await sample.updateActor(referee, "Ogre", { "system.hp.value": 0 });
  await table.settle();
  // With the card of the death gone, only the ogre's state is left to go by.
  await referee.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  await undo();
  await sample.toggleStatus(referee, "Ogre", "dead");
  await sample.updateActor(referee, "Ogre", { "system.hp.value": 18 });
  await undo();
  expect(await told(referee)).toEqual([
    expect.stringContaining("has died since"),
    expect.stringContaining("healed since"),
  ]);
  await sample.updateActor(referee, "Ogre", { "system.hp.max": 25 });
  await undo();
  expect((await stateOf(player, "Ogre")).hp).toBe(22);
});

test("undo of a casting is refused once a rest has brought the spell back", async () => {
  const { referee, player, aim, play, press } = await openEncounter(13);
  await aim(player, "Phenster");
  await press(button(await screen.openSheet(player, "Phenster"), /^Detect Magic/).first());
  await play(referee, "Night's Rest", "Phenster");
  await press(button(cards(referee).first(), "Undo"));
  expect(await told(referee)).toEqual([expect.stringMatching(/rest.*came later and depends on this/i)]);
  expect((await stateOf(player, "Phenster")).items["Detect Magic"]).toBe(1);
});

test("undo takes a key out of a flag again, though Foundry merges what it is given", async () => {
  const { referee, play, press, fight } = await openEncounter(14);
  await fight(referee, ["Mandykin", "Ogre"]);
  const acted = (to) =>
    referee.evaluate(async (value) => {
      const combatant = game.combat.combatants.find(({ name }) => name === "Mandykin");
      if (value) await combatant.setFlag("holmes", "acted", value);
      return combatant.getFlag("holmes", "acted");
    }, to);
  await acted({ round: 0, attacks: 0 });
  await play(referee, "Throw Salt", "Mandykin", "Ogre");
  expect(await acted()).toMatchObject({ round: 1, until: 1 });
  await press(button(lastCard(referee), "Undo"));
  expect(await acted()).toEqual({ round: 0, attacks: 0, until: null, weapons: null });
});

test("undo brings back a waiting step that a later one took the place of", async () => {
  const { referee, play, press, fight } = await openEncounter(14);
  await fight(referee, ["Mandykin", "Ogre"]);
  await play(referee, "Feint", "Mandykin", "Ogre");
  await play(referee, "Feint", "Mandykin", "Ogre");
  await press(button(lastCard(referee), "Undo"));
  expect((await stateOf(referee, "Mandykin")).steps).toEqual(["feint"]);
  await press(button(cards(referee).first(), "Undo"));
  expect(await told(referee)).toEqual([]);
  expect((await stateOf(referee, "Mandykin")).steps).toEqual([]);
});
