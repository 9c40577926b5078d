import { expect, onTestFinished, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, giveTo, lastCard, openEncounter, textOf, told } from "./support/encounter.js";
import { toggleStatus, updateActor, updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { openTable } from "./support/table.js";

const HEROES = ["Beowulf", "Jinx", "Phenster", "Mandykin", "Friar"];
const MARKUP = '<img src="x" onerror="alert(1)">';

const names = (sheet) => sheet.locator(".holmes-member-name").allTextContents();
const row = (sheet, name) => sheet.locator("[data-member]", { hasText: name });
const summary = (sheet) => textOf(sheet.locator(".holmes-party-summary dl"));
const listed = (page, name) => page.locator("#actors .directory-item", { hasText: name });

async function openParty(page) {
  await (await screen.openTab(page, "actors")).locator('[data-holmes="party"]').click();
  const sheet = page.locator(".holmes-party");
  await sheet.waitFor();
  return sheet;
}

test("the referee keeps the party's roster, and sees its figures follow play", async () => {
  const { referee, press } = await openEncounter(13);
  const sheet = await openParty(referee);
  expect(await names(sheet)).toEqual(HEROES);
  expect(await textOf(row(sheet, "Jinx"))).toBe("2 Jinx Fighter 5 23 / 23 4 660 Fully armored 60 ft a turn —");
  expect(await summary(sheet)).toMatch(
    /^Exploring 60 ft a turn Set by Beowulf, Jinx, and Friar Normal 120 ft a turn Journey 12 mi a day Light left None lit/,
  );

  await screen.dragTo(row(sheet, "Friar"), row(sheet, "Jinx"));
  await button(sheet, "Move Mandykin forward").focus();
  for (const place of [3, 2]) {
    await referee.keyboard.press("Enter");
    expect((await names(sheet)).indexOf("Mandykin")).toBe(place);
  }
  expect(await names(sheet)).toEqual(["Beowulf", "Friar", "Mandykin", "Jinx", "Phenster"]);

  const page = sheet.locator('.holmes-page[data-tab="members"]');
  for (const name of ["Jinx", "Old Chest", "The Party"]) await screen.dragTo(listed(referee, name), page);
  const pack = await screen.openCompendium(referee, "holmes.characters");
  await screen.dragTo(pack.locator(".directory-item", { hasText: "Friar" }), page);
  await pack.locator('[data-action="close"]').click();
  expect(await told(referee)).toEqual([
    "Jinx is already in The Party.",
    "Old Chest cannot join a party: only a character or a monster can. Choose one of those instead.",
    "The Party cannot join a party: only a character or a monster can. Choose one of those instead.",
    "Import this actor into the world first.",
  ]);

  // The ogre joins as its unlinked token, whose figures are its own.
  await screen.openTab(referee, "actors");
  await updateActor(referee, "Ogre", { "system.hp": { value: 7, max: 30 } });
  await screen.dragTo(listed(referee, "Ogre"), row(sheet, "Beowulf"));
  expect(await textOf(row(sheet, "Ogre"))).toMatch(/^1 Ogre Hit dice 4d8\+1 7 \/ 30/);
  await screen.openTab(referee, "chat");
  await press(button(lastCard(referee), "Undo"));
  expect(await names(sheet)).not.toContain("Ogre");

  // Neither a member's change nor the party's own takes away what is being typed.
  const name = sheet.getByRole("textbox", { name: "Name" });
  await name.fill("The Pandemo");
  await referee.evaluate(async () => {
    await game.holmes.light({ actors: game.actors.getName("Jinx") });
    await game.time.advance(1200);
    await game.actors.getName("The Party").update({ "system.expedition.pace": "normal" });
  });
  await toggleStatus(referee, "Friar", "fatigued");
  expect(await summary(sheet)).toMatch(/^Exploring 45 ft a turn Set by Friar .* Light left 4 turns Pace Normal/);
  expect(await textOf(row(sheet, "Friar"))).toContain("Fatigued");
  await referee.keyboard.type("nium Society\n");
  expect(await referee.evaluate(() => game.actors.get("theParty00000000").name)).toBe("The Pandemonium Society");

  await updateToken(referee, "Phenster", { name: MARKUP });
  await referee.evaluate(async () => void (await game.actors.getName("Jinx").delete()));
  expect(await names(sheet)).toEqual(["Beowulf", "Friar", "Mandykin", MARKUP]);
  expect(await violations(referee, ".holmes-party")).toEqual([]);
  await press(button(row(sheet, "actor has been deleted"), "Take off the list"));
  await press(button(sheet, "Take Beowulf out of the party"));
  expect(await sheet.locator("[data-member]").count()).toBe(3);

  for (const action of ["Listen", "Search"]) {
    await press(button(sheet, action));
    expect(await textOf(lastCard(referee))).toMatch(new RegExp(`${action}.*Friar.*Mandykin`));
  }
  await press(button(sheet, "Award experience"));
  expect(await referee.locator('.holmes-experience [data-key^="character"]:checked').count()).toBe(3);
  await referee.locator('.holmes-experience [data-action="close"]').click();
  await press(button(sheet, "Turn tracker"));
  expect(await textOf(referee.locator(".holmes-turns"))).toContain("Mandykin");
});

test("a member's owner shares in the order and the loot but no secret, and an outsider in nothing", async () => {
  const { table, referee, player, press } = await openEncounter(14);
  for (const name of HEROES) await giveTo(referee, name === "Friar" ? "Referee" : "Player 1", name);
  await referee.evaluate(async () => {
    const party = game.actors.getName("The Party");
    await game.holmes.joinParty({ actors: canvas.scene.tokens.getName("Ogre") });
    await party.createEmbeddedDocuments("Item", [
      { type: "gear", name: "Idol" },
      { type: "gear", name: "Opal", system: { treasure: "gem", price: 500, appraised: false } },
    ]);
  });
  await updateActor(referee, "Ogre", { "system.hp.value": 3 });
  await updateToken(referee, "Ogre", { hidden: true });

  const sheet = await openParty(player);
  expect(await names(sheet)).toEqual(HEROES);
  expect(await sheet.innerHTML()).not.toContain("Ogre");
  expect(await textOf(row(sheet, "Friar"))).toBe("5 Friar The referee keeps these figures.");
  expect(await button(sheet, /Turn tracker|out of the party|Add selected|^Friar$/).count()).toBe(0);
  await press(button(sheet, "Move Beowulf back"));
  expect(await names(sheet)).toEqual(["Jinx", "Beowulf", "Phenster", "Mandykin", "Friar"]);
  expect(await violations(player, ".holmes-party")).toEqual([]);

  // They may not edit the party, but its buttons and its items' are the rules' to allow.
  await press(button(sheet, "Hire a follower"));
  expect(await textOf(player.locator(".holmes-hiring"))).toContain("Advance fee");
  await press(player.locator('.holmes-hiring [data-action="close"]'));
  await press(button(sheet, "Shared loot"));
  await press(button(sheet, "Open Opal"));
  await press(button(player.locator(".holmes-item"), "Appraise"));
  expect(await player.evaluate(() => game.actors.getName("The Party").items.getName("Opal").system.appraised)).toBe(
    true,
  );
  await press(player.locator('.holmes-item [data-action="close"]'));

  await sheet.locator("[data-item-id]").getByText("Idol").hover();
  await player.mouse.down();
  for (const over of [button(sheet, "Members"), row(sheet, "Jinx")]) {
    await over.waitFor();
    const { x, y, width, height } = await over.boundingBox();
    await player.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  }
  await player.mouse.up();
  const holders = () => game.actors.filter(({ items }) => items.getName("Idol")).map(({ name }) => name);
  expect(await referee.evaluate(holders)).toEqual(["Jinx"]);
  await screen.dragTo(listed(player, "Jinx"), row(sheet, "Beowulf"));
  expect(await told(player)).toEqual([
    "Only the referee or an owner of The Party may change who is in it. Ask the referee.",
  ]);
  await press(button(sheet, /^Jinx$/));
  await player.locator(".holmes-actor").waitFor();

  const outsider = await table.join("Player 2");
  const closed = await openParty(outsider);
  expect(await textOf(closed.locator(".window-content"))).toBe("The Party");
  const { refusal } = await outsider.evaluate(async () => {
    const [member, to] = game.actors.getName("The Party").system.members;
    return game.holmes.marchingOrder({ member, to });
  });
  expect(refusal).toBe("Only those who march with The Party may change its order. Ask one of them, or the referee.");
  await screen.assignCharacter(referee, "Player 2", "Friar");
  expect(await names(closed)).toHaveLength(5);
});

test("the Party button forms one, and neither it nor a stash upsets what expects creatures", async () => {
  const table = await openTable({ generation: 14 });
  onTestFinished(() => table.close());
  const [referee, player] = [await table.join("Referee"), await table.join("Player 1")];
  await screen.createScene(referee);
  await referee.evaluate(async () => {
    const kinds = { Ada: "character", Bystander: "character", Heap: "stash" };
    await Actor.createDocuments(Object.entries(kinds).map(([name, type]) => ({ name, type })));
  });
  await screen.assignCharacter(referee, "Player 1", "Ada");
  await (await screen.openTab(player, "actors")).locator('[data-holmes="party"]').click();
  expect(await told(player)).toEqual([expect.stringContaining("no party for you to open yet")]);
  expect(await names(await openParty(referee))).toEqual(["Ada"]);
  expect(await names(await openParty(player))).toEqual(["Ada"]);

  const placed = ["Ada", "Heap", "The Party"];
  for (const [place, name] of placed.entries()) await screen.placeToken(referee, name, { x: place * 200, y: 100 });
  const tokens = await referee.evaluate(async () => {
    const combat = await Combat.implementation.create({ active: true });
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
      tokenId: id,
      sceneId: canvas.scene.id,
      actorId,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    for (let turn = 0; turn < 3; turn++) await combat.nextTurn();
    await game.holmes.awardExperience({ actors: [] });
    return canvas.scene.tokens.map(({ actorLink, disposition, sight }) => [actorLink, disposition, sight.enabled]);
  });
  expect(tokens.slice(1)).toEqual([
    [true, 0, false],
    [true, 1, true],
  ]);
  expect(await referee.locator('.holmes-experience [data-key^="character"]').count()).toBe(2);
  for (const name of ["Heap", "The Party"]) await screen.openHud(referee, name);
  await screen.selectTokens(referee, ["Heap"]);
  await screen.runMacro(referee, "holmes.macros", "Join the Party");
  expect(await told(referee)).toEqual(["Heap is not a character or a monster. Choose one of those instead."]);
});
