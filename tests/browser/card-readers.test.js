// What a card's changes, steps and writes allow each reader to see and to do.
import { expect, test } from "vitest";
import { cards, openEncounter, stateOf, textOf, updateActor } from "./support/encounter.js";
import { packItem } from "./support/ids.js";
import * as screen from "./support/screen.js";

test("a player's card with a write or a change of no known type holds up nobody's undo", async () => {
  const { table, referee, player } = await openEncounter(14);
  const earlier = await referee.evaluate(async () => (await game.holmes.passTime({ turns: 1 })).card.id);
  await table.settle();
  await player.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Mandykin");
    const { card } = await game.holmes.check({ actors: actor, ability: "strength" });
    const unknown = { type: "unknown", uuid: actor.uuid, name: actor.name };
    await card.update({ system: { record: { ...card.system.record, writes: [unknown], changes: [unknown] } } });
  });
  await table.settle();
  expect(await referee.evaluate(async (id) => (await game.holmes.undo(id)).refusal, earlier)).toBeNull();
  expect(await textOf(cards(player).last())).toContain("Strength");
});

test("the offer of a morale check for a player's hireling is the referee's alone", async () => {
  const { table, referee, player, fight } = await openEncounter(14);
  await updateActor(referee, "Mandykin", { "system.service.as": "hireling" });
  await updateActor(referee, "Beowulf", { "system.hp.value": 1 });
  await fight(referee, ["Ogre", "Beowulf", "Mandykin"]);
  const before = await player.evaluate(() => game.messages.filter(({ isContentVisible }) => isContentVisible).length);
  await table.dice(referee, [19, 3, 3, 3]);
  await referee.evaluate(async () => {
    const [actors, targets] = ["Ogre", "Beowulf"].map((name) => canvas.scene.tokens.getName(name));
    await game.holmes.makeshift({ actors, targets, mode: "gm" });
  });
  await table.settle();
  expect((await stateOf(player, "Mandykin")).steps).toEqual(["morale"]);
  expect(await player.evaluate(() => game.messages.filter(({ isContentVisible }) => isContentVisible).length)).toBe(
    before,
  );
  expect(await textOf(await screen.openSheet(referee, "Mandykin"))).toContain("lost enough");
  expect(await textOf(await screen.openSheet(player, "Mandykin"))).not.toContain("lost enough");

  await player.evaluate(async () => {
    const { uuid: owner, id } = canvas.scene.tokens.getName("Mandykin");
    const options = {
      owner,
      other: owner,
      kind: "morale",
      origin: canvas.scene.flags.holmes.steps[id][0].origin.card,
      choice: "dismiss",
    };
    const request = {
      id: foundry.utils.randomID(),
      action: "answer",
      actors: [],
      targets: [],
      options,
      mode: "public",
    };
    await game.user.setFlag("holmes", "request", JSON.stringify(request));
  });
  await table.settle();
  expect((await stateOf(player, "Mandykin")).steps).toEqual(["morale"]);
});

test("bookkeeping does not show players the empty card of a monster's light going out", async () => {
  const { table, referee, fight } = await openEncounter(14);
  await fight(referee, ["Ogre", "Mandykin"]);
  await referee.evaluate(
    async (uuid) => {
      const torch = (await fromUuid(uuid)).toObject();
      Object.assign(torch.system, { carried: "held", flame: { until: game.time.worldTime } });
      const healing = { name: "Healing", type: "ability", system: { powers: [{ type: "regeneration", amount: 1 }] } };
      await canvas.scene.tokens.getName("Ogre").actor.createEmbeddedDocuments("Item", [torch, healing]);
    },
    packItem("equipment", "torch"),
  );
  await table.settle();
  const card = await referee.evaluate(() => {
    const { system, whisper } = game.messages.contents.at(-1);
    return { written: JSON.stringify(system.record.writes), readers: whisper.map((id) => game.users.get(id).isGM) };
  });
  expect(card.written).toContain("regenerated");
  expect(new Set(card.readers)).toEqual(new Set([true]));
});
