import { expect, onTestFinished, test } from "vitest";
import { button, gestures, lastCard, openEncounter, stateOf, textOf, told, TRIP_WINS } from "./support/encounter.js";
import { fakeDiceSoNice } from "./support/modules.js";
import * as screen from "./support/screen.js";
import { openTable } from "./support/table.js";

test("a new world is welcomed once; links, keys and the tracker then work", async () => {
  const table = await openTable({ generation: 13, firstLaunch: true });
  onTestFinished(() => table.close());
  const { aim, press, fight } = gestures(table);
  const referee = await table.join("Referee", { theme: "light" });
  expect(await referee.evaluate(() => ui.sidebar.expanded)).toBe(true);
  await press(button(lastCard(referee), /^Holmes \+ Extra$/));
  expect(await textOf(lastCard(referee).locator("[aria-pressed=true]"))).toBe("Holmes + Extra");
  await table.reload(referee);
  expect(await referee.evaluate(() => game.messages.size)).toBe(1);
  expect(await textOf(lastCard(referee).locator("[aria-pressed=true]"))).toBe("Holmes + Extra");
  await press(button(lastCard(referee), "Import the sample"));
  await screen.token(referee, "Mandykin").waitFor();

  await referee.evaluate(async () => {
    const content = "<p>[[/save Poison]] [[/check str]]{&lt;b&gt;Heave} [[/manoeuvre throw-sand]] [[/save gout]]</p>";
    const entry = await JournalEntry.create({ name: "Links", pages: [{ name: "Links", text: { content } }] });
    await entry.sheet.render({ force: true });
  });
  const page = referee.locator(".journal-page-content");
  expect(await page.getByRole("button").allTextContents()).toEqual([
    "Save: Death ray or poison",
    "<b>Heave",
    "Throw sand",
  ]);
  expect(await textOf(page)).toContain("/save gout is not a link: name one of spell, wand, poison, stone, breath");
  await aim(referee, "Mandykin");
  await press(button(page, "Save:"));
  expect(await textOf(lastCard(referee))).toMatch(/Mandykin.*poison|poison.*Mandykin/);

  const key = (keys) => referee.keyboard.press(keys);
  await key("Escape");
  await key("Shift+B");
  expect(await told(referee)).toContain(
    "There is no card that you can undo. Ask the referee if something needs putting right.",
  );
  await fight(referee, ["Mandykin", "Ogre"]);
  const { hp } = await stateOf(referee, "Ogre");
  await aim(referee, "Mandykin", "Ogre");
  await table.dice(referee, [19, 3]);
  await key("Shift+G");
  expect((await stateOf(referee, "Ogre")).hp).toBeLessThan(hp);
  await key("Shift+B");
  expect((await stateOf(referee, "Ogre")).hp).toBe(hp);
  await key("Shift+N");
  expect(await referee.evaluate(() => game.combat.combatant.name)).toBe("Ogre");

  await referee.evaluate(async () => {
    const { combatant } = game.combat;
    await combatant.update({ defeated: true });
    for (const active of [true, false]) await combatant.actor.toggleStatusEffect("dead", { active });
  });
  expect(await referee.evaluate(() => game.combat.combatant.isDefeated)).toBe(false);
});

test("a player's keys open the tracker, and work the manoeuvres once they are given keys", async () => {
  const { table, referee, player, aim, fight } = await openEncounter(14);
  const key = (keys) => player.keyboard.press(keys);
  await key("Shift+K");
  expect(await player.locator(".application.holmes .window-title").allTextContents()).toEqual(["Turn tracker"]);
  await key("Shift+N");
  expect(await told(player)).toEqual([expect.stringContaining("referee")]);
  await fight(referee, ["Ogre", "Mandykin"]);
  await key("Shift+N");
  expect(await told(player)).toEqual(["It is not your turn to end. Wait for it to come round in the combat tracker."]);

  const heard = await player.evaluateHandle(() => {
    const requests = [];
    // As Configure Controls would.
    for (const command of ["shove", "trip", "feint", "parry", "wrestle"]) {
      const binding = { key: `Key${command[0].toUpperCase()}`, modifiers: ["Alt"] };
      game.keybindings.actions.get(`holmes.${command}`).editable.push(binding);
    }
    Hooks.on("holmes.preAction", ({ action, actors, targets }) => {
      requests.push([action, ...[...actors, ...targets].map((uuid) => fromUuidSync(uuid).name)].join(" "));
      return action === "trip";
    });
    return requests;
  });
  await referee.evaluate(async () => void (await game.combat.nextTurn()));
  await aim(player, "Mandykin", "Ogre");
  await table.dice(referee, TRIP_WINS);
  // Wrestling comes first, as nobody is asked for a hold once their turn is spent.
  await key("Alt+KeyW");
  const dialog = player.locator("dialog.application");
  expect(await textOf(dialog.locator(".window-title"))).toMatch(/Wrestl/);
  await dialog.locator('[data-action="close"]').click();
  await dialog.waitFor({ state: "detached" });
  for (const letter of "STFP") await key(`Alt+Key${letter}`);
  expect(await heard.jsonValue()).toEqual(["shove", "trip", "feint", "parry"].map((id) => `${id} Mandykin Ogre`));
  expect((await stateOf(player, "Ogre")).statuses).toContain("prone");
});

test("every creature's token, however it is made, has a bar of hit points for its owners", async () => {
  const { referee } = await openEncounter(13);
  const bars = await referee.evaluate(async () => {
    await game.holmes.randomCharacter({ name: "Rolled" });
    await Actor.createDocuments(["character", "monster", "party", "stash"].map((type) => ({ name: type, type })));
    const packed = await Promise.all(
      ["characters", "monsters"].map((id) => game.packs.get(`holmes.${id}`).getDocuments()),
    );
    const tokens = [
      ...[...game.actors, ...packed.flat()].map((actor) => [actor, actor.prototypeToken]),
      ...game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => [token.actor, token])),
    ];
    const { NONE, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const shownTo = { [NONE]: "nobody", [OWNER]: "owners", [OWNER_HOVER]: "owners who point" };
    const barOf = ([{ type, system }, { bar1, displayBars }]) =>
      `${type}: ${Object.keys(system[bar1.attribute] ?? {}).includes("max") ? bar1.attribute : "no bar"}, ${shownTo[displayBars]}`;
    return [game.actors.getName("Rolled")?.name, ...new Set(tokens.map(barOf).sort())];
  });
  expect(bars).toEqual([
    "Rolled",
    "character: hp, owners",
    "monster: hp, owners",
    "party: no bar, nobody",
    "stash: no bar, nobody",
  ]);
});

// The generations store an effect's changes differently.
test.each([13, 14])(
  "Active Effects are edited on the sheet, named in breakdowns and never stored (%i)",
  async (generation) => {
    const { table, referee, player, aim, press } = await openEncounter(generation, {
      theme: generation === 13 ? "light" : "dark",
    });
    const sheet = await screen.openSheet(player, "Mandykin");
    await press(sheet.locator('.tabs [data-tab="notes"]'));
    await press(button(sheet, "Add effect"));
    const config = player.locator(".active-effect-config");
    await config.getByLabel("Name").fill("Battle hymn");
    await config.getByLabel("Attribute Key").fill("system.bonuses.attack");
    await config.getByLabel("Effect Value").fill("2");
    await press(button(config, "Submit Changes"));

    const stored = await referee.evaluate(async () => {
      const actor = game.actors.getName("Mandykin");
      const effect = (name, added) => {
        const changes = Object.entries(added).map(([path, value]) => ({ key: `system.${path}`, value: String(value) }));
        const typed = { system: { changes: changes.map((change) => ({ ...change, type: "add" })) } };
        return { name, ...(game.release.generation >= 14 ? typed : { changes }) };
      };
      const item = (name, system, given) => ({ name, type: "gear", system, effects: [given] });
      await actor.createEmbeddedDocuments("Item", [
        item("Girdle", { carried: "worn" }, effect("Might", { "abilities.charisma": 2, "hp.max": 3 })),
        item("Cloak", { carried: "worn" }, effect("Blur", { "bonuses.armorClass": 1, "bonuses.save.poison": 4 })),
        item("Charm", { carried: "stowed" }, effect("Packed luck", { "bonuses.attack": 5 })),
      ]);
      return { charisma: actor._source.system.abilities.charisma, max: actor._source.system.hp.max };
    });
    const rows = sheet.locator(".holmes-effect");
    expect(await textOf(rows.filter({ hasText: "Might" }))).toBe(
      `Might Girdle · Charisma is now ${stored.charisma + 2} · Maximum hit points is now ${stored.max + 3}`,
    );
    expect(await sheet.locator(".holmes-save", { hasText: "Blur" }).allTextContents()).toEqual([
      expect.stringContaining("poison"),
    ]);
    expect(await sheet.locator('[data-application-part="header"]').innerHTML()).toContain("Blur");
    await sheet.locator('[name="system.morale"]').fill("9");
    await sheet.locator('[name="system.morale"]').blur();
    expect(await referee.evaluate(() => game.actors.getName("Mandykin").toObject().system)).toMatchObject({
      morale: 9,
      abilities: { charisma: stored.charisma },
      hp: { max: stored.max },
    });

    const attack = async () => {
      await aim(player, "Mandykin", "Ogre");
      await table.dice(referee, [2]);
      const { id, refusal } = await player.evaluate(async () => {
        const receipt = await game.holmes.attack();
        return { id: receipt.card?.id, refusal: receipt.refusal };
      });
      expect(refusal).toBeNull();
      return (reader) => reader.locator(`.chat-log [data-message-id="${id}"] .holmes-card`).innerHTML();
    };
    const card = await (await attack())(player);
    expect(card).toContain("Battle hymn");
    expect(card).not.toContain("Packed luck");

    await referee.evaluate(async () => {
      const system = { carried: "worn", identified: false, looks: { name: "Bone bead" } };
      await game.actors.getName("Mandykin").items.getName("Charm").update({ system });
    });
    expect(await sheet.innerHTML()).not.toContain("Packed luck");
    await press(sheet.getByRole("checkbox", { name: "Battle hymn" }));
    await press(button(sheet, "Delete Might"));
    await press(button(player.locator("dialog.application"), "Yes"));
    expect(await rows.locator("strong").allTextContents()).toEqual(["Battle hymn", "Blur"]);
    const veiledFor = await attack();
    expect(await veiledFor(player)).not.toMatch(/Battle hymn|Packed luck|Bone bead/);
    expect(await veiledFor(referee)).toContain("Bone bead");
  },
);

test("a card rattles only for those who saw no dice fall, and waits for none that the module would not wait for", async () => {
  const { table, referee, player } = await openEncounter(13);
  for (const page of [referee, player]) await page.evaluate(fakeDiceSoNice);
  await player.evaluate(() => void (game.dice3d.mode = "off"));
  await referee.evaluate(() => {
    game.dice3d.mode = "immediate";
    // No wait of a second or more ever ends, so an action that waits gets no further.
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (then, ms, ...rest) => (ms >= 1000 ? 0 : setTimeout(then, ms, ...rest));
  });
  await screen.selectTokens(player, ["Mandykin"]);
  await screen.targetTokens(player, ["Ogre"]);
  await table.dice(referee, [2]);
  await player.evaluate(() => void game.holmes.attack().then(({ card }) => (globalThis.card = card.id)));
  const card = await (await player.waitForFunction(() => globalThis.card)).jsonValue();
  const soundOn = (page) => page.evaluate((id) => game.messages.get(id).sound, card);
  expect([await soundOn(referee), await soundOn(player)]).toEqual([null, "sounds/dice.wav"]);
});

test("dice fall before the result", async () => {
  const { table, referee, player } = await openEncounter(14);
  await referee.evaluate(fakeDiceSoNice, 6);
  await player.evaluate(fakeDiceSoNice, 5);
  const shown = (page) => page.evaluate(() => game.dice3d.shown.splice(0));
  const hitPoints = async () => (await stateOf(player, "Ogre")).hp;
  const before = await hitPoints();
  await screen.selectTokens(player, ["Mandykin"]);
  await screen.targetTokens(player, ["Ogre"]);
  await table.dice(referee, [19, 3]);
  await player.evaluate(() => void (globalThis.receipt = game.holmes.attack().then(({ done }) => done)));
  const whenThrown = await player.waitForFunction(
    () => game.dice3d.shown.length && { hp: canvas.scene.tokens.getName("Ogre").actor.system.hp.value },
  );
  expect(await whenThrown.jsonValue()).toEqual({ hp: before });
  await referee.evaluate(() => game.dice3d.land());
  expect(await player.evaluate(() => globalThis.receipt)).toBe(true);
  expect(await hitPoints()).toBeLessThan(before);
  for (const page of [referee, player]) expect(await shown(page)).toEqual([[19], [3]]);

  // These dice never land, and the action goes on all the same.
  await table.dice(referee, [2]);
  expect(await player.evaluate(async () => (await game.holmes.attack({ mode: "blind" })).done)).toBe(true);
  expect([await shown(referee), await shown(player)]).toEqual([[[2]], []]);
});
