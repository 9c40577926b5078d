import fc from "fast-check";
import { expect, test } from "vitest";
import { button, cards, giveTo, lastCard, openEncounter, textOf, updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const gear = (name, system) => ({ name, type: "gear", system });
const sack = (name, system) => ({ name, type: "container", system: { capacity: 300, ...system } });

/** Gives a page `holder(name)` and `thing(holder, name)`, and `order`, which resolves names and gives the refusal. */
function equip(page) {
  return page.evaluate(() => {
    const holder = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
    const thing = (who, name) => holder(who).items.getName(name);
    const found = (value) => (Array.isArray(value) ? (value[1] ? thing(...value) : holder(value[0])) : value);
    const order = async (action, options) => {
      const resolved = Object.fromEntries(Object.entries(options).map(([key, value]) => [key, found(value)]));
      const { refusal, card } = await game.holmes[action](resolved);
      return refusal ?? card?.id ?? null;
    };
    globalThis.goods = { holder, thing, order };
  });
}

function stock(referee, who, items) {
  return referee.evaluate(
    async (args) => void (await goods.holder(args[0]).createEmbeddedDocuments("Item", args[1])),
    [who, items],
  );
}

async function openStores(generation) {
  const encounter = await openEncounter(generation);
  const { referee, player } = encounter;
  await Promise.all([referee, player].map(equip));
  return {
    ...encounter,
    /** Resolves to the refusal, or the card's id, or `null` when it was done without one. */
    order: (page, ...args) => page.evaluate((given) => goods.order(...given), args),
    undo: (card) => referee.evaluate(async (id) => (await game.holmes.undo(id)).refusal, card),
    has: (who, name) => referee.evaluate((args) => goods.thing(...args)?.toObject().system ?? null, [who, name]),
  };
}

const CARD = expect.stringMatching(/^\w{16}$/);

test("a pack is tidied in silence, given whole, and taken back only as it was given", async () => {
  const { referee, player, order, undo, has, press } = await openStores(13);
  await stock(referee, "Jinx", [sack("Sack", { purse: { gp: 30 } }), sack("Purse"), gear("Nails", { quantity: 9 })]);
  await stock(
    referee,
    "Jinx",
    ["Meet me", "Flee"].map((description) => gear("Letter", { description })),
  );
  const [bag, inner, nails] = ["Sack", "Purse", "Nails"].map((name) => ["Jinx", name]);
  expect(await order(player, "moveItem", { item: inner, into: bag })).toBe(null);
  expect(await order(player, "moveItem", { item: nails, into: inner })).toBe(null);
  expect(await order(player, "splitStack", { item: nails, quantity: 4 })).toBe(null);
  expect(await order(player, "moveCoins", { from: bag, to: inner, gp: 10 })).toBe(null);
  const [first, second] = await player.evaluate(() =>
    goods
      .holder("Jinx")
      .items.filter(({ name }) => name === "Letter")
      .map(({ uuid }) => uuid),
  );
  expect([
    await order(player, "moveItem", { item: bag, into: bag }),
    await order(player, "moveItem", { item: bag, into: inner }),
    await order(player, "moveItem", { item: nails, quantity: 1.5 }),
    await order(player, "moveItem", { item: nails, quantity: 6 }),
    await order(player, "moveItem", { item: nails, into: `${first}gone` }),
    await order(player, "moveItem", { item: first, into: second }),
    await order(player, "moveCoins", { from: inner, to: bag, gp: 11 }),
  ]).toEqual([
    "Sack cannot go into itself. Choose another container.",
    "Sack cannot go into Purse, which is inside it. Take that out first.",
    "A quantity must be a whole number of at least 1, and 1.5 is not. Type another.",
    "There is not enough of Nails: 6 wanted, and only 5 there. Choose fewer.",
    "That container or stack is no longer there. Nothing was moved. Choose another place.",
    "Letter and Letter are not alike in every way, and cannot be one stack. Keep them as two.",
    "Purse has only 10 gp, not 11. Choose fewer.",
  ]);
  expect(await cards(player).count()).toBe(0);

  const gift = await order(player, "moveItem", { item: bag, to: ["Friar"] });
  expect(await textOf(lastCard(player))).toContain("From Jinx to Friar: Sack, with its contents.");
  expect([await has("Jinx", "Nails"), (await has("Friar", "Purse")).purse.gp]).toEqual([null, 10]);
  await order(player, "moveCoins", { from: ["Friar", "Purse"], to: ["Friar"], gp: 1 });
  expect(await undo(gift)).toBe(
    "Purse has changed since, so this cannot be undone. Nothing was changed. Undo the later change first, or put things right by hand.",
  );
  await order(player, "moveCoins", { from: ["Friar"], to: ["Friar", "Purse"], gp: 1 });
  await stock(referee, "Friar", [gear("Bell")]);
  await order(player, "moveItem", { item: ["Friar", "Bell"], into: ["Friar", "Sack"] });
  expect(await undo(gift)).toBe("Something has been put into Sack since. Take it out first.");
  await order(player, "moveItem", { item: ["Friar", "Bell"] });
  await press(button(lastCard(referee), "Undo"));
  expect([await has("Friar", "Sack"), (await has("Jinx", "Purse")).purse.gp]).toEqual([null, 10]);

  const { gp } = await referee.evaluate(() => goods.holder("Jinx").system.purse);
  const discard = await order(player, "removeContainer", { item: bag });
  expect(await referee.evaluate(() => goods.holder("Jinx").system.purse.gp)).toBe(gp + 20);
  expect([(await has("Jinx", "Purse")).container, await undo(discard)]).toEqual(["", null]);
  expect((await has("Jinx", "Purse")).container).not.toBe("");

  expect(await order(player, "moveItem", { item: bag, to: ["Ogre"] })).toMatch(/^Ogre is hostile/);
  const lost = await order(referee, "moveItem", { item: bag, to: ["Ogre"] });
  const seen = await cards(player).count();
  await order(referee, "moveItem", { item: ["Ogre", "Club"], to: ["Balrog"] });
  expect([await cards(player).count(), await cards(referee).count()]).toEqual([seen, seen + 1]);
  await order(referee, "moveItem", { item: ["Ogre", "Sack"], to: ["Friar"] });
  expect(await undo(lost)).toMatch(/^“Handed Over” by Ogre came later and depends on this/);
  await referee.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  expect(await undo(lost)).toMatch(/has since been passed on/);
  await referee.evaluate(async () => void (await canvas.scene.tokens.getName("Ogre").delete()));
  expect(await undo(lost)).toMatch(/^One of those who had these things has been deleted/);
});

test("players take only what they may, once, and a fight charges for a search", async () => {
  const { table, referee, player, order, undo, has, fight, aim, nextTurn } = await openStores(14);
  const other = await table.join("Player 2");
  await equip(other);
  await giveTo(referee, "Player 2", "Friar");
  await referee.evaluate(
    async () => void (await Actor.implementation.create({ name: "Cart", type: "stash", system: { capacity: 40 } })),
  );
  await stock(referee, "Cart", [gear("Idol")]);
  await stock(referee, "Jinx", [
    sack("Sack"),
    sack("Purse"),
    gear("Anvil", { weight: 50 }),
    { name: "Dirk", type: "weapon" },
  ]);
  await updateToken(referee, "Balrog", { hidden: true });
  const idol = await referee.evaluate(() => goods.thing("Cart", "Idol").uuid);
  expect(await order(player, "moveItem", { item: idol, to: ["Jinx"] })).toBe(
    "You may not take things from Cart. Ask their player or the referee.",
  );
  expect(await order(player, "moveItem", { item: ["Jinx", "Anvil"], to: ["Balrog"] })).toBe(
    "You cannot give to someone you cannot see. Choose someone in sight, or ask the referee.",
  );
  await referee.evaluate(async () => void (await goods.holder("Cart").update({ "ownership.default": 2 })));
  expect(await order(player, "moveItem", { item: ["Jinx", "Anvil"], to: ["Cart"] })).toMatch(
    /^That is too much for Cart/,
  );
  const race = await Promise.all([
    order(player, "moveItem", { item: idol, to: ["Jinx"] }),
    order(other, "moveItem", { item: idol, to: ["Friar"] }),
  ]);
  expect(race).toEqual(
    expect.arrayContaining([CARD, "That item is no longer there. Check whether someone took it first."]),
  );
  expect([await has("Jinx", "Idol"), await has("Friar", "Idol")].filter(Boolean)).toHaveLength(1);

  const [bag, inner, dirk] = ["Sack", "Purse", "Dirk"].map((name) => ["Jinx", name]);
  for (const item of [inner, dirk]) await order(player, "moveItem", { item, into: bag });
  await fight(referee, ["Jinx", "Balrog"]);
  const search = await order(player, "moveItem", { item: inner });
  expect(await textOf(lastCard(player))).toContain("Jinx spends the round searching Sack.");
  expect(await order(player, "moveItem", { item: dirk })).toBe(
    "Jinx has already acted this round. Wait for the next round.",
  );
  await order(player, "moveItem", { item: bag, into: inner });
  expect(await undo(search)).toBe(
    "Undoing this would put a container inside itself. Nothing was changed. Take the one out of the other first.",
  );

  await nextTurn(referee, 2);
  await updateToken(referee, "Balrog", { hidden: false });
  await aim(player, "Jinx", "Balrog");
  expect(await order(player, "moveItem", { item: dirk })).toBe(
    "Jinx is under attack, and cannot search Sack. Get clear of the foe first.",
  );
  expect(await order(player, "attack", { item: dirk })).toBe(
    "Dirk is packed in Sack, where Jinx cannot use it. Take it out first, which takes a round.",
  );

  await referee.evaluate(async () => void (await game.combat.delete()));
  await table.leave(referee);
  expect(await order(player, "moveItem", { item: dirk, to: ["Friar"] })).toMatch(/^No referee is online/);
  expect(await order(player, "moveItem", { item: dirk, to: ["Mandykin"] })).toEqual(CARD);
});

// An unlinked token may have no delta on Foundry 14.
test.each(GENERATIONS)(
  "a macro's copies and deletions neither mint nor lose coins, on Foundry %i",
  async (generation) => {
    const { table, referee, player, order, press } = await openStores(generation);
    const gold = () =>
      referee.evaluate(() =>
        ["Jinx", "Ogre"]
          .map(goods.holder)
          .map((actor) => [actor, ...actor.items].reduce((sum, { system }) => sum + (system.purse?.gp ?? 0), 0)),
      );
    const offers = (page) => page.locator(".chat-log .holmes-card", { hasText: "was deleted with" });
    const discard = async (page, who, name) => {
      await page.evaluate(async (thing) => void (await goods.thing(...thing).delete()), [who, name]);
      await table.settle();
    };
    const [jinx, ogre] = await gold();

    await stock(referee, "Jinx", [sack("Wallet", { purse: { gp: 4 } })]);
    await discard(player, "Jinx", "Wallet");
    expect(await gold()).toEqual([jinx, ogre]);
    await referee.evaluate(async () => void (await game.messages.contents.at(-1).delete()));

    await stock(referee, "Jinx", [sack("Sack")]);
    await order(player, "moveCoins", { from: ["Jinx"], to: ["Jinx", "Sack"], gp: 7 });
    for (const [from, to, steps] of [
      ["Jinx", "Ogre", ["copy", "delete"]],
      ["Ogre", "Jinx", ["delete", "copy"]],
    ]) {
      await referee.evaluate(
        async ([giver, taker, sequence]) => {
          const item = goods.thing(giver, "Sack");
          const source = item.toObject();
          for (const step of sequence) {
            await (step === "copy" ? goods.holder(taker).createEmbeddedDocuments("Item", [source]) : item.delete());
          }
        },
        [from, to, steps],
      );
      await table.settle();
      expect(await gold()).toEqual(to === "Ogre" ? [jinx - 7, ogre + 7] : [jinx, ogre]);
      expect(await offers(referee).count()).toBe(0);
    }

    await discard(player, "Jinx", "Sack");
    await screen.openTab(player, "chat");
    expect(await textOf(offers(player))).toContain("Sack was deleted with 7 gp in it.");
    await press(button(offers(player), "Put them in the purse of Jinx"));
    expect([await gold(), await offers(referee).count()]).toEqual([[jinx, ogre], 0]);

    await player.evaluate(async () => {
      const lostCoins = {
        holder: goods.holder("Ogre").uuid,
        name: "Sack",
        purse: { pp: 0, gp: 9, ep: 0, sp: 0, cp: 0 },
      };
      await ChatMessage.create({ content: "Forged", flags: { holmes: { lostCoins } } });
    });
    expect([await offers(referee).count(), await offers(referee).getByRole("button").count()]).toEqual([1, 0]);
  },
);

test("a container in the sidebar is not deleted with its coins unasked", async () => {
  const { referee, press } = await openStores(13);
  const dialog = referee.locator("dialog.holmes-dialog");
  await referee.evaluate(
    async (source) => void (await Item.create(source)),
    sack("<b>Hoard</b>", { purse: { gp: 9 } }),
  );
  for (const [answer, isKept] of [
    ["No", true],
    ["Yes", false],
  ]) {
    await referee.evaluate(() => void game.items.getName("<b>Hoard</b>").delete());
    expect(await textOf(dialog)).toContain("<b>Hoard</b> holds 9 gp. Delete it, coins and all?");
    await press(button(dialog, answer));
    expect(await referee.evaluate(() => Boolean(game.items.getName("<b>Hoard</b>")))).toBe(isKept);
  }
});

/** Runs in the page. Gives what was done, and the first step after which the totals or the packing were wrong. */
async function playSteps([names, steps]) {
  const holders = names.map(goods.holder);
  const pick = (among, index) => among[index % among.length];
  const ledger = () => {
    const counts = {};
    const add = (name, count) => (counts[name] = (counts[name] ?? 0) + count);
    for (const actor of holders) {
      for (const { system } of [actor, ...actor.items])
        for (const coin in system.purse ?? {}) add(coin, system.purse[coin]);
      for (const item of actor.items) {
        add(item.name, item.system.quantity);
        let [next, depth] = [item, 0];
        while (next && depth++ <= 21) next = actor.items.get(next.system.container);
        if (next) add("loops", 1);
      }
    }
    return JSON.stringify(Object.entries(counts).toSorted());
  };
  const [before, undoable, done] = [ledger(), [], {}];
  let lastTaker = holders[0];
  const play = ([kind, a, b, i, j, quantity]) => {
    if (kind === "undo") return game.holmes.undo(undoable.splice(-1 - (i % 4), 1)[0] ?? "");
    // Half of the steps meddle with what has just arrived, which is what makes an undo dangerous.
    const meddles = a >= 30;
    const [from, to] = meddles
      ? [lastTaker, b >= 20 ? lastTaker : pick(holders, b)]
      : [a, b].map((n) => pick(holders, n));
    const item = meddles ? from.items.contents.at(-1) : pick(from.items.contents, i);
    const into = j % 3 ? pick(to.items.contents, j) : undefined;
    lastTaker = to;
    const purse = (actor, had) => (had?.type === "container" ? had : actor);
    if (kind === "coins")
      return game.holmes.moveCoins({ from: purse(from, item), to: purse(to, into), gp: quantity, cp: 1 });
    if (kind === "split") return game.holmes.splitStack({ item, quantity });
    if (kind === "merge")
      return game.holmes.moveItem({ item, into: to.items.find((had) => had.name === item?.name && had !== item) });
    return game.holmes.moveItem({ item, to, into: purse(undefined, into), ...(kind === "part" && { quantity }) });
  };
  for (const [index, step] of steps.entries()) {
    const { done: isDone, card } = await play(step);
    if (card && step[0] !== "undo") undoable.push(card.id);
    const tally = isDone ? step[0] : `${step[0]} refused`;
    done[tally] = (done[tally] ?? 0) + 1;
    if (ledger() !== before) return { done, broken: { index, step, before, after: ledger() } };
  }
  return { done, broken: null };
}

test("any run of moves, gifts and undos conserves every coin and item", async () => {
  const { table, referee, player } = await openStores(14);
  await table.leave(player);
  const coins = { gp: 40, cp: 40 };
  await referee.evaluate(
    async ([system, items]) => {
      const types = { Porter: "character", Mule: "monster", Heap: "stash" };
      await Actor.implementation.createDocuments(
        Object.entries(types).map(([name, type]) => ({ name, type, system, items })),
      );
    },
    [
      { purse: coins },
      [
        sack("Sack", { purse: coins }),
        sack("Pouch", { capacity: 60, quantity: 2 }),
        gear("Nails", { quantity: 9, bundle: 3 }),
      ],
    ],
  );
  // The two mules begin with the same item ids.
  for (const [index, name] of ["Ned", "Jenny"].entries())
    await screen.placeToken(referee, "Mule", { name, actorLink: false, x: 600 + index * 100, y: 700 });

  const kind = fc.constantFrom("whole", "whole", "part", "coins", "split", "merge", "undo", "undo", "undo");
  const index = fc.nat(59);
  const steps = fc.sample(fc.noBias(fc.tuple(kind, index, index, index, index, fc.integer({ min: 0, max: 4 }))), {
    seed: 1977,
    numRuns: 300,
  });
  const { done, broken } = await referee.evaluate(playSteps, [["Porter", "Heap", "Ned", "Jenny"], steps]);
  expect(broken).toBe(null);
  for (const tally of ["whole", "part", "coins", "split", "merge", "undo", "undo refused"])
    expect(done[tally], tally).toBeGreaterThan(4);
});
