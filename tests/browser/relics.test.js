import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, cards, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const PLACE = "<img src=x onerror=alert(1)> & the Lair";

/** The Ogre and 14 cubs are at one corner, the Balrog is 2 miles off, and Mandykin 4. */
async function layMap(referee) {
  await screen.createScene(referee, { name: "The Marches", grid: { size: 100, distance: 0.25, units: "mi" } });
  await referee.waitForFunction(() => canvas.ready && canvas.scene.name === "The Marches");
  const at = { Ogre: 0, Balrog: 800, Mandykin: 1600 };
  for (const [name, x] of Object.entries(at)) await screen.placeToken(referee, name, { x, y: 0, width: 1, height: 1 });
  await referee.evaluate(async () => {
    await canvas.scene.tokens.getName("Balrog").actor.update({ "system.hp": { value: 80, max: 80 } });
    const ogre = canvas.scene.tokens.getName("Ogre").toObject();
    const kin = Array.from({ length: 14 }, (_, index) => ({ ...ogre, _id: null, name: "Cub", x: 100, y: index * 10 }));
    await canvas.scene.createEmbeddedDocuments("Token", kin);
  });
}

test("the Rod goes from the compendium to the blast, and is undone step by step", async () => {
  const { table, referee, player, press, aim } = await openEncounter(14);
  await layMap(referee);
  await table.settle();
  const rod = () =>
    referee.evaluate(() => {
      const { charges, launch } = game.actors.getName("Mandykin").items.getName("Rod of ICBMs").system;
      return [charges, launch.stage];
    });
  const countdown = (page) => page.locator(".chat-log .holmes-countdown").last();

  const pack = await screen.openCompendium(referee, "holmes.magic-items");
  const refereeSheet = await screen.openSheet(referee, "Mandykin");
  await press(button(refereeSheet, "Gear"));
  await screen.dragTo(
    pack.locator(".directory-item", { hasText: "Rod of ICBMs" }),
    refereeSheet.locator(".holmes-page.active"),
  );
  await table.settle();
  for (const window of [refereeSheet, pack]) await window.locator('[data-action="close"]').dispatchEvent("click");
  await screen.openTab(referee, "chat");

  await aim(player, "Mandykin", "Ogre");
  const sheet = await screen.openSheet(player, "Mandykin");
  await press(button(sheet, "Gear"));
  const use = sheet.locator(".holmes-page.active").getByRole("button", { name: "Rod of ICBMs", exact: true });
  await use.click();
  await player.getByLabel("Name of the place").fill(PLACE);
  await press(button(player, "Point it"));
  expect(await rod()).toEqual([1, "aimed"]);
  await expect.poll(() => textOf(countdown(player))).toBe(`Target: ${PLACE} Awaiting the referee Think again`);
  expect(await lastCard(referee).locator('img[src="x"]').count()).toBe(0);
  await player.evaluate(() => game.holmes.confirmStrike());
  expect([await rod(), (await told(player)).length]).toEqual([[1, "aimed"], 1]);

  await press(button(countdown(referee), "Confirm the launch"));
  expect(await rod()).toEqual([0, "flying"]);
  await press(button(countdown(referee), "Pass a turn"));
  await expect.poll(() => textOf(countdown(player))).toBe(`Target: ${PLACE} Impact in 2 turns`);
  await player.evaluate(() => game.holmes.openTracker());
  await expect.poll(() => textOf(player.locator(".holmes-gauges"))).toContain("Impact 2 turns");

  await referee.evaluate(() => game.holmes.passTime({ turns: 52560 }));
  const review = referee.locator(".holmes-review");
  const rings = async () => (await review.locator(".holmes-rings strong span").allTextContents()).slice(0, 2).join();
  await expect.poll(rings).toBe("15,1");
  expect(await player.locator(".holmes-review").count()).toBe(0);
  expect(await review.getByLabel("Outside: Mandykin").isChecked()).toBe(true);
  expect(await textOf(review.locator("tr", { hasText: "Balrog" }))).toBe("Balrog 2 miles");
  await press(button(review, "Put all here: Outside"));
  expect(await rings()).toBe("0,0");
  await press(button(review, "As measured"));
  await press(review.getByLabel("Outer ring: Mandykin"));
  expect(await rings()).toBe("15,2");
  expect(await violations(referee, ".holmes-review .window-content")).toEqual([]);

  const everyone = () => Promise.all(["Ogre", "Cub", "Balrog", "Mandykin"].map((name) => stateOf(player, name)));
  const before = await everyone();
  await table.dice(referee, [...Array(20).fill(4), 1, 20]);
  await press(button(review, "Let it fall"));
  await review.waitFor({ state: "detached" });
  expect((await everyone()).map(({ hp, statuses }) => [hp, statuses.includes("dead")])).toEqual([
    [0, true],
    [0, true],
    [40, false],
    [0, true],
  ]);
  expect(await textOf(lastCard(player))).toMatch(
    /Destroyed: Ogre, Cub ×14.*Saved, taking 40: Balrog.*Left alive: Balrog/,
  );
  await expect.poll(() => player.locator(".chat-log .holmes-countdown").count()).toBe(0);

  const undo = (text) => press(button(cards(referee).filter({ hasText: text }), "Undo"));
  await undo("A pillar of fire");
  expect([await rod(), (await told(referee)).length]).toEqual([[0, ""], 1]);
  await undo("A second sun");
  expect([await everyone(), await rod()]).toEqual([before, [0, "due"]]);
  await undo("A new star");
  expect(await rod()).toEqual([0, "flying"]);
  await undo("A pillar of fire");
  expect(await rod()).toEqual([1, "aimed"]);
  expect(await textOf(countdown(player))).toContain("Awaiting the referee");

  // With the chat log gone, the item still offers the next step.
  await referee.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  await use.dispatchEvent("click");
  await press(button(player.locator("dialog"), "Think again"));
  expect(await rod()).toEqual([1, ""]);
}, 120_000);

test("the ring, the masks and an unknown rod work from a player's sheet", async () => {
  const { table, referee, player, press, aim } = await openEncounter(13, { theme: "light" });
  await referee.evaluate(async () => {
    const pack = game.packs.get("holmes.magic-items");
    const worn = { carried: "worn" };
    const given = {
      ringArchMageLmnt: worn,
      caerlonWolfMask0: worn,
      caerlonOwlMask00: worn,
      rodOfIcbms000000: { identified: false },
    };
    for (const [id, system] of Object.entries(given)) {
      const source = foundry.utils.mergeObject((await pack.getDocument(id)).toObject(), { system });
      await game.actors.getName("Phenster").createEmbeddedDocuments("Item", [source]);
    }
  });
  await table.settle();
  const sheet = await screen.openSheet(player, "Phenster");
  await press(button(sheet, "Gear"));
  const page = sheet.locator(".holmes-page.active");
  const use = (name) => press(page.locator("button.holmes-row-name", { hasText: name }));
  const pass = async (turns) => {
    await referee.evaluate((count) => game.holmes.passTime({ turns: count }), turns);
    await table.settle();
  };

  await aim(player, "Phenster", "Ogre");
  const { items } = await stateOf(player, "Phenster");
  await use("Lament");
  await press(button(player.locator("dialog"), "Cast"));
  await press(button(player, "Only Ogre (Enter)"));
  expect(await stateOf(player, "Phenster")).toMatchObject({ items, statuses: expect.arrayContaining(["fatigued"]) });
  await use("Lament");
  expect(await told(player)).toEqual(["Phenster is too drained to cast. Take a night's rest first."]);

  // An unknown rod asks nothing: it is waved about, or turned on a target.
  await aim(player, "Phenster");
  await use("Iron Rod");
  expect(await textOf(lastCard(player))).toMatch(/^Iron Rod Phenster uses Iron Rod\.$/);
  await aim(player, "Phenster", "Ogre");
  await use("Iron Rod");
  expect(await textOf(lastCard(player))).toContain("Target: Ogre");
  await press(button(referee, "Confirm the launch"));
  await pass(28 * 144);
  expect(await textOf(page)).toContain("Worn 28 days; tier 3 at 366 days");
  expect(await textOf(player.locator(".chat-log"))).not.toMatch(/ICBM|20d6|mile|Impact|countdown/);
  await press(button(referee.locator(".holmes-review"), "Call it off"));

  // The referee can name a place for it.
  await referee.evaluate(() => void game.holmes.use(game.actors.getName("Phenster").items.getName("Rod of ICBMs")));
  await referee.getByLabel("Name of the place").fill("The Moon");
  await press(button(referee, "Point it"));
  expect(await textOf(lastCard(player))).toContain("names a place: The Moon. Nothing happens.");

  await pass(338 * 144);
  await use("Owl Mask");
  expect((await stateOf(player, "Phenster")).statuses).toContain("enchanted");
  const flights = () =>
    player.evaluate(() => game.actors.getName("Phenster").items.find(({ name }) => name.startsWith("Owl")).system.used);
  expect(await flights()).toBe(1);
  await use("Owl Mask");
  await expect.poll(() => screen.notifications(player)).toEqual([expect.stringContaining("Owl Mask")]);
  await referee.evaluate(() => game.holmes.nightsRest({ actors: game.actors.getName("Phenster") }));
  await table.settle();
  expect((await stateOf(player, "Phenster")).statuses).not.toContain("fatigued");
  expect(await flights()).toBe(0);
  await aim(player, "Phenster");
  await use("Wolf Mask");
  expect(await textOf(lastCard(player))).toMatch(/^Bite/);
}, 120_000);
