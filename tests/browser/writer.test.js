import { describe, expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import { button, cards, lastCard, openEncounter, stateOf, stateOfAll, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const start = (page, macro) => screen.runMacro(page, "holmes.macros", macro);
const deleteToken = (page, name) =>
  page.evaluate(async (wanted) => void (await canvas.scene.tokens.getName(wanted).delete()), name);

async function expectOneSalting(page) {
  await expect.poll(() => cards(page).count()).toBe(1);
  expect((await stateOf(page, "Ogre")).statuses).toEqual(["blinded"]);
  expect((await stateOf(page, "Mandykin")).items.Salt).toBe(11);
}

// A lone referee writes in one batch on Foundry 14, and one write at a time on 13.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("a lone referee who drops mid-action finishes it on coming back", async () => {
    const { table, referee, player, aim } = await openEncounter(generation);
    await aim(player, "Mandykin", "Ogre");
    await table.dice(referee, sample.SALT_BLINDS);
    const dropped = table.dropAfterWrites(referee, 3);
    await start(player, "Throw Salt");
    await dropped;
    await table.settle();
    expect(await told(player)).toEqual([
      "The referee dropped out partway. Do not repeat the action: it will be finished when a referee is back.",
    ]);
    await table.reload(referee);
    await expectOneSalting(player);
  });
});

// The writes are the journal, the blinding, the salt, the card and the closing of the journal.
test.each([1, 2, 3, 4, 5])(
  "a referee who drops after write %i is finished for, with nothing done twice",
  async (writes) => {
    const { table, referee, player, aim } = await openEncounter(GENERATIONS[writes % 2]);
    const second = await table.join("Second Referee");
    const active = (await player.evaluate(() => game.users.activeGM.name)) === "Referee" ? referee : second;
    await aim(player, "Mandykin", "Ogre");
    await table.dice(active, sample.SALT_BLINDS);
    // Were the action rolled again, it would miss.
    await table.dice(active === referee ? second : referee, [1]);
    const dropped = table.dropAfterWrites(active, writes);
    await start(player, "Throw Salt");
    await dropped;
    await table.settle();
    await expectOneSalting(player);
    expect(await told(player)).toEqual([]);
  },
);

test("a token deleted mid-action takes the whole action back", async () => {
  const { table, referee, player, aim } = await openEncounter(13);
  const assistant = await table.join("Assistant");
  const before = await stateOf(player, "Mandykin");
  await aim(player, "Mandykin", "Ogre");
  await table.dice(referee, sample.TRIP_WINS);
  // The transaction, the card and Mandykin's status get through, and the ogre's statuses are held.
  const { held, release } = table.holdWrites(referee, 3);
  await start(player, "Trip");
  await held;
  await expect.poll(async () => (await stateOf(player, "Mandykin")).statuses).toEqual(["close-quarters"]);
  await deleteToken(assistant, "Ogre");
  release();
  await table.settle();
  expect(await stateOf(player, "Mandykin")).toEqual(before);
  expect(await cards(player).count()).toBe(0);
  expect(await told(player)).toEqual([
    "Ogre has been deleted. Nothing was changed. Make any change that is still needed by hand.",
  ]);
});

test("with no referee online, a player acts on their own and is told why not on others", async () => {
  const { table, referee, player, play, aim, press } = await openEncounter(14);
  await sample.updateActor(referee, "Jinx", { "system.hp.value": 10 });
  await table.leave(referee);
  await table.settle();
  const before = await stateOfAll(player);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  expect(await told(player)).toEqual([expect.stringContaining("No referee is online")]);
  expect(await stateOfAll(player)).toEqual(before);

  await aim(player, "Friar", "Jinx");
  await table.dice(player, [4]);
  await press(button(await screen.openSheet(player, "Friar"), /^Cure Light Wounds/));
  expect((await stateOf(player, "Jinx")).hp).toBe(15);
  const back = await table.join("Referee");
  await press(button(lastCard(back), "Undo"));
  expect(await stateOfAll(player)).toEqual(before);
});

test("with two referees online, one writes, whichever of them asks", async () => {
  const { table, referee, player, play } = await openEncounter(14);
  const second = await table.join("Second Referee");
  const activeId = await player.evaluate(() => game.users.activeGM.id);
  const other = (await referee.evaluate(() => game.user.isActiveGM)) ? second : referee;
  for (const page of [referee, second]) await table.dice(page, sample.SALT_BLINDS);
  table.writes.length = 0;
  await play(other, "Throw Salt", "Mandykin", "Ogre");
  await expectOneSalting(player);
  const writers = table.writes.filter(({ documentName }) => documentName !== "User").map(({ userId }) => userId);
  expect(new Set(writers)).toEqual(new Set([activeId]));
});

test("a referee's two tabs do not both act, and the one left open takes over", async () => {
  const { table, referee, player, play } = await openEncounter(13);
  const newer = await table.join("Referee");
  for (const page of [referee, newer]) await table.dice(page, [...sample.SALT_BLINDS, ...sample.SALT_BLINDS]);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  await expectOneSalting(player);

  const dropped = table.dropAfterWrites(newer, 1);
  await start(player, "Throw Salt");
  await dropped;
  await expect.poll(() => cards(player).count()).toBe(2);
  await table.settle();
  expect((await stateOf(player, "Mandykin")).items.Salt).toBe(10);
  expect(await told(player)).toEqual([]);
});

test("a double click is one action and one undo", async () => {
  const { table, referee, player, aim } = await openEncounter(14);
  await aim(player, "Mandykin", "Ogre");
  await table.dice(referee, sample.SALT_BLINDS);
  // The first click's action is over before the second click comes.
  const slot = screen.hotbarSlot(player, 1);
  await slot.click();
  await table.settle();
  await slot.dispatchEvent("click", { detail: 2 });
  await table.settle();
  await expectOneSalting(player);

  await button(lastCard(referee), "Undo").dblclick();
  await table.settle();
  const again = await referee.evaluate(async () => {
    document.body.click();
    return (await game.holmes.undo(game.messages.contents[0])).refusal;
  });
  expect(again).toBe("That has already been undone.");
  expect((await stateOf(player, "Mandykin")).items.Salt).toBe(12);
});

test("a repeated request changes nothing, even after the chat log is cleared", async () => {
  const { table, referee, player, play } = await openEncounter(13);
  await table.dice(referee, sample.SALT_BLINDS);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  await referee.evaluate(async () => void (await game.messages.contents[0].delete()));
  await player.evaluate(async () => {
    const sent = JSON.parse(game.user.getFlag("holmes", "request"));
    await game.user.setFlag("holmes", "request", JSON.stringify({ ...sent, sending: "again" }));
  });
  await table.settle();
  expect(await cards(player).count()).toBe(0);
  expect((await stateOf(player, "Mandykin")).items.Salt).toBe(11);
});

test("a referee who stood by in a sleepy tab repeats nothing on taking over, however much was asked", async () => {
  const { table, referee, player } = await openEncounter(14);
  const both = [referee, await table.join("Second Referee")];
  const [active, spare] = (await referee.evaluate(() => game.user.isActiveGM)) ? both : both.toReversed();
  // A browser holds back the timers of a tab that is out of sight.
  const wake = await spare.evaluateHandle(() => {
    const [held, { setTimeout }] = [[], globalThis];
    globalThis.setTimeout = (call, ms) => (ms >= 1000 ? held.push(call) : setTimeout(call, ms));
    return () => held.map((call) => call()).length;
  });
  // Splitting a stack posts no card by which its request could be known.
  const stacks = () => player.evaluate(() => game.actors.getName("Mandykin").items.size);
  const before = await stacks();
  await player.evaluate(async () => {
    const item = game.actors.getName("Mandykin").items.getName("Salt");
    await item.update({ "system.quantity": 40 });
    for (let count = 0; count < 15; count++) await game.holmes.splitStack({ item, quantity: 1 });
  });
  await table.leave(active);
  await table.settle();
  expect(await wake.evaluate((fire) => fire())).toBeGreaterThanOrEqual(15);
  await table.settle();
  expect(await stacks()).toBe(before + 15);
});

test("a cleared chat log loses no waiting step: the sheet has it", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  await table.dice(referee, [...sample.TRIP_FAILS, ...sample.REPLY_FAILS, ...sample.TRIP_WINS]);
  await play(player, "Trip", "Mandykin", "Ogre");
  await referee.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await press(button(await screen.openSheet(player, "Mandykin"), /^Trip back/));
  expect((await stateOf(player, "Ogre")).statuses).toContain("prone");
});

test.each([
  ["preUpdateItem", "Salt"],
  ["preCreateChatMessage", "The card"],
])("a write that a module vetoes in %s takes back the rest", async (hook, name) => {
  const { table, referee, player, play } = await openEncounter(13);
  const before = await stateOfAll(player);
  await referee.evaluate((vetoed) => void Hooks.on(vetoed, () => false), hook);
  await table.dice(referee, sample.SALT_BLINDS);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  expect(await told(player)).toEqual([
    `${name} could not be changed: Foundry or a module refused. Nothing else was changed. Try again, and check your modules if it happens again.`,
  ]);
  expect(await stateOfAll(player)).toEqual(before);
});

test("an undo of two cards is finished whole by a referee who dropped before closing it", async () => {
  const { table, referee, player } = await openEncounter(13);
  const before = await stateOf(player, "Jinx");
  await sample.updateActor(referee, "Jinx", { "system.purse.gp": 900 });
  const bought = await referee.evaluate(async () => {
    const customer = game.actors.getName("Jinx");
    const { card } = await game.holmes.buy({ customer, item: "Compendium.holmes.equipment.Item.lantern000000000" });
    const item = customer.items.contents.at(-1);
    await game.holmes.conceal({ item });
    await game.holmes.reveal({ item });
    return card.id;
  });
  await table.settle();
  // The writes are the journal, the lantern, the purse, the cards and the lantern's removal.
  const dropped = table.dropAfterWrites(referee, 5);
  await referee.evaluate((card) => void game.holmes.undo(card, { later: true }), bought);
  await dropped;
  expect(await stateOf(player, "Jinx")).toEqual(before);
  await table.reload(referee);
  expect(await stateOf(player, "Jinx")).toEqual(before);
  expect(await player.evaluate(() => game.actors.getName("Jinx").system.purse.gp)).toBe(900);
  expect(await player.locator('.holmes-card[data-state="undone"]').count()).toBe(2);
});

test("what a player began alone is not done again by a referee who arrives meanwhile", async () => {
  const { table, referee, player } = await openEncounter(13);
  await sample.updateActor(referee, "Jinx", { "system.hp.value": 1 });
  await table.leave(referee);
  await table.dice(player, [1]);
  const { held, release } = table.holdWrites(player, 1);
  await player.evaluate(() => {
    const [actors, targets] = ["Friar", "Jinx"].map((name) => canvas.scene.tokens.getName(name));
    void game.holmes.cast({ actors, targets, item: actors.actor.items.getName("Cure Light Wounds") });
  });
  await held;
  await table.join("Referee");
  release();
  await table.settle();
  expect(await player.evaluate(() => game.user.getFlag("holmes", "request"))).toBeUndefined();
  expect([(await stateOf(player, "Jinx")).hp, await cards(player).count()]).toEqual([3, 1]);
});
