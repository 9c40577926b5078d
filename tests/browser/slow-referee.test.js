import { describe, expect, test } from "vitest";
import { devToolsOf } from "./support/devtools.js";
import { button, cards, openEncounter, openSample, told } from "./support/encounter.js";
import { packItem } from "./support/ids.js";
import { commonRoundTrips } from "./support/round-trips.js";
import { GENERATIONS } from "./support/table.js";

const CANCELLED = "The action was cancelled. Nothing was changed. Try again if you still want it.";
const notice = (page) => page.locator(".holmes-waiting");

/** A frozen tab never comes to rest, so this table does not wait for it. */
async function openShop(generation) {
  const { table, referee } = await openSample(generation, {
    racing: true,
    settings: { houseRules: { boomtown: false } },
  });
  await referee.evaluate(async () => void (await game.actors.getName("Mandykin").update({ "system.purse.gp": 100 })));
  return { table, referee, player: await table.join("Player 1") };
}

/** Stops the page's script, and leaves its connection open. Resolves to the function that wakes it. */
async function freeze(page) {
  const session = devToolsOf(page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  session.send("Runtime.evaluate", { expression: "debugger" }).catch(() => {});
  await paused;
  return () => session.send("Debugger.disable");
}

/** Two ways for a referee to be slow: each gives the function that ends it. */
const STALLS = {
  "frozen tab": (_table, page) => freeze(page),
  "stalled connection": (table, page) => table.holdWrites(page).release,
};

const buyLantern = (page) =>
  page.evaluate(
    async (item) => {
      const { done, refusal } = await game.holmes.buy({ customer: game.actors.getName("Mandykin"), item });
      return { done, refusal };
    },
    packItem("equipment", "lantern"),
  );

const goods = (page) =>
  page.evaluate(() => {
    const { system, items } = game.actors.getName("Mandykin");
    return { gp: system.purse.gp, things: items.reduce((sum, item) => sum + (item.system.quantity ?? 0), 0) };
  });

async function expectOnePurchase({ table, referee, player }, before) {
  await table.settle();
  for (const page of [referee, player]) expect(await goods(page)).toEqual({ gp: 90, things: before.things + 1 });
  expect(await cards(player).count()).toBe(1);
  expect(await notice(player).count()).toBe(0);
}

// A lone referee writes in one batch on Foundry 14, and one write at a time on 13.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test.each(Object.keys(STALLS))("with a %s, a cancelled purchase never happens and the next does", async (stall) => {
    const shop = await openShop(generation);
    const { table, referee, player } = shop;
    const before = await goods(player);
    const wake = await STALLS[stall](table, referee);
    const first = buyLantern(player);
    await button(notice(player), "Cancel").click();
    expect(await first).toEqual({ done: false, refusal: CANCELLED });
    expect(await notice(player).count()).toBe(0);

    const second = buyLantern(player);
    await expect.poll(() => notice(player).textContent()).toContain("Waiting for the referee");
    await wake();
    expect(await second).toEqual({ done: true, refusal: null });
    await expectOnePurchase(shop, before);
  });

  test("a trip and an attack take three round trips on 13 and two on 14, and the referee's Next turn two", async () => {
    const most = generation === 13 ? 3 : 2;
    expect(await commonRoundTrips(await openEncounter(generation))).toEqual({ trip: most, attack: most, nextTurn: 2 });
  });
});

test.each([
  ["frozen tab", 13],
  ["stalled connection", 14],
])("a second referee takes over from a %s, and it is done once", async (stall, generation) => {
  const shop = await openShop(generation);
  const { table, referee, player } = shop;
  await table.join("Second Referee");
  const before = await goods(player);
  const wake = await STALLS[stall](table, referee);
  expect(await buyLantern(player)).toEqual({ done: true, refusal: null });
  await wake();
  await expectOnePurchase(shop, before);
  expect(await buyLantern(referee)).toEqual({ done: true, refusal: null });
  expect((await goods(referee)).gp).toBe(80);
});

test("a purchase that times out is cancelled, so trying again buys one", async () => {
  const shop = await openShop(14);
  const { referee, player } = shop;
  const before = await goods(player);
  await player.clock.install();
  const wake = await freeze(referee);
  const first = buyLantern(player);
  await notice(player).waitFor();
  await player.clock.fastForward(20_000);
  expect((await first).refusal).toContain("has not answered, so the action was cancelled");
  const second = buyLantern(player);
  await notice(player).waitFor();
  await wake();
  expect((await second).done).toBe(true);
  await expectOnePurchase(shop, before);
});

test("purchases that a player gave up on by reloading do not happen", async () => {
  const { table, referee, player } = await openShop(13);
  const before = await goods(player);
  const { held, release } = table.holdWrites(referee);
  for (const item of ["lantern", "torch"].map((word) => packItem("equipment", word))) {
    await player.evaluate(
      (uuid) => void game.holmes.buy({ customer: game.actors.getName("Mandykin"), item: uuid }),
      item,
    );
  }
  await table.settle();
  await held;
  await table.reload(player);
  release();
  await table.settle();
  expect(await goods(player)).toEqual(before);
  expect(await cards(player).count()).toBe(0);
});

test("a cancelled purchase is not finished by the next referee, though its journal was stored", async () => {
  const { table, referee, player } = await openShop(13);
  const before = await goods(player);
  const { release } = table.holdWrites(referee);
  const purchase = buyLantern(player);
  await button(notice(player), "Cancel").click();
  expect((await purchase).refusal).toBe(CANCELLED);
  const dropped = table.dropAfterWrites(referee, 1);
  release();
  await dropped;
  await table.reload(referee);
  expect(await goods(player)).toEqual(before);
  expect(await cards(player).count()).toBe(0);
  expect(await told(player)).toEqual([CANCELLED]);
});

test("an action that the referee has begun cannot be cancelled, and is finished", async () => {
  const shop = await openShop(13);
  const { table, referee, player } = shop;
  const before = await goods(player);
  const { held, release } = table.holdWrites(referee, 1);
  const purchase = buyLantern(player);
  await held;
  await expect.poll(() => notice(player).textContent()).toBe("Waiting for the referee's browser to finish…");
  release();
  expect((await purchase).done).toBe(true);
  await expectOnePurchase(shop, before);
});
