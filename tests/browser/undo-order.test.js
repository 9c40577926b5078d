import fc from "fast-check";
import { expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import { button, cards, lastCard, openEncounter, openWorld, stateOf, stateOfAll, told } from "./support/encounter.js";
import { skipPainting } from "./support/screen.js";
import { actor, item, laySmallWorld } from "./support/small-world.js";
import { MOVES, playPair, prepare } from "./support/undo-pairs.js";

/** `HOLMES_UNDO_PAIRS=900` plays every pair. */
const PAIRS = Number(process.env.HOLMES_UNDO_PAIRS ?? 50);

async function openSmallWorld(generation) {
  const world = await openWorld(generation);
  await laySmallWorld(world.table, world.referee);
  await world.referee.evaluate(prepare);
  await skipPainting(world.referee);
  return world;
}

const play = (referee, [first, second], seed) =>
  referee.evaluate(playPair, { first: MOVES[first], second: MOVES[second], seed });

test(
  `of ${PAIRS} pairs of actions, the older is undone as if it had never been, or is refused for the later one`,
  async () => {
    const { referee } = await openSmallWorld(14);
    const all = Object.keys(MOVES).flatMap((first) => Object.keys(MOVES).map((second) => [first, second]));
    const some = fc.shuffledSubarray(all, { minLength: PAIRS, maxLength: PAIRS });
    const results = [];
    for (const [index, pair] of fc.sample(some, { seed: 1977, numRuns: 1 })[0].entries()) {
      const { result, faults } = await play(referee, pair, index + 1);
      expect.soft(faults, `${pair.join(", then ")}, with seed ${index + 1}`).toEqual([]);
      results.push(result);
    }
    for (const kind of ["undone", "refused"]) {
      expect(results.filter((result) => result === kind).length, kind).toBeGreaterThan(PAIRS / 10);
    }
  },
  120_000 + PAIRS * 3000,
);

test("what a later action built on is refused, and what it did not is undone", async () => {
  const { referee } = await openSmallWorld(13);
  const cases = {
    "trip standUp": "refused",
    "appraise sellRuby": "refused",
    "reveal conceal": "refused",
    "reveal giveRing": "refused",
    "draw lend": "refused",
    "wait light": "refused",
    "wait feint": "refused",
    "light turn": "refused",
    "draw buy": "refused",
    "maul maul": "undone",
    "buy sellOil": "undone",
    "award trip": "undone",
    "maul buy": "undone",
    "feint giveSalt": "undone",
  };
  const results = {};
  for (const pair of Object.keys(cases)) {
    const { result, faults } = await play(referee, pair.split(" "), 3);
    results[pair] = faults.length > 0 ? faults : result;
  }
  expect(results).toEqual(cases);
});

test("the punch before a knock-out names the later card, and one more click undoes both", async () => {
  const { table, referee, player, play: run, press } = await openEncounter(14);
  await sample.updateActor(referee, "Ogre", { "system.hp.value": 30, "system.hp.max": 30 });
  await table.dice(referee, [19, 1]);
  await run(player, "Punch", "Mandykin", "Ogre");
  const { nonlethal } = await stateOf(referee, "Ogre");
  await sample.updateActor(referee, "Ogre", { "system.hp.value": nonlethal + 1 });
  await table.dice(referee, [19, 2]);
  await run(player, "Punch", "Mandykin", "Ogre");
  const before = await stateOfAll(referee);
  expect(before.Ogre.statuses).toContain("unconscious");

  await press(button(cards(referee).first(), "Undo"));
  expect(await told(referee)).toEqual([expect.stringMatching(/^“.*” by Mandykin came later and depends on this/)]);
  expect(await stateOfAll(referee)).toEqual(before);
  await button(cards(referee).first(), "Undo both").dblclick();
  await table.settle();
  expect(await stateOf(player, "Ogre")).toMatchObject({ nonlethal: 0, statuses: [] });
  expect(await player.locator('.holmes-card[data-state="undone"]').count()).toBe(2);
  expect(await told(referee)).toEqual([]);
});

test("an offer covers only the cards that it named, and a player is not offered another's", async () => {
  const { table, referee, player, play: run, press } = await openEncounter(13, { settings: { authorUndo: true } });
  await table.dice(referee, [...sample.TRIP_WINS, 19, 3]);
  await run(player, "Trip", "Mandykin", "Ogre");
  await run(referee, "Stand Up", "Ogre");
  await press(button(cards(player).first(), "Undo"));
  expect(await told(player)).toEqual(["Someone else's later action depends on this. Ask the referee to undo both."]);

  await press(button(cards(referee).first(), "Undo"));
  await run(player, "Attack", "Mandykin", "Ogre");
  await press(button(cards(referee).first(), "Undo both"));
  expect(await lastCard(referee).getAttribute("data-state")).toBe("applied");
  await press(button(cards(referee).first(), "Undo all 3"));
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 19, statuses: [] });
});

test("an undo never overfills a container, with coins or with things", async () => {
  const { referee } = await openSmallWorld(14);
  const [pouch, friend, hero] = [item("hero1", "pouch"), actor("hero2"), actor("hero1")];
  const refusals = await referee.evaluate(
    async (at) => {
      const { moveCoins, moveItem, undo } = game.holmes;
      const bag = fromUuidSync(at.pouch);
      const fill = () => bag.update({ "system.purse.gp": bag.system.capacity });
      const { card: coins } = await moveCoins({ from: at.pouch, to: at.friend, gp: 20 });
      await moveItem({ item: `${at.hero}.Item.ruby000000000000`, into: at.pouch });
      const { card: ruby } = await moveItem({ item: `${at.hero}.Item.ruby000000000000`, to: at.friend });
      await fill();
      const refused = [(await undo(ruby)).refusal, (await undo(coins)).refusal];
      await bag.update({ "system.purse.gp": 0 });
      return [...refused, (await undo(ruby)).refusal, (await undo(coins)).refusal];
    },
    { pouch, friend, hero },
  );
  const full =
    "Pouch has been filled since, and has no room for what would go back. Nothing was changed. Take something out of it, and undo again.";
  expect(refusals).toEqual([full, full, null, null]);
});
