import { expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import { button, cards, lastCard, openEncounter, stateOf, stateOfAll, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

test("each wrong selection gets a plain message, and changes nothing", async () => {
  const { referee, player, play } = await openEncounter(14);
  const before = await stateOfAll(referee);
  const cases = [
    ["Trip", [], "Ogre", "Select a token first."],
    ["Trip", "Mandykin", [], "Target a token first: point at it and press T."],
    ["Wrestle", "Mandykin", [], "Target a token first: point at it and press T."],
    ["Trip", "Mandykin", "Mandykin", "Mandykin cannot be their own target. Target someone else."],
    ["Shove", ["Jinx", "Friar"], ["Balrog", "Friar"], "Friar cannot be their own target. Target someone else."],
    ["Trip", ["Jinx", "Friar"], "Balrog", "Select only one token for this."],
    ["Trip", "Mandykin", ["Ogre", "Balrog"], "Target only one token for this."],
    ["Throw Salt", "Jinx", "Balrog", "Jinx has no salt left. Throw sand instead, which is free."],
    ["Stand Up", "Jinx", [], "Jinx is not prone. Check that you have the right token."],
    [
      "Counter-Spell",
      "Jinx",
      "Balrog",
      "Jinx has no memorised magic-user spell to counter with. Choose another action.",
    ],
    [
      "Hold Action",
      "Jinx",
      "Balrog",
      "To hold an action, Jinx and Balrog must both be in a fight that has started. Ask the referee to start it with both in the combat tracker.",
    ],
  ];
  for (const [macro, actors, targets, message] of cases) {
    await play(player, macro, actors, targets);
    expect(await told(player)).toEqual([message]);
  }
  expect(await cards(referee).count()).toBe(0);
  expect(await stateOfAll(referee)).toEqual(before);
});

test("a macro's bad arguments are named, and a player cannot act with another's token", async () => {
  const { referee, player } = await openEncounter(13);
  const before = await stateOfAll(referee);
  const refusals = await player.evaluate(async () => {
    const [mandykin, ogre] = ["Mandykin", "Ogre"].map((name) => canvas.scene.tokens.getName(name));
    const calls = [
      () => game.holmes.trip({ actors: ogre, targets: mandykin }),
      () => game.holmes.shove({ actors: [mandykin, ogre.actor], targets: canvas.scene.tokens.getName("Balrog") }),
      () => game.holmes.trip({ actors: mandykin, targets: "Scene.nowhere.Token.nobody" }),
      () => game.holmes.trip({ actors: 7, targets: ogre }),
      () => game.holmes.attack({ actors: mandykin, targets: ogre, item: ogre.actor.items.contents[0] }),
      () => game.holmes.save({ actors: mandykin, save: "paralysis" }),
      () => game.holmes.trip({ actors: mandykin, targets: ogre, mode: "loud" }),
      () => game.holmes.use("Actor.gone.Item.gone"),
      () => game.holmes.undo("nothing"),
    ];
    const said = [];
    for (const call of calls) said.push((await call()).refusal);
    return said;
  });
  expect(refusals).toEqual([
    "You do not own Ogre. Use a character of your own, or ask the referee.",
    "You do not own Ogre. Use a character of your own, or ask the referee.",
    "A token or actor in this action no longer exists. Nothing was changed. Select and target again.",
    "Name a token or an actor, or give its UUID.",
    "Mandykin has no such item to use for this. Choose one from their sheet.",
    "The option save must be one of: spell, wand, poison, stone, breath. Correct it in the macro.",
    "The option mode must be one of: public, gm, blind, self. Correct it in the macro.",
    "That item is no longer on any sheet. Choose another, from the sheet.",
    "That card is no longer in the chat log. Make the change by hand instead.",
  ]);
  expect(await stateOfAll(referee)).toEqual(before);
});

test("rubbish in a request or on a player's token does not stop the referee's client", async () => {
  const { table, referee, player, play } = await openEncounter(14);
  await player.evaluate(async () => {
    for (const request of ["{", "[]", '{"id":"x"}', 7]) await game.user.setFlag("holmes", "request", request);
    await canvas.scene.tokens.getName("Jinx").setFlag("holmes", "steps", [null, 3, { kind: "feint" }]);
  });
  await table.dice(referee, sample.TRIP_WINS);
  await play(player, "Trip", "Mandykin", "Ogre");
  expect((await stateOf(player, "Ogre")).statuses).toContain("prone");
});

test("a name full of HTML stays text on cards, sheets, the HUD, messages and macros", async () => {
  const { table, referee, player, play, press } = await openEncounter(13);
  const name = `<i class="planted">"O'Bad"</i> {who} &amp; \${1}`;
  await referee.evaluate(async (text) => {
    const mandykin = canvas.scene.tokens.getName("Mandykin");
    await mandykin.actor.items.getName("Sword").update({ name: text });
    await mandykin.actor.update({ name: text });
    await mandykin.update({ name: text });
  }, name);
  const her = { id: "tokenMandykin000" };
  await table.dice(referee, [...sample.TRIP_FAILS, ...sample.REPLY_FAILS]);
  await play(player, "Trip", her, "Ogre");
  expect(await textOf(lastCard(player))).toContain(`${name} tries to trip Ogre`);
  await play(player, "Trip", her, her);
  expect(await told(player)).toEqual([`${name} cannot be their own target. Target someone else.`]);

  await screen.targetTokens(player, ["Ogre"]);
  await screen.openHud(player, her);
  const sheet = await screen.openSheet(player, her);
  await screen.openSheet(referee, "Ogre");
  expect(await sheet.getByLabel("Name", { exact: true }).inputValue()).toBe(name);
  await screen.dragTo(sheet.locator(".holmes-roll", { hasText: "O'Bad" }), screen.hotbarSlot(player, 10));
  await press(screen.hotbarSlot(player, 10));
  expect(await textOf(lastCard(referee).locator(".holmes-card-title strong"))).toBe(name);
  await press(button(sheet, "Gear"));
  await press(button(sheet, `Open ${name}`));
  await button(sheet, `Delete ${name}`).dispatchEvent("click");
  for (const page of [player, referee]) expect(await page.locator(".planted").count()).toBe(0);
});

test("damage lands on the target fixed at the roll, whatever is selected or targeted meanwhile", async () => {
  const { table, referee, player, aim } = await openEncounter(14);
  await aim(referee, "Balrog", "Jinx");
  await aim(player, "Mandykin", "Ogre");
  const before = await stateOfAll(player);
  await table.dice(referee, [19, 4]);
  const { held, release } = table.holdWrites(referee);
  await screen.runMacro(player, "holmes.macros", "Attack");
  await held;
  await screen.targetTokens(player, ["Beowulf"]);
  release();
  expect(await stateOfAll(player)).toEqual({ ...before, Ogre: { ...before.Ogre, hp: 14 } });
});

test("namesake tokens of one actor each have their own save and their own wound", async () => {
  const { table, referee, player, aim, press } = await openEncounter(13);
  await table.dice(referee, [5, 5, 5, 5, 3, 3, 3]);
  const twin = await screen.placeToken(referee, "Ogre", { x: 1400, y: 900, name: "Twin" });
  await sample.updateToken(referee, "Ogre", { x: 1300, y: 900 });
  await aim(player, "Phenster", ["Ogre", "Twin"]);
  await table.dice(referee, [2, 2, 2, 2, 2, 2, 20, 1]);
  await press(button(await screen.openSheet(player, "Phenster"), /^Fire Ball/));
  expect(await textOf(lastCard(player))).toMatch(/Ogre 1d20 20 20 Needs 14 Saved.*Twin 1d20 1 1 Needs 14 Failed/);
  expect([(await stateOf(player, "Ogre")).hp, (await stateOf(player, "Twin")).hp]).toEqual([13, 9]);
  expect(await player.evaluate(() => game.messages.contents[0].system.record.parts.at(-1).thrown.by.uuid)).toBe(twin);
});

test("targets left over from an attack do not multiply a spell or heal a foe", async () => {
  const { referee, player, aim, press } = await openEncounter(14);
  const before = await stateOfAll(referee);
  const casts = [
    ["Phenster", /^Magic Missile/, ["Balrog", "Rival Magic-User", "Ogre", "Beowulf"]],
    ["Friar", /^Cure Light Wounds/, ["Balrog"]],
  ];
  for (const [caster, spell, targets] of casts) {
    await aim(player, caster, targets);
    await press(button(await screen.openSheet(player, caster), spell).first());
  }
  expect(await told(player)).toEqual([
    "Magic Missile has too many targets: 4, and the most is 3. Target fewer.",
    "Cure Light Wounds would help the other side: Balrog. Check the target.",
  ]);
  expect(await stateOfAll(referee)).toEqual(before);
});

test("every macro in the compendium names a real action and real options", async () => {
  const { referee, aim } = await openEncounter(13);
  await aim(referee, "Mandykin", "Ogre");
  const macros = await referee.evaluate(() => game.packs.get("holmes.macros").index.map(({ name }) => name));
  for (const name of macros) {
    await screen.runMacro(referee, "holmes.macros", name);
    await referee.evaluate(async () => {
      for (const app of foundry.applications.instances.values())
        if (app.options.classes.includes("holmes")) await app.close();
    });
  }
  expect(macros.length).toBeGreaterThan(40);
  expect((await told(referee)).filter((message) => /option|went wrong|no action/i.test(message))).toEqual([]);
});
