import { expect, test } from "vitest";
import { button, lastCard, openEncounter, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

/** Runs in the page: puts the HUD's token at a point of the screen, and says what is then wrong with the panel. */
async function faultsAt({ scale, left, top }) {
  const { center } = canvas.hud.token.object;
  canvas.pan({ ...center, scale });
  const wanted = canvas.canvasCoordinatesFromClient({ x: left, y: top });
  canvas.pan({ x: 2 * center.x - wanted.x, y: 2 * center.y - wanted.y });
  await new Promise(requestAnimationFrame);
  const panel = document.querySelector(".holmes-hud").getBoundingClientRect();
  const covers = (element) => {
    const box = element.getBoundingClientRect();
    return box.left < panel.right && panel.left < box.right && box.top < panel.bottom && panel.top < box.bottom;
  };
  const kept = '#sidebar, #hotbar, .token:is([data-name="Mandykin"], [data-name="Jinx"], .targeted)';
  return [
    ...[...document.querySelectorAll(kept)].filter(covers).map(({ id, dataset }) => `covers ${dataset.name ?? id}`),
    ...(panel.left < 0 || panel.top < 0 || panel.right > innerWidth || panel.bottom > innerHeight ? ["is cut"] : []),
    ...([156, 300].includes(Math.round(panel.width)) ? [] : [`is ${panel.width} wide`]),
  ].map((fault) => `At ${left}, ${top} and zoom ${scale} it ${fault}`);
}

test("the HUD keeps its size, stays clear of the melee at any zoom, and is played by keyboard", async () => {
  const { table, referee, player, aim } = await openEncounter(13);
  await player.setViewportSize({ width: 1366, height: 768 });
  await referee.evaluate(async () => {
    const { x, y } = canvas.scene.tokens.getName("Mandykin");
    await canvas.scene.tokens.getName("Jinx").update({ x, y: y + 100 });
  });
  await screen.selectTokens(player, []);
  await player.keyboard.press("Shift+H");
  expect(await told(player)).toEqual([expect.stringContaining("Select your token")]);

  await aim(player, "Mandykin", "Ogre");
  await player.keyboard.press("Shift+H");
  const focused = player.locator(".holmes-hud :focus");
  expect(await textOf(focused)).toBe("Sword 1d6+1 45% to hit In hand");

  const faults = [];
  for (const scale of [0.1, 0.5, 1, 2, 3]) {
    for (const [left, top] of [
      [30, 30],
      [533, 30],
      [1030, 30],
      [533, 350],
      [30, 730],
      [533, 660],
      [1030, 730],
    ]) {
      faults.push(...(await player.evaluate(faultsAt, { scale, left, top })));
    }
  }
  expect(faults).toEqual([]);

  await table.dice(referee, [19, 1]);
  await player.keyboard.press("Enter");
  expect(await textOf(lastCard(player))).toContain("Sword");
  await referee.evaluate(async () => {
    await game.actors.getName("Mandykin").update({ "system.abilities.dexterity": 9 });
    await canvas.scene.tokens.getName("Mandykin").update({ rotation: 90 });
  });
  await table.settle();
  expect(await textOf(focused)).toMatch(/^Sword/);
  await player.keyboard.press("Tab");
  expect(await textOf(focused)).toMatch(/^Dagger/);
  await player.keyboard.press("Escape");
  expect(await player.locator(".holmes-hud").count()).toBe(0);

  // A weapon shows what its bearer adds, and an unidentified one keeps its plus to itself.
  await screen.targetTokens(player, []);
  const sheet = await screen.openSheet(player, "Mandykin");
  const changeDagger = (system) =>
    referee.evaluate(async (given) => {
      await game.actors.getName("Mandykin").items.getName("Dagger").update({ system: given });
    }, system);
  await changeDagger({ powers: ["attack", "damage"].map((to) => ({ type: "bonus", to, value: 3 })) });
  expect(await textOf(button(sheet, /^Dagger/))).toBe("Dagger 1d6+2 +3 to hit");
  await changeDagger({ identified: false });
  expect(await textOf(sheet.locator(".holmes-rolls.holmes-attacks button").first())).toMatch(/ 1d6-1 \+0 to hit$/);
});
