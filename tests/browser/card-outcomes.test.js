import { expect, test } from "vitest";
import { button, cards, giveItem, giveTo, lastCard, openEncounter, setSetting } from "./support/encounter.js";
import { textOf, updateActor, updateToken } from "./support/encounter.js";
import { floated } from "./support/screen.js";

/** Runs in the page. Returns all that tells a mark from another on a grey screen. */
function shapeOf(mark) {
  const { clipPath, borderStyle, borderRadius, marginLeft } = getComputedStyle(mark);
  return {
    outline: [clipPath, borderStyle, borderRadius, marginLeft].join(),
    icon: getComputedStyle(mark, "::before").maskImage,
  };
}

/** Returns what can be read of a card without opening anything. */
const unfolded = async (card) => (await card.innerText()).replace(/\s+/g, " ");

async function openTable(generation) {
  const world = await openEncounter(generation);
  const { table, referee, player } = world;
  await updateActor(referee, "Ogre", { "system.hp": { value: 9, max: 20 } });
  await world.aim(player, "Mandykin", "Ogre");
  const act = async (page, dice, action, options = {}) => {
    await table.dice(referee, dice);
    await page.evaluate(async ([name, given]) => void (await game.holmes[name](given)), [action, options]);
    await table.settle();
  };
  for (const page of [referee, player]) await floated(page);
  return { ...world, act };
}

test("a card opens with its outcome, each outcome has its own shape, and the dice fold away", async () => {
  const { table, referee, player, act, aim, press } = await openTable(14);
  await act(player, [2], "attack");
  expect(await unfolded(lastCard(player))).toMatch(/^SWORD MISS Ogre total 2$/);
  await act(player, [19, 3], "attack");
  const hit = cards(player).nth(1);
  expect(await unfolded(hit)).toBe("SWORD HIT Ogre 4 damage");
  await press(hit.locator("summary"));
  expect(await unfolded(hit)).toMatch(/1d20 19.*1d6\+1 3.*Ogre takes 4 damage/);

  await act(player, [19, 6], "attack");
  expect(await unfolded(lastCard(player))).toMatch(/^SWORD HIT Ogre 7 damage Ogre is dead\./);
  await aim(referee, "Jinx");
  for (const die of [20, 1]) await act(referee, [die], "save", { save: "poison" });
  const marks = ["miss", "hit", "death", "saved", "failedSave"].map((mark) =>
    player.locator(`.chat-log [data-mark="${mark}"]`).first().evaluate(shapeOf),
  );
  const shapes = await Promise.all(marks);
  for (const feature of ["outline", "icon"]) expect(new Set(shapes.map((each) => each[feature])).size, feature).toBe(5);

  // An undo draws the card again.
  await referee.evaluate(async () => void (await game.holmes.undo(game.messages.contents[1], { later: true })));
  await table.settle();
  expect(await textOf(hit)).toContain("Undone");
  expect(await hit.locator("details[open]").count()).toBe(1);
});

test.for([13, 14])("damage floats once over a token, and tells no secret, on %i", async (generation) => {
  const { table, referee, player, act, aim, press } = await openTable(generation);
  const seen = async () => [await floated(referee), await floated(player)];

  await act(player, [19, 3], "attack");
  expect(await seen()).toEqual([["Ogre −4"], ["Ogre −4"]]);
  await press(button(lastCard(referee), "Undo"));
  expect(await seen()).toEqual([["Ogre +4"], ["Ogre +4"]]);

  // A figure that is typed on a monster is the referee's own business, and one on a hero is everyone's.
  await updateActor(referee, "Ogre", { "system.hp.value": 19 });
  await updateActor(referee, "Mandykin", { "system.hp": { value: 5, max: 30 } });
  await seen();
  await updateActor(referee, "Ogre", { "system.hp.value": 18 });
  await updateActor(referee, "Mandykin", { "system.hp.value": 3 });
  expect(await seen()).toEqual([["Ogre −1", "Mandykin −2"], ["Mandykin −2"]]);

  // Healing that stops at the maximum would tell a player how hurt the monster was.
  await aim(referee, [], "Ogre");
  await act(referee, [], "applyHealing", { dice: 6 });
  expect(await seen()).toEqual([["Ogre +2"], ["Ogre +6"]]);

  await act(referee, [], "applyDamage", { dice: 2, mode: "gm" });
  expect(await seen()).toEqual([["Ogre −2"], []]);
  await updateToken(referee, "Ogre", { hidden: true });
  await act(referee, [], "applyDamage", { dice: 1 });
  expect(await seen()).toEqual([["Ogre −1"], []]);
  await updateToken(referee, "Ogre", { hidden: false });

  await setSetting(referee, "waitForReferee", true);
  await aim(player, "Mandykin", "Ogre");
  await act(player, [19, 1], "attack");
  expect(await seen()).toEqual([[], []]);
  await press(button(lastCard(referee), "Apply"));
  expect(await seen()).toEqual([["Ogre −2"], ["Ogre −2"]]);
  await setSetting(referee, "waitForReferee", false);

  await giveTo(referee, "Player 1", "Mandykin");
  const item = await giveItem(referee, "Mandykin", "Compendium.holmes.magic-items.Item.swordPlus1000000", {
    identified: false,
  });
  await act(player, [19, 1], "attack", { item });
  expect((await seen()).map(({ length }) => length)).toEqual([1, 0]);

  await table.reload(player);
  expect(await floated(player)).toEqual([]);
});
