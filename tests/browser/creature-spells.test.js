import { expect, test } from "vitest";
import { button, giveItem, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import { updateActor, updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

/** Opens the sample, where `cast` has Phenster's player cast a compendium's spell from the sheet. */
async function openWith(generation, options) {
  const opened = await openEncounter(generation, options);
  const { table, referee, player, aim, press } = opened;
  return {
    ...opened,
    async cast(id, name, targets, dice = []) {
      await giveItem(referee, "Phenster", `Compendium.holmes.spells.Item.${id}`, { memorised: 1 });
      await aim(player, "Phenster", targets);
      await table.dice(referee, dice);
      const sheet = await screen.openSheet(player, "Phenster");
      await button(sheet, /^Spells$/).click();
      await press(sheet.locator(".holmes-spells").getByRole("button", { name, exact: true }).last());
      // A spell with an area waits for its place, and Enter takes the target.
      if (name === "Dispel Magic") {
        await player.keyboard.press("Enter");
        await table.settle();
      }
      await button(sheet, /^Fight$/).click();
      const tags = await textOf(sheet.locator('[data-tab="fight"].holmes-page'));
      await player.evaluate(async () => void (await game.actors.getName("Phenster").sheet.close()));
      return tags;
    },
    async pass(seconds) {
      await referee.evaluate(async (by) => void (await game.time.advance(by)), seconds);
      await table.settle();
    },
    undo: () => press(button(lastCard(referee), "Undo")),
  };
}

function tokenOf(page) {
  return page.evaluate(() => {
    const { x, y, width, height, elevation } = canvas.scene.tokens.getName("Phenster");
    return { x, y, width, height, elevation };
  });
}

test.each(GENERATIONS)("on %i, growth resizes the token until it is undone, ends or is taken off", async (version) => {
  const { table, referee, player, cast, pass, undo } = await openWith(version);
  const own = await tokenOf(player);
  const grown = { ...own, x: own.x - 25, y: own.y - 25, width: 1.5, height: 1.5 };
  const enlarge = () => cast("enlargement00000", "Enlargement", []);

  expect(await enlarge()).toContain("Size: 150%");
  expect(await tokenOf(player)).toEqual(grown);
  await undo();
  expect(await tokenOf(player)).toEqual(own);

  await enlarge();
  await pass(24 * 3600);
  expect(await tokenOf(player)).toEqual(own);

  await enlarge();
  expect(await tokenOf(player)).toEqual(grown);
  await referee.evaluate(() => game.actors.getName("Phenster").effects.getName("Enlargement").delete().then(Boolean));
  await table.settle();
  expect(await tokenOf(player)).toEqual(own);
});

test("a blow takes a mirror image, undo gives it back, and Dispel Magic ends the rest", async () => {
  const { referee, player, cast, undo, play } = await openWith(14);
  const images = () =>
    player.evaluate(() => game.actors.getName("Phenster").effects.contents[0]?.system.boon.powers[0].dice);
  expect(await cast("mirrorImage00000", "Mirror Image", [], [3])).toContain("Images: 3");
  const { hp } = await stateOf(player, "Phenster");

  await play(referee, "Attack", "Ogre", "Phenster");
  expect(await textOf(lastCard(player))).toContain("It strikes an image of Phenster, which vanishes. Images left: 2.");
  expect([await images(), (await stateOf(player, "Phenster")).hp]).toEqual(["2", hp]);
  await undo();
  expect(await images()).toBe("3");

  await cast("dispelMagic00000", "Dispel Magic", ["Phenster"], [100]);
  expect((await stateOf(player, "Phenster")).statuses).toEqual([]);
  await undo();
  expect(await images()).toBe("3");
  expect(await told(player)).toEqual([]);
});

test("a levitating token cannot go sideways, and comes down at the end", async () => {
  const { table, referee, player, cast, pass } = await openWith(13);
  expect(await cast("levitate00000000", "Levitate", [])).toMatch(/Levitates up to: \d+ feet/);
  await updateToken(referee, "Phenster", { elevation: 15 });
  await table.settle();
  const ruler = await screen.holdToken(player, "Phenster", { right: 1 });
  expect(await textOf(ruler.locator(".waypoint-label").last())).toContain("cannot levitate sideways");
  await player.mouse.up();

  await pass(24 * 3600);
  expect((await tokenOf(player)).elevation).toBe(0);
  expect(await textOf(player.locator(".chat-log"))).toContain("Phenster sinks to the ground.");
});

test("Strength shows beside the score that it raises", async () => {
  const { referee, player, cast } = await openWith(14);
  await updateActor(referee, "Beowulf", { "system.abilities.strength": 10 });
  await cast("strength00000000", "Strength", [], []);
  expect(await told(player)).toEqual(["Strength would do nothing for Phenster. Target someone else."]);
  await cast("strength00000000", "Strength", ["Beowulf"], [2, 3]);
  const sheet = await screen.openSheet(player, "Beowulf");
  expect(await textOf(sheet.locator(".holmes-score button").first())).toBe("Strength now 15");
});

test("only the referee knows how long Fly lasts", async () => {
  const { referee, player, cast } = await openWith(14);
  expect(await cast("fly0000000000000", "Fly", [], [4])).toMatch(/^Fly Weapons/);
  expect(await lastCard(player).locator(".holmes-throw").count()).toBe(0);
  expect(await textOf(lastCard(player))).toContain("Phenster is under Fly.");
  expect(await lastCard(referee).locator(".holmes-throw").count()).toBe(1);
});
