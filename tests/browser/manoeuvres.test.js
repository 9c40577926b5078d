import { expect, test } from "vitest";
import * as sample from "./support/encounter.js";
import {
  button,
  cards,
  lastCard,
  openEncounter,
  stateOf,
  stateOfAll,
  textOf,
  times,
  told,
} from "./support/encounter.js";
import * as screen from "./support/screen.js";

test("the HUD and the sheet show exact odds once there is a target, and act on a click", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  await aim(player, "Mandykin");
  const sheet = await screen.openSheet(player, "Mandykin");
  expect(await textOf(button(sheet, /^Trip/))).toBe("Trip");
  await aim(player, "Mandykin", "Ogre");
  expect(await textOf(button(sheet, /^Trip/))).toBe("Trip 50% to trip");
  // 15 or more to hit, then 11 or less on the save.
  expect(await textOf(button(sheet, /^Throw salt/))).toBe("Throw salt 17% to blind");
  expect(await textOf(button(sheet, /^Feint/))).toBe("Feint 95% to fool");
  await table.dice(referee, sample.SALT_BLINDS);
  await press(button(sheet, /^Throw sand/));
  expect(await stateOf(player, "Mandykin")).toMatchObject({ items: { Salt: 12 } });
  await sheet.locator('[data-action="close"]').click();

  const hud = await screen.openHud(player, "Mandykin");
  expect(await textOf(button(hud, /^Sword/))).toBe("Sword 1d6+1 55% to hit In hand");
  await table.dice(referee, sample.TRIP_WINS);
  await press(button(hud, "Trip 50% to trip"));
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["blinded", "close-quarters", "prone"]);
  expect(await textOf(button(hud, /^Sword/))).toBe("Sword 1d6+1 75% to hit In hand");
});

test("the ogre answers a failed trip by itself, and Mandykin's answer waits for her", async () => {
  const { table, referee, player, play, press } = await openEncounter(13);
  await table.dice(referee, [...sample.TRIP_FAILS, ...sample.REPLY_FAILS]);
  await play(player, "Trip", "Mandykin", "Ogre");
  expect(await textOf(lastCard(player))).toContain("Ogre tries to trip Mandykin");

  await table.reload(player);
  await table.dice(referee, [...sample.TRIP_FAILS, ...sample.REPLY_WINS]);
  await press(button(lastCard(player), "Trip back 50%"));
  expect(await stateOf(player, "Mandykin")).toMatchObject({ statuses: ["close-quarters", "prone"], steps: [] });

  await play(player, "Attack", "Mandykin", "Ogre");
  expect(await told(player)).toEqual(["Mandykin cannot do that while prone. Press Stand up first."]);
  await play(player, "Stand Up", "Mandykin", "Ogre");
  expect((await stateOf(player, "Mandykin")).statuses).toEqual(["close-quarters"]);
  await screen.dragToken(player, "Mandykin", { right: -2 });
  expect((await stateOf(player, "Mandykin")).statuses).toEqual([]);
  expect((await stateOf(player, "Ogre")).statuses).toEqual([]);
});

test("blindness alters rolls, and ends on the same count so many rounds later", async () => {
  const { table, referee, player, play, fight, nextTurn } = await openEncounter(14);
  await fight(referee, ["Ogre", "Mandykin"]);
  await nextTurn(referee);
  await table.dice(referee, [18, 3, 1]);
  await play(player, "Throw Salt", "Mandykin", "Ogre");
  await play(player, "Trip", "Mandykin", "Ogre");
  expect(await told(player)).toEqual(["Mandykin has already acted this round. Wait for the next round."]);

  await nextTurn(referee);
  await table.dice(referee, [10]);
  await play(referee, "Attack", "Ogre", "Mandykin");
  expect(await textOf(lastCard(player))).toContain("10 Blinded −4 6");
  await nextTurn(referee, 2);
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["blinded"]);
  await nextTurn(referee);
  expect((await stateOf(player, "Ogre")).statuses).toEqual([]);
  expect(await textOf(lastCard(player))).toContain("Ogre is no longer blinded.");
});

test("a holder takes the count waited for, and nobody between loses a turn", async () => {
  const { referee, player, play, fight, nextTurn } = await openEncounter(13);
  const tracker = () =>
    player.evaluate(() => ({
      order: game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`),
      now: game.combat.combatant.name,
    }));
  await fight(referee, ["Beowulf", "Jinx", "Balrog", "Friar"]);
  await play(player, "Hold Action", "Beowulf", "Balrog");
  await nextTurn(referee);
  expect((await tracker()).now).toBe("Jinx");
  await nextTurn(referee);
  expect(await tracker()).toEqual({ order: ["Jinx 15", "Balrog 12", "Beowulf 12", "Friar 9"], now: "Balrog" });
  await nextTurn(referee);
  await play(player, "Attack", "Beowulf", "Balrog");
  expect(await textOf(lastCard(player))).toContain("To hit Balrog");
  expect(await told(player)).toEqual([]);
});

test("a wrestler picks the ability and the effect", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  const dialog = player.locator("dialog.application");
  await play(player, "Wrestle", "Mandykin", "Ogre");
  await table.dice(referee, sample.TRIP_WINS);
  await press(button(dialog, "Dexterity: 50%"));
  expect((await stateOf(player, "Ogre")).statuses).toEqual(["close-quarters", "pinned"]);

  await play(referee, "Wrestle", "Ogre", "Mandykin");
  await table.dice(referee, sample.REPLY_WINS);
  await press(button(referee.locator("dialog.application"), /^Strength/));
  expect(await textOf(lastCard(player))).toContain("Ogre is no longer pinned.");

  await play(player, "Wrestle", "Mandykin", "Ogre");
  await dialog.getByLabel("Or something else").fill('Say <b>"Uncle"</b>');
  await table.dice(referee, sample.TRIP_WINS);
  await press(button(dialog, /^Strength/));
  expect(await textOf(lastCard(player))).toContain('Mandykin gets their way: Say <b>"Uncle"</b>');

  await play(player, "Wrestle", "Mandykin", "Ogre");
  await dialog.getByLabel("Disarm them").check();
  await table.dice(referee, sample.TRIP_WINS);
  await press(button(dialog, /^Dexterity/));
  expect((await stateOf(player, "Ogre")).statuses).toContain("disarmed");
  await play(referee, "Pick Up Weapon", "Ogre");
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 19, statuses: ["close-quarters"] });
});

test("fists knock out, a bottle closes the gap, and waking clears the bruises", async () => {
  const { table, referee, player, play, press } = await openEncounter(14);
  await sample.updateActor(referee, "Jinx", { "system.hp.value": 9 });
  await table.dice(referee, [19]);
  await play(player, "Punch", "Beowulf", "Jinx");
  expect(await stateOf(player, "Jinx")).toMatchObject({ hp: 9, nonlethal: 4, statuses: [] });

  await table.dice(referee, [19, 2, 2]);
  await play(player, "Makeshift Weapon", "Beowulf", "Jinx");
  expect(await textOf(lastCard(player))).toContain("Jinx takes 5 damage. Jinx is unconscious for 2 rounds.");
  await play(player, "Pass a Round", []);
  expect(await told(player)).toEqual(["Only the referee may do that. Ask them to do it."]);
  await play(referee, "Pass a Round", []);
  expect((await stateOf(player, "Jinx")).statuses).toEqual(["unconscious"]);
  await play(referee, "Pass a Round", []);
  expect(await stateOf(player, "Jinx")).toMatchObject({ hp: 4, nonlethal: 0, statuses: [] });

  await press(button(lastCard(referee), "Undo"));
  expect(await stateOf(player, "Jinx")).toMatchObject({ nonlethal: 4, statuses: ["unconscious"] });
  await sample.toggleStatus(referee, "Jinx", "unconscious");
  expect((await stateOf(player, "Jinx")).nonlethal).toBe(0);

  await table.dice(referee, [19]);
  await play(player, "Punch", "Jinx", "Beowulf");
  await play(player, "Rest", "Beowulf");
  await press(button(lastCard(referee), "Allow it"));
  expect(await textOf(lastCard(player))).toContain("Beowulf shakes off all nonlethal damage.");
});

test("a shield wall needs shields, and the rank that loses gives a space", async () => {
  const { table, referee, player, play } = await openEncounter(13);
  await play(player, "Shield Wall Push", ["Beowulf", "Phenster"], "Balrog");
  expect(await told(player)).toEqual(["Phenster needs a shield in hand. Take one up on the Gear tab."]);
  await table.dice(referee, [...times(14, 1), ...times(10, 8)]);
  await play(player, "Shield Wall Push", ["Beowulf", "Jinx"], "Balrog");
  const { Beowulf, Jinx, Balrog } = await stateOfAll(player);
  expect([Beowulf.x, Jinx.x, Balrog.x]).toEqual([1400, 1400, 1500]);
});

test("a wall stops a shove even when the referee is viewing another scene, and an open door does not", async () => {
  const { table, referee, player, play } = await openEncounter(14);
  const door = await referee.evaluate(async () => {
    const [wall] = await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 700, 600, 800], door: 1, ds: 0 }]);
    await (await Scene.create({ name: "Elsewhere" })).view();
    return wall.uuid;
  });
  await table.dice(referee, [...sample.TRIP_WINS, ...sample.TRIP_WINS]);
  await play(player, "Shove", "Mandykin", "Ogre");
  expect(await textOf(lastCard(player))).toContain("A wall stops the move.");
  expect(await stateOf(player, "Ogre")).toMatchObject({ x: 500, statuses: ["close-quarters"] });

  await referee.evaluate(async (uuid) => void (await (await fromUuid(uuid)).update({ ds: 1 })), door);
  await play(player, "Shove", "Mandykin", "Ogre");
  expect(await stateOf(player, "Ogre")).toMatchObject({ x: 600, statuses: ["close-quarters"] });
});

test("a broken precondition stops a player, and is only named to the referee", async () => {
  const { referee, player, play } = await openEncounter(13);
  await play(player, "Feint", "Beowulf", "Balrog");
  await play(player, "Throw Salt", "Mandykin", "Balrog");
  expect(await told(player)).toEqual([
    "Balrog is not a man-type creature. Choose a target that is, or another action.",
    "Balrog is 60 feet from Mandykin, and must be within 10. Move closer, or choose another target.",
  ]);
  expect(await cards(player).count()).toBe(0);
  await play(referee, "Throw Salt", "Mandykin", "Balrog");
  expect(await textOf(lastCard(referee))).toContain("Allowed by the referee: Balrog is 60 feet from Mandykin");
  expect((await stateOf(player, "Mandykin")).items.Salt).toBe(11);
});

test("the referee may choose for monsters, answer for a player and dismiss a step", async () => {
  const { table, referee, player, play, press } = await openEncounter(14, { settings: { monstersReply: false } });
  await table.dice(referee, [...sample.TRIP_FAILS, ...sample.REPLY_FAILS, ...sample.TRIP_FAILS]);
  await play(player, "Trip", "Mandykin", "Ogre");
  expect(await button(lastCard(player), /Trip back|Dismiss/).count()).toBe(0);
  await press(button(lastCard(referee), /^Trip back/));
  await press(button(lastCard(referee), /^Trip back/));
  await press(button(lastCard(referee), "Dismiss"));
  expect(await textOf(lastCard(player))).toContain("Ogre does not try to trip Mandykin in return.");
  expect(await player.locator(".holmes-step").count()).toBe(0);
});

test("with results waiting for the referee, two wounds kill only once both are applied", async () => {
  const { table, referee, player, play, press } = await openEncounter(13, { settings: { waitForReferee: true } });
  await sample.updateActor(referee, "Ogre", { "system.hp.value": 6 });
  await table.dice(referee, [19, 3, 19, 4]);
  await play(player, "Attack", "Mandykin", "Ogre");
  await play(player, "Attack", "Mandykin", "Ogre");
  expect(await textOf(lastCard(player))).toContain("Waiting for the referee: Ogre takes 5 damage.");
  expect(await button(cards(player), "Apply").count()).toBe(0);
  expect((await stateOf(player, "Ogre")).hp).toBe(6);

  await press(button(cards(referee).first(), "Apply"));
  await press(button(lastCard(referee), "Apply"));
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 0, statuses: ["dead"] });
  await press(button(lastCard(referee), "Undo"));
  expect(await stateOf(player, "Ogre")).toMatchObject({ hp: 2, statuses: [] });
});

test("the House Rules window switches rules with what they need, and their buttons go", async () => {
  const { referee, player, play, aim, press } = await openEncounter(14);
  await press(button(await screen.openTab(referee, "settings"), "Choose the house rules"));
  const window = referee.locator(".holmes-house-rules");
  const on = () => window.locator("[data-rule]:checked").evaluateAll((boxes) => boxes.map((box) => box.dataset.rule));
  expect(await on()).toHaveLength(65);
  await aim(player, "Mandykin", "Ogre");
  const sheet = await screen.openSheet(player, "Mandykin");

  await window.getByLabel("AC one better from Dex").fill("18");
  await window.getByLabel("AC one better from Dex").press("Tab");
  expect(await textOf(button(sheet, /^Trip/))).toBe("Trip 43% to trip");

  await press(window.locator('[data-rule="prone"]'));
  expect(await told(referee)).toEqual(["Also switched off: Trip."]);
  expect(await button(sheet, /^Trip/).count()).toBe(0);
  await play(player, "Trip", "Mandykin", "Ogre");
  expect(await told(player)).toEqual([
    "The house rule Trip is switched off. Have it switched on under House Rules, in the settings.",
  ]);

  await press(button(window, /^Holmes$/));
  expect((await on()).toSorted()).toEqual(["identify-by-trial", "movement-rates", "spell-research", "weapon-classes"]);
  expect(await button(sheet, /^(Shove|Feint|Throw|Wrestle|Punch|Hold)/).count()).toBe(0);
  await press(window.locator('[data-rule="shield-wall-push"]'));
  expect(await told(referee)).toEqual(["Also switched on: Shove and Close quarters."]);
  await press(button(window, /^Holmes \+ Extra$/));
  expect(await on()).toHaveLength(43);
});
