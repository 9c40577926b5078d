import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readText } from "../../scripts/build/files.ts";
import { PROJECT_ROOT } from "../../scripts/command.ts";
import { merge } from "../../scripts/plain-data.ts";
import { houseRules } from "../../src/rules/house-rules/catalogue.ts";
import { violations } from "./support/accessibility.js";
import { BREAKAGES, breakAndRun } from "./support/breakages.js";
import { setSetting } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS, openTable } from "./support/table.js";

const readJson = (file) => JSON.parse(readText(PROJECT_ROOT, file));
const TEXTS = readJson("system.json")
  .languages.map(({ path }) => readJson(path))
  .reduce(merge).HOLMES.Contracts;
const PLAY = "Attack Trip Shove Salt Spell Gift Torch Door Potion Purchase".split(" ").map((step) => `play${step}`);
const CONTRACTS = Object.keys(TEXTS.Check).filter((id) => !PLAY.includes(id));
const IDS = [...CONTRACTS, ...PLAY];
const LENT = ["forgedAuthor", "othersMessages", "ownCombatant", "ownCreature", "reachesEveryClient"];
const PLAYERS = ["otherUserFlags", "forgedUserId", ...LENT];
const NEEDS_14 = ["batches", "viewedLevel"];
const CLOCK = ["roundMovesClock", "advanceClock"];

async function openWindow(page) {
  const window = page.locator("#holmes-contracts");
  if (await window.isVisible()) return window;
  await (await screen.openTab(page, "settings")).getByRole("button", { name: TEXTS.open }).click();
  await window.waitFor();
  return window;
}

/** Runs the checks as a user does, and gives each verdict's checks as `{ id: details }`. */
async function runChecks(table, page) {
  const window = await openWindow(page);
  await window.locator("textarea").evaluateAll((reports) => reports.forEach((earlier) => earlier.remove()));
  await window.getByRole("button", { name: TEXTS.run }).click();
  await window.locator("textarea").waitFor({ timeout: 240_000 });
  await table.settle();
  // The one error that a run logs is Foundry's own word on the invalid update.
  const logged = table.errors.splice(0);
  table.errors.push(...logged.filter((error) => !/validation errors:\s+system\.alignment/.test(error)));
  return window.locator("[data-check]").evaluateAll((rows) => {
    const verdicts = { pass: {}, fail: {}, notRun: {} };
    for (const row of rows) {
      verdicts[row.dataset.verdict][row.dataset.check] = row.querySelector(".holmes-details")?.textContent ?? "";
    }
    return verdicts;
  });
}

async function whileLent(table, referee, work) {
  await (await openWindow(referee)).getByRole("button", { name: TEXTS.lend }).click();
  const takeBack = referee.getByRole("button", { name: TEXTS.takeBack });
  await takeBack.waitFor();
  await table.settle();
  try {
    return await work();
  } finally {
    await takeBack.click();
    await referee.getByText(TEXTS.Busy.lending).waitFor({ state: "detached" });
    await table.settle();
  }
}

/** All that a client knows of the world, but for when a user was last written and the writer's record of requests. */
function worldOf(page) {
  return page.evaluate(() => {
    const { actors, items, scenes, combats, messages, macros, journal, folders } = game;
    const users = game.users.map((user) => {
      const { _stats, flags, ...source } = user.toObject();
      const { journal: _journal, closed: _closed, answers: _answers, ...holmes } = flags.holmes ?? {};
      return { ...source, flags: { ...flags, holmes } };
    });
    return {
      documents: [actors, items, scenes, combats, messages, macros, journal, folders].map((all) =>
        all.map((document) => document.toObject()),
      ),
      users,
      time: game.time.worldTime,
      viewed: [canvas.scene?.id, game.combat?.id],
      windows: [...foundry.applications.instances.keys()].filter((id) => id !== "holmes-contracts"),
      listeners: Object.values(Hooks.events).flat().length,
    };
  });
}

/** The sample encounter's fight is under way, and the ogre is blinded. */
async function layFight(table, referee) {
  await screen.importAdventure(referee, "holmes.sample");
  await table.settle();
  await referee.evaluate(async () => {
    const fight = await Combat.create({ active: true });
    await TokenDocument.createCombatants(canvas.scene.tokens.contents, { combat: fight });
    await fight.startCombat();
    await canvas.scene.tokens.getName("Ogre").actor.toggleStatusEffect("blinded");
  });
  await table.settle();
}

const each = (ids, details) => Object.fromEntries(ids.map((id) => [id, details]));

describe.each(GENERATIONS)("the contract checks, on generation %i", (generation) => {
  let table, referee, player;
  const passed = new Set();
  const tooNew = generation < 14 ? NEEDS_14 : [];
  /** Every check must pass on both generations. That a check can fail is shown on one, and they take turns. */
  const isMine = (id, index) => (NEEDS_14.includes(id) ? 14 : GENERATIONS[index % 2]) === generation;
  const note = (verdicts) => Object.keys(verdicts.pass).forEach((id) => passed.add(id));

  beforeAll(async () => {
    table = await openTable({ generation });
    referee = await table.join("Referee");
    player = await table.join("Player 1", { theme: "light" });
  });
  afterAll(() => table.close());

  const breaks = (ids) =>
    test.each(ids.filter(isMine))("%s fails when its behaviour is broken", async (id) => {
      const result = await breakAndRun(PLAYERS.includes(id) ? player : referee, id);
      await table.settle();
      table.errors.splice(0);
      expect(result).toEqual({ verdict: "fail", details: expect.stringContaining(BREAKAGES[id].says) });
    });

  test("are not fetched, and write nothing, until the user says to run them", async () => {
    const writes = table.writes.length;
    const window = await openWindow(referee);
    await table.settle();
    expect(await window.textContent()).toContain(TEXTS.safety);
    expect(table.writes).toHaveLength(writes);
    const fetched = await referee.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(fetched.filter((url) => url.includes("run-checks"))).toEqual([]);
  });

  test("pass for a referee in an empty world, and leave it empty with no scene active", async () => {
    const before = await worldOf(referee);
    const verdicts = await runChecks(table, referee);
    note(verdicts);
    expect(verdicts.fail).toEqual({});
    expect(verdicts.notRun).toEqual({
      ...each(PLAYERS, TEXTS.Need.player),
      viewedLevel: TEXTS.Need.tokenOnView,
      ...each(tooNew, TEXTS.Need.foundry14),
      trackerMarkup: TEXTS.Need.fightOnView,
      lightSources: TEXTS.Need.tokenOnView,
      scrollingText: TEXTS.Need.tokenOnView,
      clientCoordinates: TEXTS.Need.tokenOnView,
      tokenHud: TEXTS.Need.tokenOnView,
      diceSoNice: TEXTS.Need.diceSoNice,
    });
    // The first card ever drawn starts a listener that stays. Later runs are held to the count.
    expect(await worldOf(referee)).toEqual({ ...before, listeners: expect.any(Number) });
  });

  test("write a report with the build, the version, the role, the browser and every check", async () => {
    const report = await referee.locator("#holmes-contracts textarea").inputValue();
    const [build, version] = await referee.evaluate(() => [game.version, game.system.version]);
    expect(report).toContain(`Foundry: ${build}\nSystem: ${version}\nRole: GAMEMASTER\nModules: none`);
    expect(report).toMatch(/\nBrowser: .*Chrome\/\d+/);
    expect(report).toContain("\nforgedAuthor: not run: needs a player\n");
    expect([...report.matchAll(/^(\w+): (?:passed|not run)/gm)].map(([, id]) => id).sort()).toEqual(IDS.toSorted());
  });

  test("keep their report while the window is closed", async () => {
    const window = referee.locator("#holmes-contracts");
    const report = await window.locator("textarea").inputValue();
    await window.locator('[data-action="close"]').click();
    await window.waitFor({ state: "detached" });
    expect(await (await openWindow(referee)).locator("textarea").inputValue()).toBe(report);
  });

  test("pass for an Assistant, who may move the clock but not other settings", async () => {
    const assistant = await table.join("Assistant");
    const { pass, fail } = await runChecks(table, assistant);
    await table.leave(assistant);
    expect(fail).toEqual({});
    expect(Object.keys(pass)).toEqual(expect.arrayContaining(CLOCK));
  });

  breaks(CLOCK);

  test("leave a running fight, its clock and everything else as they were", async () => {
    await layFight(table, referee);
    const before = await worldOf(referee);
    const writes = table.writes.length;
    await player.evaluate(() => {
      globalThis.cardsSeen = [];
      Hooks.on("createChatMessage", ({ type, visible }) => type === "card" && globalThis.cardsSeen.push(visible));
    });
    const verdicts = await runChecks(table, referee);
    const cardsSeen = await player.evaluate(() => globalThis.cardsSeen);
    expect(cardsSeen.length).toBeGreaterThanOrEqual(PLAY.length);
    expect(cardsSeen).not.toContain(true);
    note(verdicts);
    expect(verdicts.fail).toEqual({});
    expect(verdicts.notRun).toMatchObject(each(CLOCK, TEXTS.Need.idleClock));
    expect(await worldOf(referee)).toEqual(before);

    const stored = before.documents.flat().map(({ _id }) => _id);
    const touches = ({ documentName, parentUuid, ids }) =>
      documentName === "Setting" || stored.some((id) => ids.includes(id) || parentUuid?.includes(id));
    expect(table.writes.slice(writes).filter(touches)).toEqual([]);
  });

  test("tell a player which need a referee or a loan", async () => {
    const before = await worldOf(player);
    const verdicts = await runChecks(table, player);
    expect(verdicts.fail).toEqual({});
    expect(verdicts.notRun).toMatchObject({ ...each(LENT, TEXTS.Need.loan), displace: TEXTS.Need.referee });
    expect(await worldOf(player)).toEqual(before);
  });

  test("pass for a player on lent documents, which are then taken back", async () => {
    const before = await worldOf(referee);
    const verdicts = await whileLent(table, referee, () => runChecks(table, player));
    note(verdicts);
    expect(verdicts.fail).toEqual({});
    expect(Object.keys(verdicts.pass)).toEqual(expect.arrayContaining(PLAYERS));
    expect(await worldOf(referee)).toEqual(before);
  });

  test("have each passed for someone, but for those that need a module or a later Foundry", () => {
    expect(IDS.filter((id) => !passed.has(id)).toSorted()).toEqual([...tooNew, "diceSoNice"].toSorted());
  });

  test("pass axe-core, in the dark theme on 13 and the light on 14", async () => {
    expect(await violations(generation === 13 ? referee : player, "#holmes-contracts")).toEqual([]);
  });

  describe("with Foundry misbehaving", () => {
    let before;
    beforeAll(async () => void (before = await worldOf(referee)));

    breaks(CONTRACTS.filter((id) => ![...CLOCK, ...LENT].includes(id)));

    test("the checks on lent documents fail too", () =>
      whileLent(table, referee, async () => {
        for (const id of LENT) {
          const failure = { verdict: "fail", details: expect.stringContaining(BREAKAGES[id].says) };
          expect(await breakAndRun(player, id), id).toEqual(failure);
        }
      }));

    test("a step of the play-through that goes wrong part-way says how", async () => {
      for (const id of ["playTrip", "playPotion"]) {
        const failure = { verdict: "fail", details: expect.stringContaining(BREAKAGES[id].says) };
        expect(await breakAndRun(referee, id), id).toEqual(failure);
      }
      await table.settle();
    });

    test("the failed checks have cleared up after themselves", async () => {
      expect(await worldOf(referee)).toEqual(before);
    });
  });

  describe("after a closed tab, with every house rule off and results waiting for the referee", () => {
    let documents, verdicts;
    beforeAll(async () => {
      await setSetting(referee, "houseRules", Object.fromEntries(houseRules.map(({ id }) => [id, false])));
      await setSetting(referee, "waitForReferee", true);
      await table.settle();
      ({ documents } = await worldOf(referee));
      await referee.getByRole("button", { name: TEXTS.lend }).click();
      await referee.getByRole("button", { name: TEXTS.takeBack }).waitFor();
      await table.reload(referee);
      expect((await worldOf(referee)).documents).not.toEqual(documents);
      await referee.evaluate(() => (CONFIG.time.roundTime += 1));
      verdicts = await runChecks(table, referee);
    }, 120_000);

    test("list a failure first, with what was found", async () => {
      expect(verdicts.fail).toEqual({ roundSeconds: "asked should be [0,10] but is [0,11]" });
      expect(await referee.locator("[data-check]").first().getAttribute("data-check")).toBe("roundSeconds");
      expect(await referee.locator("#holmes-contracts textarea").inputValue()).toContain("roundSeconds: FAILED: asked");
    });

    test("play all that the book has", () => {
      expect(PLAY.filter((id) => !(id in verdicts.pass))).toEqual(["playTrip", "playShove", "playSalt"]);
      expect(verdicts.notRun.playTrip).toMatch(/^needs the house rule Trip/);
    });

    test("clear away what the tab left", async () => {
      expect((await worldOf(referee)).documents).toEqual(documents);
    });
  });
});
