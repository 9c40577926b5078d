import { expect, onTestFinished, test } from "vitest";
import {
  button,
  cards,
  gestures,
  lastCard,
  openEncounter,
  openSample,
  stateOf,
  textOf,
  told,
  updateActor,
} from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { openTable } from "./support/table.js";

const LAPTOP = { width: 1366, height: 768 };
const KOBOLDS = [1, 2, 3, 4, 5, 6].map((number) => `Sorter ${number}`);

const step = (page) => page.locator("aside.tour");
const titleOf = (page) => textOf(step(page).locator("h2"));

/** Returns the world's documents, but for the users, who keep the writer's notes. */
function worldOf(referee) {
  return referee.evaluate(() => ({
    documents: ["actors", "scenes", "combats", "messages", "journal", "macros", "folders"].map((kind) =>
      game[kind].map((each) => each.toObject()),
    ),
    time: game.time.worldTime,
    viewed: canvas.scene.name,
  }));
}

/** Returns the text of the step's target, or what is wrong with the target's place on the screen. */
function pointedAt(page) {
  return page.evaluate(() => {
    const { targetElement } = foundry.nue.Tour.activeTour;
    if (!targetElement) return "FAULT: no target";
    const [target, words] = [targetElement, document.querySelector("aside.tour")].map((each) =>
      each.getBoundingClientRect(),
    );
    if (target.left < 0 || target.top < 0 || target.right > innerWidth || target.bottom > innerHeight)
      return "FAULT: off the screen";
    const isApart =
      words.right <= target.left ||
      words.left >= target.right ||
      words.bottom <= target.top ||
      words.top >= target.bottom;
    if (!isApart) return "FAULT: under the words";
    const isFramed = ({ center }) => {
      const { x, y } = canvas.clientCoordinatesFromCanvas(center);
      return x > target.left && x < target.right && y > target.top && y < target.bottom;
    };
    const framed = canvas.tokens.placeables.filter(isFramed).map(({ name }) => name);
    return targetElement.textContent.replace(/\s+/g, " ") || framed.join(", ");
  });
}

test("the tour imports the sample and points at each thing, and the Staff Room plays as its note says", async () => {
  const table = await openTable({ firstLaunch: true });
  onTestFinished(() => table.close());
  const referee = await table.join("Referee", { viewport: LAPTOP });
  const { press, play } = gestures(table);

  await press(button(lastCard(referee), "Take the tour"));
  expect(await referee.evaluate(() => game.scenes.size)).toBe(0);
  let words = await textOf(step(referee));
  expect((await step(referee).boundingBox()).y).toBeGreaterThan(0);
  for (const target of [
    /^Jinx, Sorter 1$/,
    /Spear \+1.*% to hit/,
    /Spear \+1.*Sorter 1/,
    /Close in.*Group attack/,
    /^Jinx, Phenster, .*Sorter 6$/,
    /Group attack.*Sorter 2/,
    /^Sorter 2, .*Sorter 6$/,
    /Fire Ball.*Undone/,
    /^Jinx, Phenster, Sorter 1/,
    /^Mandykin$/,
    /Next turn/,
    /House Rules/i,
  ]) {
    await press(button(step(referee), "Next"));
    expect(await pointedAt(referee), await titleOf(referee)).toMatch(target);
    words += ` ${await textOf(step(referee))}`;
  }
  expect(words.split(" ").length).toBeLessThan(600);
  expect(await textOf(lastCard(referee))).toMatch(/Trapdoor.*Mandykin/);
  await press(button(step(referee), "Finish"));
  await referee.locator(".journal-entry").getByText("Take the Tour").waitFor();
  expect(await told(referee)).toEqual([]);
  expect(await referee.evaluate(() => [game.scenes.size, game.scenes.active.name, game.messages.size])).toEqual([
    3,
    "The Ogre's Lair",
    1,
  ]);

  await referee.keyboard.press("Escape");
  await referee.evaluate(async () => void (await game.scenes.getName("The Staff Room").view()));
  const undo = () =>
    referee.evaluate(
      async () =>
        (await game.holmes.undo(game.messages.contents.findLast(({ system }) => system.state !== "undone"))).done,
    );
  const cast = (name, at) =>
    referee.evaluate(
      async (given) =>
        (await game.holmes.use(game.actors.getName("Phenster").items.getName(given.name), { at: given.at })).done,
      { name, at },
    );
  await play(referee, "Close In", KOBOLDS);
  expect((await stateOf(referee, "Sorter 4")).x).toBe(800);
  await play(referee, "Group Attack", KOBOLDS);
  expect(await lastCard(referee).locator('[data-mark="hit"], [data-mark="miss"]').count()).toBe(6);
  expect([await undo(), await undo()]).toEqual([true, true]);

  await table.dice(referee, Array(6).fill(6));
  expect(await cast("Fire Ball", { x: 1250, y: 550 })).toBe(true);
  expect([(await stateOf(referee, "Sorter 3")).statuses, (await stateOf(referee, "Jinx")).hp]).toEqual([["dead"], 23]);
  expect([await undo(), await cast("Web", { x: 950, y: 650 })]).toEqual([true, true]);
  expect((await stateOf(referee, "Sorter 4")).statuses).toEqual(["pinned"]);

  await table.dice(referee, [6, 3]);
  await screen.dragToken(referee, "Mandykin", { right: -1 });
  await expect.poll(async () => (await stateOf(referee, "Mandykin")).hp).toBeLessThan(18);
  await table.dice(referee, [1]);
  await play(referee, "Find Traps", "Mandykin");
  const reveal = button(lastCard(referee), /Trapdoor/);
  if (await reveal.count()) await press(reveal);
  await table.dice(referee, [1]);
  await play(referee, "Remove Trap", "Mandykin");
  expect(
    await referee.evaluate(() => canvas.scene.regions.getName("Trapdoor").behaviors.contents[0].system.armed),
  ).toBe(false);
}, 120_000);

test("the tour goes back, resumes and outlasts a deleted token, and leaves a played world as it was", async () => {
  const { table, referee, player, press, fight } = await openEncounter(13);
  await updateActor(referee, "Phenster", { "system.hp.value": 1 });
  await fight(referee, ["Mandykin", "Ogre"]);
  await referee.evaluate(async () => void (await game.actors.getName("Jinx").delete()));
  const [before, seen] = [await worldOf(referee), await cards(player).count()];
  const go = async (name, count = 1) => {
    for (let pressed = 0; pressed < count; pressed++) await press(button(step(referee), name));
  };

  await player.evaluate(() => game.holmes.startTour());
  expect([await step(player).count(), (await told(player)).length]).toEqual([0, 1]);
  await screen.runMacro(referee, "holmes.macros", "Take the Tour");
  await go("Next", 2);
  await referee.evaluate(async () => void (await canvas.scene.tokens.getName("Sorter 1").delete()));
  await go("Next");
  expect(await pointedAt(referee)).toMatch(/Spear \+1.*Sorter 1/);
  await go("Next", 4);
  await go("Back");
  expect(await pointedAt(referee)).toMatch(/Group attack.*Sorter 2/);
  expect([await cards(player).count(), await player.evaluate(() => canvas.scene.name)]).toEqual([
    seen,
    "The Ogre's Lair",
  ]);

  await table.reload(referee);
  await expect.poll(() => worldOf(referee)).toEqual(before);
  await press((await screen.openTab(referee, "settings")).locator('[data-tour="holmes.referee"]'));
  expect(await pointedAt(referee)).toMatch(/Group attack.*Sorter 2/);
  await referee.keyboard.press("Escape");
  await expect.poll(() => worldOf(referee)).toEqual(before);
  expect([await step(referee).count(), await told(referee)]).toEqual([0, []]);
}, 120_000);

test("hurried keys leave nothing of the tour on the screen, and it waits for a scene that is loading", async () => {
  const { table, referee } = await openSample(14);
  const before = await worldOf(referee);
  const overlays = () => referee.locator(".tour-overlay, .tour-fadeout, .holmes-tour-frame").count();
  const type = (...codes) =>
    referee.evaluate(async (keys) => {
      for (const code of keys) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, codes);

  await referee.evaluate(async () => {
    await game.holmes.startTour();
    canvas.loading = true;
    const finishLoading = () => Hooks.callAll("canvasReady", Object.assign(canvas, { loading: false }));
    Hooks.once("createScene", () => setTimeout(finishLoading, 100));
  });
  await type("ArrowRight", "ArrowRight");
  expect([await pointedAt(referee), await overlays()]).toEqual(["Jinx, Sorter 1", 3]);
  await type("ArrowLeft");
  expect([await titleOf(referee), await overlays()]).toEqual(["Five minutes as referee", 3]);

  await type("ArrowRight", "Escape");
  await table.settle();
  await expect.poll(() => worldOf(referee)).toEqual(before);
  expect([await overlays(), await step(referee).count(), await told(referee)]).toEqual([0, 0, []]);
});
