import { expect, test } from "vitest";
import { button, giveItem, lastCard, openEncounter, stateOf, textOf } from "./support/encounter.js";
import { toggleStatus, told, updateActor } from "./support/encounter.js";
import { packItem } from "./support/ids.js";

const [TURN, DAY] = [600, 86_400];
const ware = (word) => packItem("equipment", word);

async function openTown(generation) {
  const encounter = await openEncounter(generation);
  const { table, referee } = encounter;
  const settled = async (promise) => {
    const result = await promise;
    await table.settle();
    return result;
  };
  /** Calls `game.holmes`, with actors given by name, and gives the refusal. */
  const ask = (page, action, options = {}) =>
    settled(
      page.evaluate(
        async ([id, given]) => {
          const named = Object.entries(given).map(([key, value]) => [key, game.actors.getName(value)?.uuid ?? value]);
          return (await game.holmes[id](Object.fromEntries(named))).refusal;
        },
        [action, options],
      ),
    );
  return {
    ...encounter,
    ask,
    run: (script, given) => settled(referee.evaluate(script, given)),
    advance: (seconds) => settled(referee.evaluate(async (by) => void (await game.time.advance(by)), seconds)),
    read: (name, path) =>
      referee.evaluate((at) => foundry.utils.getProperty(game.actors.getName(at[0]), at[1]), [name, path]),
    now: () => referee.evaluate(() => game.time.worldTime),
  };
}

const SCROLL = { actors: "Phenster", kind: "scroll", spells: packItem("spells", "sleep") };

test("putting the date back stretches nothing", async () => {
  const { table, referee, player, ask, advance } = await openTown(13);
  await updateActor(referee, "Phenster", { "system.purse.gp": 5000 });
  await ask(referee, "orderWork", SCROLL);
  await advance(3 * DAY);
  await ask(referee, "light", { actors: "Beowulf", item: await giveItem(referee, "Beowulf", ware("torch")) });
  await ask(referee, "cast", {
    actors: "Phenster",
    targets: [],
    item: await giveItem(referee, "Phenster", packItem("spells", "shield"), { memorised: 1 }),
  });
  await advance(TURN);
  await advance(-33 * DAY);
  await table.reload(player);
  await player.evaluate(async () => {
    await game.holmes.openTracker();
    await game.holmes.openWorkshop(game.actors.getName("Phenster"));
  });
  expect(await textOf(player.locator("#holmes-turns"))).toMatch(/Day 1, 00:10.*Light left 5 turns/);
  expect(await textOf(player.locator("#holmes-workshop"))).toMatch(/\b4 days/);
  expect((await stateOf(player, "Phenster")).statuses).toEqual(["enchanted"]);
  await advance(TURN);
  expect((await stateOf(player, "Phenster")).statuses).toEqual([]);
  await advance(4 * DAY);
  expect(await textOf(lastCard(player))).toMatch(/ready/);
});

test("a player's days of rest wait for the referee, move the clock, and are allowed once", async () => {
  const { table, referee, player, ask, press, now } = await openTown(13);
  await updateActor(referee, "Beowulf", { "system.hp.value": 1 });
  const hp = async () => (await stateOf(player, "Beowulf")).hp;
  await ask(player, "nightsRest", { actors: "Beowulf", days: 3 });
  expect(await textOf(lastCard(player))).toContain("The referee is asked to allow 3 days of rest for Beowulf.");
  expect([await hp(), await now(), await button(lastCard(player), "Allow it").count()]).toEqual([1, 0, 0]);
  const petition = await referee.evaluate(() => game.messages.contents.at(-1).id);
  await table.dice(referee, [1, 2, 3]);
  await press(button(lastCard(referee), "Allow it"));
  expect([await hp(), await now()]).toEqual([7, 3 * DAY]);
  expect(await ask(referee, "nightsRest", { actors: "Beowulf", days: 3, petition })).toMatch(/allowed already/);
  await press(button(lastCard(referee), "Undo"));
  expect([await hp(), await now()]).toEqual([1, 0]);
  await press(button(referee.locator(".chat-log"), "Allow it"));
  expect(await now()).toBe(3 * DAY);
});

test("prices follow the customer's own party, and the dead buy nothing", async () => {
  const { referee, player, ask, run, read } = await openTown(13);
  await run(async () => {
    const ownership = { default: 3 };
    const hero = (name, level) =>
      Actor.create({ name, type: "character", ownership, system: { level, purse: { gp: 500 } } });
    const [ann, bob] = [await hero("Ann", 1), await hero("Bob", 3), await hero("Archmage", 14)];
    await Actor.create({ name: "Novices", type: "party", system: { members: [ann.uuid, bob.uuid] } });
  });
  const priceFor = async (customer) => {
    const had = await read(customer, "system.purse.gp");
    await ask(player, "buy", { customer, item: ware("plateMail") });
    return had - (await read(customer, "system.purse.gp"));
  };
  expect([await priceFor("Ann"), await priceFor("Archmage")]).toEqual([50, 400]);
  await run(async () => void (await game.actors.getName("Bob").update({ "system.level": 4 })));
  expect(await priceFor("Ann")).toBe(100);

  await updateActor(referee, "Jinx", { "system.purse.gp": 500 });
  await toggleStatus(referee, "Jinx", "dead");
  expect(await priceFor("Jinx")).toBe(0);
  expect(await told(player)).toEqual([expect.stringMatching(/^Jinx .*dead/i)]);
});

test("shared coins that are pooled give no more experience, and undo forgets the pooling", async () => {
  const { referee, player, ask, run, read, press } = await openTown(14);
  await run(async () => {
    const party = game.actors.getName("The Party");
    await party.update({ "system.purse": { pp: 0, gp: 1000, ep: 0, sp: 0, cp: 0 } });
  });
  const start = await read("Jinx", "system.xp");
  await ask(referee, "divideLoot");
  const earned = await read("Jinx", "system.xp");
  expect(earned).toBeGreaterThan(start);
  await ask(player, "moveCoins", { from: "Jinx", to: "The Party", gp: 200 });
  await press(button(lastCard(referee), "Undo"));
  expect(await read("The Party", "system.pooled")).toBe(0);
  await ask(player, "moveCoins", { from: "Jinx", to: "The Party", gp: 200 });
  await referee.evaluate(() => game.holmes.openShares());
  const shares = referee.locator("#holmes-shares");
  expect(await textOf(shares)).toContain("Coins that gave experience before 200 gp");
  await press(button(shares, /^Divide$/));
  expect(await textOf(lastCard(player))).toContain("200 gp of this gave its experience before");
  expect(await read("Jinx", "system.xp")).toBe(earned);
});

test("a copy of a character finishes its orders on its own things, with the original deleted", async () => {
  const { table, referee, ask, run, advance } = await openTown(13);
  await updateActor(referee, "Phenster", { "system.purse.gp": 100_000 });
  const item = await giveItem(referee, "Phenster", ware("mace"));
  const spells = await run(() => game.actors.getName("Phenster").items.getName("Web").uuid);
  await ask(referee, "orderWork", { actors: "Phenster", kind: "arms", level: 1, item });
  await ask(referee, "orderWork", { actors: "Phenster", kind: "charged", charges: 1, spells });
  await run(async () => {
    const original = game.actors.getName("Phenster");
    await Actor.create({ ...original.toObject(), _id: undefined, name: "Copy" });
    await original.delete();
  });
  await advance(60 * DAY);
  await table.dice(referee, [12, 12]);
  const finish = () => ask(referee, "finishWork", { actors: "Copy" });
  expect([await finish(), await finish()]).toEqual([null, null]);
  const made = await run(() =>
    game.actors.getName("Copy").items.map(({ name, system }) => `${name} ${system.charges}`),
  );
  expect(made.filter((line) => /Mace|of Web/.test(line))).toEqual(["Mace +1 null", "Wand of Web 1"]);
});

test("animals and vehicles arrive as actors", async () => {
  const { referee, player, ask, run, press } = await openTown(14);
  await updateActor(referee, "Jinx", { "system.purse.gp": 10_000 });
  const stable = () =>
    player.evaluate(() =>
      game.actors
        .filter(({ name }) => name.startsWith("Jinx's"))
        .map(({ name, type, uuid, system, isOwner, prototypeToken }) => {
          const marches = game.actors.getName("The Party").system.members.includes(uuid);
          return [name, type, system.capacity, isOwner && prototypeToken.actorLink, marches];
        })
        .toSorted(),
    );
  const before = await stateOf(player, "Jinx");
  const basket = JSON.stringify({ [ware("mule")]: 2, [ware("cart")]: 1 });
  await ask(player, "buy", { customer: "Jinx", basket });
  expect(await stable()).toEqual([
    ["Jinx's Cart", "stash", 8000, true, false],
    ["Jinx's Mule 2", "monster", 3500, true, true],
    ["Jinx's Mule", "monster", 3500, true, true],
  ]);
  expect(await stateOf(player, "Jinx")).toEqual(before);
  await press(button(lastCard(referee), "Undo"));
  expect(await stable()).toEqual([]);
  expect(await ask(player, "buy", { customer: "Jinx", item: ware("mule"), quantity: 21 })).toMatch(/No more than 20/);

  // Every one that the shop sells, dropped on the sheet from the compendium.
  const ids = ["draftHorse", "lightHorse", "mediumWarhorse", "heavyWarhorse", "wagon", "raft", "smallBoat"];
  await run(async (uuids) => {
    const sources = await Promise.all(uuids.map(async (uuid) => game.items.fromCompendium(await fromUuid(uuid))));
    await game.actors.getName("Jinx").createEmbeddedDocuments("Item", sources);
  }, ids.map(ware));
  expect(
    (await stable())
      .map(([, type]) => type)
      .toSorted()
      .join(),
  ).toBe("monster,monster,monster,monster,stash,stash,stash");
  expect(await stateOf(player, "Jinx")).toEqual(before);
});

test("those who ask together rest together, but nobody rests twice in the same time or on the road", async () => {
  const { referee, player, ask, press, now, advance } = await openTown(14);
  for (const name of ["Friar", "Jinx"]) await updateActor(referee, name, { "system.hp.value": 1 });
  for (const actors of ["Friar", "Jinx", "Friar", "Jinx"]) await ask(player, "nightsRest", { actors, days: 1 });
  const days = [];
  for (const index of [0, 1, 2, 3]) {
    if (index === 3) await advance(2 * DAY);
    await press(button(referee.locator(".chat-log"), "Allow it").first());
    days.push((await now()) / DAY);
  }
  expect(days).toEqual([1, 1, 2, 5]);
});

test("with no referee to deliver it, a mule still goes into no pouch", async () => {
  const { table, referee, player, ask } = await openTown(13);
  const into = await giveItem(referee, "Jinx", ware("pouch"));
  await table.leave(referee);
  const item = await giveItem(player, "Jinx", ware("mule"));
  await player.evaluate(
    async (uuid) =>
      void (await fromUuidSync(uuid).update({
        "_stats.compendiumSource": "Compendium.holmes.equipment.Item.mule000000000000",
      })),
    item,
  );
  expect(await ask(player, "moveItem", { item, into })).toBe(
    "Mule is not a thing that can be carried. Choose a weapon, armor or gear instead.",
  );
});

test("one arrow of a stack is counted on its card", async () => {
  const { referee, player, ask } = await openTown(14);
  const item = await giveItem(referee, "Jinx", ware("arrows"), { quantity: 20 });
  await ask(player, "sell", { customer: "Jinx", item, quantity: 1 });
  expect(await textOf(lastCard(player))).toContain("Arrows ×1");
  await ask(player, "moveItem", { item, to: "Friar", quantity: 1 });
  expect(await textOf(lastCard(player))).toContain("Arrows ×1");
});
