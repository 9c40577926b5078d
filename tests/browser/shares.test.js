import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, giveTo, lastCard, openEncounter, setSetting, textOf, told, updateActor } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const MARKUP = '<img src="x" onerror="alert(1)">';

const update = (page, name, changes) =>
  page.evaluate(async (args) => void (await game.actors.getName(args[0]).update(args[1])), [name, changes]);

function standing(page, name) {
  return page.evaluate((wanted) => {
    const actor = game.actors.getName(wanted);
    if (!actor) return null;
    const { purse, xp, service } = actor.system;
    return {
      gp: purse.gp,
      xp,
      as: service?.as,
      treasure: actor.items.filter(({ system }) => system.treasure).map((item) => item.name),
      players: game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map((u) => u.name),
      friendly: actor.prototypeToken.actorLink && actor.prototypeToken.disposition === 1,
      marches: game.actors.getName("The Party").system.members.includes(actor.uuid),
    };
  }, name);
}

test("a player hires, the referee divides the loot with a half share, and each is undone", async () => {
  const { table, referee, player, press } = await openEncounter(14);
  const undo = async () => {
    await screen.openTab(referee, "chat");
    await button(lastCard(referee), "Undo").dispatchEvent("click");
  };
  await giveTo(referee, "Player 1", "Jinx");

  // The heroes' levels have doubled the town's prices twice.
  const sheet = await screen.openSheet(player, "Jinx");
  await press(sheet.locator('[data-action="tab"][data-tab="class"]'));
  const hiring = player.locator(".holmes-hiring");
  await press(button(sheet, "Hire a follower"));
  await hiring.getByLabel("Name").fill(MARKUP);
  expect(await textOf(hiring)).toMatch(/Advance fee \(Boomtown ×4\) 200 gp.*0 of 5.*Jinx is 180 gp short/);
  expect(await violations(player, ".holmes-hiring .window-content")).toEqual([]);
  await press(button(hiring, /^Hire$/));
  expect([await told(player), await standing(referee, MARKUP)]).toEqual([[expect.stringContaining("180 gp")], null]);

  await updateActor(referee, "Jinx", { "system.purse.gp": 2000 });
  expect(await textOf(hiring)).not.toContain("short");
  await press(button(hiring, /^Hire$/));
  expect(await textOf(sheet.locator(".holmes-followers"))).toContain(`${MARKUP} Hireling · Morale 7`);
  await undo();
  expect([await standing(referee, MARKUP), (await standing(referee, "Jinx")).gp]).toEqual([null, 2000]);

  await press(button(sheet, "Hire a follower"));
  await hiring.getByLabel("Whom to hire").selectOption("elf");
  await hiring.getByLabel("Level").waitFor();
  await hiring.getByLabel("Name").fill("Lark");
  await press(button(hiring, /^Hire$/));
  const hired = { as: "hireling", players: ["Player 1"], friendly: true, marches: true };
  expect(await standing(referee, "Lark")).toMatchObject({ ...hired, gp: 0 });
  expect((await standing(referee, "Jinx")).gp).toBe(1200);

  await update(referee, "The Party", { "system.purse": { pp: 0, gp: 2703, ep: 0, sp: 0, cp: 0 } });
  await referee.evaluate(async () => {
    const gear = (name, system) => ({ name, type: "gear", system });
    await game.actors
      .getName("The Party")
      .createEmbeddedDocuments("Item", [
        gear("Ruby", { treasure: "gem", price: 5000, appraised: false }),
        gear("Standards", { treasure: "coin", price: 50, ancient: true, quantity: 90 }),
      ]);
  });
  await (await screen.openTab(referee, "actors")).locator('[data-holmes="party"]').click();
  const party = referee.locator(".holmes-party");
  expect(await textOf(party)).toContain("Hireling of Jinx");
  await press(button(party, "Divide the loot"));
  const division = referee.locator(".holmes-division");
  await division.getByLabel("Share of Friar").selectOption("none");
  await division.getByLabel("Deal out gems").check();
  await update(referee, "The Party", { "system.purse.gp": 2603 });
  expect(await textOf(division)).toMatch(/has changed.*Ruby 100 gp Unappraised.*kept in The Party 3 gp Waits for/);
  expect(await violations(referee, ".holmes-division .window-content")).toEqual([]);
  const everyone = () => Promise.all(["Beowulf", "Lark", "Friar", "The Party"].map((name) => standing(player, name)));
  const before = await everyone();
  await press(button(division, /^Divide$/));
  const after = await everyone();
  expect(after.map(({ gp }, place) => gp - before[place].gp)).toEqual([500, 300, 0, -2600]);
  expect(after.map(({ treasure }) => treasure)).toEqual([["Ruby"], [], [], ["Standards"]]);
  expect(after[0].xp - before[0].xp).toBeGreaterThanOrEqual(600);
  expect(await textOf(lastCard(player))).toMatch(/Lark takes a half share: 300 gp.*half rate.*Party: 3 gp/);

  // The ruby has given its experience, and gives none when it comes back.
  await referee.evaluate(async () => {
    const [to, item] = [game.actors.getName("The Party"), game.actors.getName("Beowulf").items.getName("Ruby")];
    await to.createEmbeddedDocuments("Item", [item.toObject()]);
    await game.holmes.openShares();
  });
  await division.getByLabel("Deal out gems").check();
  expect(await textOf(division)).toMatch(/No more experience.*100 gp 0 as Fighter/);
  await press(division.locator('[data-action="close"]'));
  await referee.evaluate(async () => void (await game.actors.getName("The Party").items.getName("Ruby").delete()));
  await undo();
  expect((await everyone()).map((each) => ({ ...each, treasure: each.treasure.toSorted() }))).toEqual(before);

  await press(button(sheet, "Promote: Lark"));
  expect(await textOf(sheet.locator(".holmes-followers"))).toContain("Henchman · Morale 8");
  await table.dice(referee, [4, 4]);
  await press(button(sheet, "Check morale: Lark"));
  expect(await textOf(lastCard(player))).toContain("Holds");
  await press(button(sheet, "Dismiss: Lark"));
  expect(await standing(referee, "Lark")).toMatchObject({ as: "", players: [], marches: false });
  await undo();
  expect(await standing(referee, "Lark")).toMatchObject({ ...hired, as: "henchman" });

  // The limit stops a player, and is only named to the referee.
  const hireOne = (page, order) =>
    page.evaluate(async (more) => {
      const who = more?.who && game.actors.getName(more.who);
      return (await game.holmes.hire({ actors: game.actors.getName("Jinx"), who })).done;
    }, order);
  await updateActor(referee, "Jinx", { "system.purse.gp": 20_000 });
  const results = [];
  for (let count = 0; count < 5; count++) results.push(await hireOne(player));
  results.push(await hireOne(player, { who: "Rival Magic-User" }));
  expect(results).toEqual([true, true, true, true, false, false]);
  expect(await told(player)).toEqual([
    "Jinx's Charisma allows no more than 5 followers. Dismiss one first, on the Class tab.",
    "Only the referee can hire out a character that is not yours. Ask them to do it.",
  ]);
  const rival = await standing(referee, "Rival Magic-User");
  const side = () => referee.evaluate(() => canvas.scene.tokens.getName("Rival Magic-User").disposition);
  await hireOne(referee, { who: "Rival Magic-User" });
  expect([await standing(referee, "Rival Magic-User"), await side()]).toMatchObject([hired, 1]);
  expect(await textOf(lastCard(referee))).toContain("no more than 5 followers");
  await undo();
  expect([await standing(referee, "Rival Magic-User"), await side()]).toEqual([rival, -1]);

  await referee.evaluate(async () => void (await game.actors.getName("Lark").delete()));
  expect(await textOf(sheet)).toContain("Followers: 4 of 5");
  await referee.evaluate(async () => void (await game.actors.getName("Jinx").delete()));
  expect(await textOf(party)).toContain("Hireling with no employer");
  await setSetting(referee, "houseRules", { hirelings: false });
  expect(await textOf(party)).not.toMatch(/Hireling|Hire a follower/);
});
