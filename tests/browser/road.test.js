import { expect, test } from "vitest";
import { button, cards, giveTo, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import { updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const lostBy = (page, name) =>
  page.evaluate((wanted) => {
    const { value, max } = canvas.scene.tokens.getName(wanted).actor.system.hp;
    return max - value;
  }, name);

test("a journal's links hurt and heal the targeted or the selected, and are undone", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  await referee.evaluate(async () => {
    const links = "[[/Damage 1-6 + 1]] [[ /damage 2d6[Fire]]] [[/HEAL 2]]{&lt;b&gt;Sip} [[/damage 2d6 fier]]";
    const entry = await JournalEntry.create({ name: "Pit", pages: [{ name: "Pit", text: { content: links } }] });
    await entry.sheet.render({ force: true });
  });
  const page = referee.locator(".journal-page-content");
  expect(await page.getByRole("button").allTextContents()).toEqual(["Damage: 1d6+1", "Fire damage: 2d6", "<b>Sip"]);
  expect(await textOf(page)).toContain("/damage 2d6 fier is not a link: write dice");

  await aim(referee, "Mandykin", "Ogre");
  await table.dice(referee, [4]);
  await button(page, "Damage: 1d6+1").dblclick();
  await table.settle();
  expect([await lostBy(player, "Ogre"), await lostBy(player, "Mandykin")]).toEqual([5, 0]);
  await aim(referee, "Ogre");
  await press(button(page, "Sip"));
  expect(await lostBy(player, "Ogre")).toBe(3);
  await press(button(lastCard(referee), "Undo"));
  expect(await lostBy(player, "Ogre")).toBe(5);

  await aim(referee, []);
  await table.dice(referee, [1, 2]);
  await press(button(page, "Fire damage"));
  expect(await textOf(lastCard(referee))).toMatch(/Fire damage.*right-click/);
  await aim(referee, "Ogre");
  await updateToken(referee, "Ogre", { hidden: true });
  const seen = await cards(player).count();
  await screen.lastMessage(referee).click({ button: "right" });
  await press(referee.locator("#context-menu").getByText("Apply as damage"));
  expect(await textOf(lastCard(referee))).toMatch(/Fire damage.*roll of 3/);
  expect([await lostBy(referee, "Ogre"), await cards(player).count()]).toEqual([8, seen]);
});

test.each([13, 14])(
  "on %i, a roll in chat is applied by those who may, and a secret total stays so",
  async (generation) => {
    const { table, referee, player, aim, press } = await openEncounter(generation);
    await giveTo(referee, "Player 1", "Mandykin");
    const roll = async (page, formula, mode) => {
      await screen.setRollMode(page, mode);
      const id = await page.evaluate(async (typed) => (await new Roll(typed).toMessage()).id, formula);
      await screen.setRollMode(page, "public");
      await table.settle();
      return id;
    };
    const menuOn = async (page, id) => {
      await page.locator(`.chat-log [data-message-id="${id}"]`).click({ button: "right" });
      return page.locator("#context-menu").getByText(/^Apply/);
    };
    const choose = async (page, id, name) => press((await menuOn(page, id)).filter({ hasText: name }));

    const open = await roll(player, "2 + 3", "public");
    await aim(player, "Mandykin");
    await choose(player, open, "half damage");
    expect(await lostBy(referee, "Mandykin")).toBe(2);
    await choose(player, open, "healing");
    expect(await lostBy(referee, "Mandykin")).toBe(0);
    await aim(player, "Mandykin", "Ogre");
    await choose(player, open, "as damage");
    expect(await told(player)).toEqual(["You do not own Ogre. Use a character of your own, or ask the referee."]);

    const before = await stateOf(referee, "Ogre");
    for (const [roller, mode, playerReads] of [
      [player, "blind", false],
      [referee, "gm", false],
      [player, "gm", true],
    ]) {
      const secret = await roll(roller, "7", mode);
      expect(await (await menuOn(player, secret)).count()).toBe(playerReads ? 3 : 0);
      const seen = await cards(player).count();
      await aim(referee, "Ogre");
      await choose(referee, secret, "as damage");
      expect([await lostBy(referee, "Ogre"), await cards(player).count()]).toEqual([7, seen + Number(playerReads)]);
      await press(button(lastCard(referee), "Undo"));
      expect(await stateOf(referee, "Ogre")).toEqual(before);
      if (playerReads) continue;
      const ask = async (id) => (await game.holmes.applyHealing({ roll: id, actors: game.user.character })).refusal;
      expect(await player.evaluate(ask, secret)).toBe(
        "That message has no roll that you can apply. Choose one that shows dice.",
      );
    }
  },
);

test("a journey stops in secret for what happens, goes on once, and is undone", async () => {
  const { table, referee, player, press } = await openEncounter(14);
  await press(button(await screen.openTab(referee, "actors"), "Turn tracker"));
  await screen.openTab(referee, "chat");
  const tracker = referee.locator("#holmes-turns");
  const days = () => player.evaluate(() => game.time.worldTime / 86_400);
  await tracker.getByLabel("Days").fill("5");
  await tracker.getByLabel("Terrain").selectOption("woods");
  await expect.poll(() => textOf(tracker)).toContain("lost on 1-2, an encounter on 5-6");

  // The second day brings three ogres at 140 yards.
  await table.dice(referee, [3, 4, 3, 5, 3, 7, 1, 2, 6, 6, 2, 3, 4, 5, 3, 4]);
  await press(tracker.getByRole("button", { name: "Journey", exact: true }));
  const stopped = cards(referee).nth((await cards(referee).count()) - 1);
  expect(await textOf(stopped)).toMatch(/end of day 2.*3 × Ogre.*140 yards.*after day 2 of 5/);
  expect(await textOf(lastCard(player))).toMatch(/^Journey Miles covered: 16 \(Woods.*moves on 2 days\.$/);
  expect(await textOf(lastCard(player))).not.toMatch(/Ogre|ncounter|ost|Go on|d6/);
  expect([await days(), await player.evaluate(() => game.messages.contents.at(-1).rolls.length)]).toEqual([2, 0]);
  expect(await button(stopped, "Place: Ogre").count()).toBe(1);

  await table.dice(referee, [1, 5, 1]);
  await press(button(stopped, "Go on (days left: 3)"));
  expect(await textOf(lastCard(referee))).toMatch(/Lost on day 1!.*60° to the left.*days left: 2/);
  await press(button(stopped, "Go on"));
  expect([await told(referee), await days()]).toEqual([[expect.stringMatching(/journeyed on since/)], 3]);
  await press(button(lastCard(referee), "Undo"));
  await table.dice(referee, [3, 1, 3, 1, 3, 1]);
  await press(button(stopped, "Go on"));
  expect([await textOf(lastCard(referee)), await days()]).toEqual([expect.stringMatching(/meets nothing/), 5]);

  await referee.evaluate(async () => {
    const original = await fromUuid("Compendium.holmes.tables.RollTable.wildCity00000000");
    const results = [{ type: "text", name: "A tax collector", range: [1, 4] }];
    await RollTable.create({ ...game.tables.fromCompendium(original), results });
  });
  await table.dice(referee, [6, 1]);
  await referee.evaluate(async () => void (await game.holmes.journey({ terrain: "city" })));
  await table.settle();
  expect(await textOf(lastCard(referee))).toContain("A tax collector");

  await press(tracker.getByLabel("Daily checks"));
  await referee.evaluate(async () => void (await game.holmes.journey({ days: 30, terrain: "hard" })));
  await table.settle();
  expect([await textOf(lastCard(referee)), await days()]).toEqual([expect.not.stringContaining("d6"), 36]);

  await press(tracker.locator('[data-action="close"]'));
  await button(cards(referee), "Place: Ogre").click();
  await referee.locator(".holmes-aim-bar").waitFor();
  await screen.token(referee, "Mandykin").click({ force: true });
  await table.settle();
  expect(await textOf(lastCard(referee))).toContain("3 × Ogre placed");
});
