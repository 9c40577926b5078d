import { expect, test } from "vitest";
import { presetSwitches } from "../../src/rules/house-rules/ruleset.ts";
import { button, openEncounter, setSetting, textOf } from "./support/encounter.js";
import * as screen from "./support/screen.js";

test("a preset keeps the referee's own switches, which one press brings back", async () => {
  const { table, referee, press } = await openEncounter(13);
  const open = async () => {
    await press((await screen.openTab(referee, "settings")).locator('[data-key="holmes.houseRulesWindow"]'));
    return referee.locator("#holmes-house-rules");
  };
  const stored = () => referee.evaluate(() => game.settings.get("holmes", "houseRules"));
  const window = await open();
  expect(await button(window, "My own").count()).toBe(0);
  for (const rule of ["feint", "boomtown"]) await press(window.locator(`[data-rule="${rule}"]`));
  const own = await stored();
  expect(await textOf(window.locator("[aria-pressed=true]"))).toBe("My own");

  for (const preset of [/^Holmes$/, "All four"]) await press(button(window, preset));
  expect(await stored()).toEqual(presetSwitches("P"));
  await table.reload(referee);
  await press(button(await open(), "My own"));
  expect(await stored()).toEqual(own);
});

test("the Holmes preset leaves nothing of the other rules on show, and all comes back after it", async () => {
  const { table, referee, player } = await openEncounter(14);
  await player.waitForFunction(() => game.user.hotbar[1]);
  const hotbar = () =>
    player.evaluate(() => Object.entries(game.user.hotbar).map(([slot, id]) => `${slot} ${game.macros.get(id).name}`));
  const shown = async () => {
    await referee.evaluate(async () => {
      const thief = game.actors.getName("Mandykin");
      for (const each of [thief, thief.items.getName("Sword"), game.actors.getName("Ogre")])
        await each.sheet.render({ force: true });
      await game.holmes.openShop({ customer: thief });
    });
    await table.settle();
    const windows = referee.locator(".application.holmes");
    const labels = await windows
      .locator("label, option, button:not([data-item-id] button), [data-roll], summary")
      .allTextContents();
    const shop = await windows.last().textContent();
    await referee.evaluate(() =>
      Promise.all(
        [...foundry.applications.instances.values()]
          .filter(({ element }) => element?.matches(".holmes"))
          .map((app) => app.close()),
      ),
    );
    return [
      ...["Salt", "Caltrops", "Font"].filter((ware) => shop.includes(ware)),
      ...["Adamant", "Morale", "Trip", "Throw salt", "Caltrops"].filter((name) =>
        labels.some((label) => label.toLowerCase().includes(name.toLowerCase())),
      ),
    ];
  };
  const before = await hotbar();
  expect(await shown()).toHaveLength(8);

  await setSetting(referee, "houseRules", presetSwitches("H"));
  await table.settle();
  expect(await shown()).toEqual([]);
  expect(await hotbar()).toEqual(["7 Attack"]);

  await setSetting(referee, "houseRules", presetSwitches("P"));
  await table.settle();
  expect(await hotbar()).toEqual(before);
});
