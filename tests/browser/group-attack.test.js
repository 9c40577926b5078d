import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { drawUp, selectAll, startBattle } from "./support/battle.js";
import { button, cards, giveItem, lastCard, openWorld, setSetting, stateOfAll } from "./support/encounter.js";
import { textOf, times, toggleStatus, updateToken } from "./support/encounter.js";
import { packItem } from "./support/ids.js";
import { roundTripsToCard } from "./support/round-trips.js";
import * as screen from "./support/screen.js";

const linesOn = async (page) =>
  (await lastCard(page).locator(".holmes-line > :is(summary, p)").allTextContents()).map((line) =>
    line.replace(/\s+/g, " ").trim(),
  );

async function openBattle(generation, count, options) {
  const world = await openWorld(generation);
  const sides = await drawUp(world.referee, count, options);
  return { ...world, ...sides, player: await world.table.join("Player 1") };
}

test("13 orcs attack from the HUD on one short card, which keeps the referee's secrets and has one undo", async () => {
  const { table, referee, player, press, orcs, guards } = await openBattle(14, 13);
  await setSetting(referee, "secretFigures", true);
  await startBattle(referee, { orcs, guards });
  await toggleStatus(referee, "Orc 2", "asleep");
  await updateToken(referee, "Orc 13", { hidden: true });
  const [before, posted] = [await stateOfAll(referee), await cards(referee).count()];

  await selectAll(referee, orcs);
  const hud = await screen.openHud(referee, "Orc 1");
  await table.dice(referee, [19, 3, 2, 2, 19, 2, ...times(7, 2), 19, 1]);
  await press(button(hud, "Group attack"));
  expect(await cards(referee).count()).toBe(posted + 1);
  const lines = await linesOn(referee);
  expect(lines).toHaveLength(13);
  expect(lines.slice(0, 3)).toEqual([
    "Hit Orc 1 → Guard 1 3 hp",
    "None Orc 2 cannot do that while asleep.",
    "Miss Orc 3 → Guard 3",
  ]);
  expect((await lastCard(referee).boundingBox()).height).toBeLessThan(450);
  expect(await violations(referee, ".chat-log")).toEqual([]);

  expect(await linesOn(player)).toEqual(lines.filter((line) => !/Orc (2|13) /.test(line)));
  const seen = await textOf(lastCard(player));
  expect(seen).toContain("Guard 1 takes 6 damage.");
  expect(seen).not.toMatch(/Someone|Orc 13|d20|needs/i);
  await lastCard(referee).locator("summary").first().click();
  expect(await lastCard(referee).locator(".holmes-die").first().isVisible()).toBe(true);

  await press(button(lastCard(referee), "Undo"));
  expect(await stateOfAll(referee)).toEqual(before);

  await table.dice(referee, [20, ...times(12, 1)]);
  await press(button(hud, "Save: poison"));
  expect((await linesOn(referee)).slice(0, 2)).toEqual(["Saved Orc 1", "Failed save Orc 2"]);
  expect(await linesOn(player)).toHaveLength(12);
  await table.dice(referee, [6, 6]);
  await press(button(hud, "Morale"));
  expect(await lastCard(player).locator(".holmes-changes li").count()).toBe(1);
  expect(await textOf(lastCard(player))).not.toMatch(/Someone|Orc 13/);
});

test("a player's hirelings shoot with no fight running, keep their foes, and cannot be joined by the referee's", async () => {
  const { table, referee, player, press, orcs, guards } = await openBattle(13, 4, { gap: 4 });
  for (const name of ["Guard 1", "Guard 2"]) {
    await giveItem(referee, name, packItem("equipment", "shortBow"));
    await giveItem(referee, name, packItem("equipment", "arrows"), { quantity: 2 });
  }
  await referee.evaluate(
    async (all) =>
      void (await Promise.all(all.map((uuid) => fromUuidSync(uuid).actor.update({ "system.service.as": "hireling" })))),
    guards,
  );
  const before = await stateOfAll(referee);
  const shoot = async (targets) => {
    await screen.targetTokens(player, targets);
    await table.dice(referee, [2, 2]);
    await screen.runMacro(player, "holmes.macros", "Group Attack");
    await table.settle();
    return linesOn(player);
  };
  await selectAll(player, guards);
  const atOne = ["Miss Guard 1 → Orc 2", "Miss Guard 2 → Orc 2"];
  expect([await shoot(["Orc 2"]), await shoot([])]).toEqual([atOne, atOne]);
  expect(await textOf(lastCard(player))).toContain("Arrows used by Guard 1 and Guard 2.");
  await screen.runMacro(player, "holmes.macros", "Group Attack");
  await table.settle();
  expect((await linesOn(player))[0]).toBe("None Guard 1 has no ammunition for Short Bow.");

  const borrowed = await player.evaluate(async (actors) => (await game.holmes.groupAttack({ actors })).done, orcs);
  expect(borrowed).toBe(false);
  for (const from of [-2, -3]) await press(button(cards(referee).nth(from), "Undo"));
  expect(await stateOfAll(referee)).toEqual(before);
});

test.each([13, 14])("a round of 26 takes no more round trips than one of 2, as %i", async (generation) => {
  const { table, referee } = await openWorld(generation);
  const sides = await drawUp(referee, 26);
  await startBattle(referee, sides);
  const count = (actors) =>
    roundTripsToCard(table, [referee], referee, () =>
      referee.evaluate((all) => void game.holmes.groupAttack({ actors: all }), actors),
    );
  const few = await count(sides.orcs.slice(0, 2));
  expect([few, await count(sides.orcs)]).toEqual(times(2, generation === 13 ? 2 : 1));
  expect(await textOf(lastCard(referee).locator(".holmes-crowd > summary"))).toMatch(/^None: 2 \w+: \d+.* One by one$/);
});
