// The names on every window and card are checked by `every-window.test.js` and `every-card.test.js`.
import { expect, test } from "vitest";
import { makeCharacter } from "./support/creation.js";
import { openWorld, setSetting } from "./support/encounter.js";
import { marked, MARKUP, watchForElements } from "./support/markup.js";
import { drawsFrom, playAtRandom, seeded } from "./support/stress/random-play.js";
import * as screen from "./support/screen.js";
import { laySmallWorld } from "./support/small-world.js";

const HERO = "Actor.hero200000000000";
const own = (word) => `${HERO}.Item.${word.padEnd(16, "0")}`;

const openSheet = (page, uuid) =>
  page.evaluate(async (id) => void (await (await fromUuid(id)).sheet.render({ force: true })), uuid);

/** Runs in the referee's page. Marks all that the small world's own names leave out. */
async function markTheRest([markup, heroUuid]) {
  const hero = await fromUuid(heroUuid);
  await User.updateDocuments(game.users.map(({ id, name }) => ({ _id: id, name: name + markup })));
  const copy = async (_id, name) => {
    const pack = game.packs.get("holmes.magic-items");
    const source = (await pack.getDocument(pack.index.getName(name)._id)).toObject();
    return { ...source, _id, name: name + markup, system: { ...source.system, identified: true, carried: "held" } };
  };
  await hero.createEmbeddedDocuments("Item", [await copy("rod0000000000000", "Rod of ICBMs")], { keepId: true });
  await hero.items.get("ring000000000000").update({ system: { looks: { name: `Looks${markup}` }, trial: markup } });
  await hero.items.get("scroll0000000000").update({ system: { writingTitle: markup, spellName: markup } });
  await hero.update({ system: { languages: markup, source: { citation: markup }, purse: { gp: 9000 } } });
  const results = [{ type: "text", name: `Wanderer${markup}`, range: [1, 6] }];
  const wanderers = await RollTable.create({ name: `Table${markup}`, formula: "1d6", results });
  await game.actors
    .get("party00000000000")
    .update({ "ownership.default": 1, "system.expedition": { table: wanderers.uuid, chance: 6 } });
}

test("what is typed in a note stays text, in its links too, and through an edit", async () => {
  const { table, referee } = await openWorld(14);
  const player = await table.join("Player 1");
  const typed = `${MARKUP} [[/save ${MARKUP}]] [[/check str]]{${MARKUP}}`;
  const uuids = await referee.evaluate(async (text) => {
    const prose = `<p>${foundry.utils.escapeHTML(text)}</p>`;
    const named = (type, system) => ({ name: type, type, system, ownership: { default: 2 } });
    const actors = await Actor.createDocuments(
      Object.keys(game.system.documentTypes.Actor).map((type) => named(type, { notes: prose })),
    );
    const items = await Item.createDocuments(
      Object.keys(game.system.documentTypes.Item).map((type) => named(type, { description: prose })),
    );
    return [...actors, ...items].map(({ uuid }) => uuid);
  }, typed);

  for (const page of [referee, player]) {
    await page.evaluate(watchForElements);
    for (const uuid of uuids) {
      await openSheet(page, uuid);
      const prose = page.locator(".holmes-prose", { hasText: "u class=made" }).first();
      if (page === referee) {
        await prose.locator("button.toggle").dispatchEvent("click");
        expect(await prose.locator(".editor-content").textContent(), uuid).toBe(typed);
        await prose.locator("button.save").dispatchEvent("click");
      }
      // Once as written, once in the link that names nothing, and once as a label.
      expect((await prose.textContent()).split(MARKUP), uuid).toHaveLength(4);
      await page.evaluate(async (id) => void (await fromUuidSync(id).sheet.close()), uuid);
    }
    expect(await page.evaluate(() => [...made])).toEqual([]);
  }
}, 300_000);

test("markup that is typed in play stays text in the log, the hotbar, the HUD and a notification", async () => {
  const { table, referee, aim, fight } = await openWorld(14);
  const player = await table.join("Player 2");
  const pages = [referee, player];
  for (const page of pages) await page.evaluate(watchForElements);
  await laySmallWorld(table, referee, MARKUP);
  await referee.evaluate(markTheRest, [MARKUP, HERO]);
  await setSetting(referee, "coinNames", { gp: marked("Crown"), gpShort: marked("cr"), sp: marked("Penny") });

  /** Starts a call of `game.holmes`, which may be left waiting on its dialog. */
  const call = async (page, name, order) => {
    await page.evaluate(([action, given]) => void game.holmes[action](given), [name, order]);
    await table.settle();
  };

  await aim(referee, marked("Hero 2"), marked("Ogre beside 2"));
  await call(referee, "aimStrike", { item: own("rod"), place: marked("Hill") });
  await call(referee, "confirmStrike", {});
  await call(referee, "orderWork", { kind: "research", level: 1, name: marked("Order"), components: MARKUP });
  await call(referee, "hire", { name: marked("Hire") });
  await call(referee, "wrestle", { goal: "other", text: MARKUP });
  await call(referee, "rollHoard", { type: "A", name: marked("Hoard") });
  await call(referee, "wanderingCheck", {});
  await call(referee, "passTime", { turns: 6 });
  await call(referee, "callOffStrike", {});

  // The creation window is seen on every page on the way to its character, who is then on a card.
  const rolled = await makeCharacter(table, player, {
    name: marked("Rolled"),
    class: "magic-user",
  });
  expect(await player.evaluate((uuid) => fromUuidSync(uuid).name, rolled)).toBe(marked("Rolled"));

  await openSheet(player, HERO);
  await screen.dragTo(player.locator(`[data-item-id="blade00000000000"]`).first(), screen.hotbarSlot(player, 1));
  await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), HERO);
  expect(await screen.hotbarSlot(player, 1).getAttribute("aria-label")).toBe(marked("Dagger"));

  const random = seeded(3);
  for (const page of pages)
    await page.evaluate(
      playAtRandom,
      Array.from({ length: 20 }, () => drawsFrom(random)),
    );
  await fight(referee, ["Hero 2", "Ogre beside 2"].map(marked));
  await call(player, "trip", { actors: "Actor.hero100000000000" });
  expect((await screen.notifications(player)).at(-1)).toContain(marked("Hero 1"));
  for (const page of pages) {
    await screen.openHud(page, marked("Hero 2"));
    await table.settle();
    await page.evaluate(() => globalThis.showTooltips());
    const log = await page.locator(".chat-log").textContent();
    for (const name of ["Hero 2", "Hill", "Order", "Hire"]) expect.soft(log).toContain(marked(name));
    expect(await page.evaluate(() => [...made])).toEqual([]);
  }

  // The watch itself is shown to work.
  await player.evaluate((markup) => void ui.notifications.info(markup), MARKUP);
  expect(await player.evaluate(() => made.size)).toBe(1);
}, 300_000);
