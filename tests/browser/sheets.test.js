import { expect, test } from "vitest";
import { swapTheme, violationsInBothThemes } from "./support/accessibility.js";
import * as sample from "./support/encounter.js";
import { button, cards, lastCard, openEncounter, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { type, typeAndClick } from "./support/typing.js";

const emptyHotbar = (page) =>
  page.evaluate(async () => {
    for (const slot of Object.keys(game.user.hotbar)) await game.user.assignHotbarMacro(null, Number(slot));
  });

test("the Rod and the Haversack drag from the compendium onto a sheet with their figures", async () => {
  const { referee, press } = await openEncounter(13);
  const pack = await screen.openCompendium(referee, "holmes.magic-items");
  const sheet = await screen.openSheet(referee, "Mandykin");
  await press(button(sheet, "Gear"));
  for (const name of ["Rod of ICBMs", "Dungeoneer's Haversack"]) {
    await screen.dragTo(pack.locator(".directory-item", { hasText: name }), sheet.locator(".holmes-page.active"));
  }
  const item = referee.locator(".holmes-item");
  await press(button(sheet, "Open Dungeoneer's Haversack"));
  expect(await item.getByLabel("Capacity (coins)").inputValue()).toBe("1000");
  await press(item.locator('[data-action="close"]'));
  await press(button(sheet, "Open Rod of ICBMs"));
  expect(await textOf(item)).toMatch(/This system's ruling.*Within 1 mile/);
  expect(await item.getByLabel("Dice").inputValue()).toBe("20d6");

  await type(item.getByLabel("Countdown (turns)"), "5");
  await type(item.getByLabel("Price (gp)"), "12.5");
  await item.getByLabel("Kind of power to add").selectOption("bonus");
  await press(button(item, "Add power"));
  await item.getByLabel("Adds to").selectOption("armorClass");
  const rod = () =>
    referee.evaluate(() => game.actors.getName("Mandykin").items.getName("Rod of ICBMs").toObject().system);
  expect(await rod()).toMatchObject({
    price: 625,
    powers: [
      { type: "blast", countdownTurns: 5, dice: "20d6", save: "breath" },
      { type: "bonus", to: "armorClass", value: 1 },
    ],
  });
  await item.getByLabel("Carried").selectOption("held");
  expect(await textOf(sheet.locator(".holmes-armor-class"))).toContain("5 Armor 7, Dexterity −1, Rod of ICBMs −1");
  await typeAndClick(item.getByLabel("Countdown (turns)"), "7", button(item, "Delete Bonus"));
  expect((await rod()).powers).toMatchObject([{ type: "blast", countdownTurns: 7 }]);
});

test("a potion is built on its sheet, each power inside the one it belongs to, and works", async () => {
  const { table, referee, press } = await openEncounter(14);
  const uuid = await referee.evaluate(async () => {
    const [potion] = await game.actors
      .getName("Mandykin")
      .createEmbeddedDocuments("Item", [{ name: "Brew", type: "gear" }]);
    await potion.sheet.render({ force: true });
    return potion.uuid;
  });
  const sheet = referee.locator(".holmes-item");
  const add = async (menu, type, label) => {
    await sheet.getByLabel(menu).selectOption(type);
    await press(button(sheet, label));
  };
  const offered = (menu) =>
    sheet
      .getByLabel(menu)
      .locator("option")
      .evaluateAll((all) => all.map(({ value }) => value));
  expect(await offered("Kind of power to add")).not.toContain("heal");
  await add("Kind of power to add", "activated", "Add power");
  expect(await offered("Kind of power to put in Activated")).not.toContain("haste");
  await add("Kind of power to put in Activated", "heal", "Add to Activated");
  await add("Kind of power to put in Activated", "boon", "Add to Activated");
  await add("Kind of power to put in Enchantment", "bonus", "Add to Enchantment");
  await sheet.getByLabel("Adds to").selectOption("armorClass");
  await table.settle();
  await typeAndClick(sheet.getByLabel("Duration", { exact: true }), "6", button(sheet, "Delete Healing"));
  await table.settle();
  expect(await referee.evaluate((at) => foundry.utils.fromUuidSync(at).toObject().system.powers, uuid)).toMatchObject([
    { type: "activated", effects: [{ type: "boon", duration: "6", traits: [{ type: "bonus", to: "armorClass" }] }] },
  ]);
  await referee.evaluate(async (at) => void (await game.holmes.use(at)), uuid);
  await table.settle();
  expect(await textOf(lastCard(referee))).toMatch(/Brew.*6 rounds/);
});

test("whatever rolls drags to the hotbar, and its macro is its owner's and survives a renaming", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  const other = await table.join("Player 2");
  const macroIn = (page, slot) => page.evaluate((at) => game.user.hotbar[at], slot);
  for (const page of [player, other]) {
    await emptyHotbar(page);
    const sheet = await screen.openSheet(page, "Mandykin");
    const sources = [/^Dragon breath/, "Dexterity check", /^Hit dice/, /^Throw sand/].map((name) =>
      button(sheet, name),
    );
    for (const [index, source] of [
      ...sources,
      sheet.locator(".holmes-row", { hasText: "Dagger" }),
      sources[0],
    ].entries()) {
      await screen.dragTo(source, screen.hotbarSlot(page, index + 1));
    }
  }
  expect(await macroIn(player, 6)).toBe(await macroIn(player, 1));
  expect(await macroIn(other, 1)).not.toBe(await macroIn(player, 1));

  await referee.evaluate(async () => {
    const mandykin = game.actors.getName("Mandykin");
    const dagger = mandykin.items.getName("Dagger");
    await mandykin.createEmbeddedDocuments("Item", [{ ...dagger.toObject(), sort: -1 }]);
    await dagger.update({ name: "Stinger" });
  });
  await aim(player, "Jinx", "Ogre");
  for (const slot of [1, 2, 3, 4, 5]) await press(screen.hotbarSlot(player, slot));
  const titles = await cards(player).locator(".holmes-card-title strong").allTextContents();
  expect(titles).toEqual(["Saving throw", "Ability check", "Hit dice", "Throw sand", "Stinger"]);
  expect(await textOf(player.locator(".chat-log"))).not.toContain("Jinx");
});

test("a sheet keeps hit dice as typed, and names what it cannot take", async () => {
  const { referee } = await openEncounter(14);
  const sheet = await screen.openSheet(referee, "Ogre");
  const field = sheet.getByRole("textbox", { name: "Hit dice" });
  for (const [typed, dice] of [
    ["2+1", "2d8+1"],
    ["1-1", "1d8-1"],
    ["1/2", "1d4"],
    ["9D8+2", "9d8+2"],
  ]) {
    await type(field, typed);
    expect([await field.inputValue(), await textOf(button(sheet, /^Hit dice/))]).toEqual([typed, `Hit dice ${dice}`]);
  }
  await type(field, "5-7");
  await type(field, " ");
  await type(sheet.getByLabel("Hit points", { exact: true }), "2,5");
  await type(sheet.getByRole("spinbutton", { name: "Dexterity" }), "2.5");
  expect(await told(referee)).toEqual([
    "“5-7” is a range. Choose one number from it.",
    "Hit dice cannot be empty. Fill it in.",
    expect.stringMatching(/^Hit points must be a whole number/),
    "Dexterity must be a whole number from 1 to 25.",
  ]);
  expect(await field.inputValue()).toBe("9D8+2");
  expect((await stateOf(referee, "Ogre")).hp).toBe(19);
});

test("a character's figures follow class and level, and the referee overrides them", async () => {
  const { referee, press } = await openEncounter(13);
  const sheet = await screen.openSheet(referee, "Jinx");
  await type(sheet.getByLabel("Level", { exact: true }), "10");
  expect(await textOf(sheet.locator(".holmes-vitals"))).toContain("To hit AC 0 12 Hit dice 9d8+2");
  await sheet.getByLabel("Race").selectOption("elf");
  await sheet.getByLabel("Second class").selectOption("magic-user");
  await type(sheet.getByLabel("Its level"), "11");
  expect(await textOf(button(sheet, /^Spell or staff/))).toBe("Spell or staff 8");
  await press(button(sheet, "Class"));
  await type(sheet.getByRole("spinbutton", { name: "Spell or staff" }), "3");
  expect(await textOf(button(sheet, /^Spell or staff/))).toBe("Spell or staff 3");
  await press(button(sheet, /^Gear/));
  await type(sheet.getByLabel("Gold"), "77");
  await sheet.getByLabel("How Shield is carried").selectOption("stowed");
  expect(await textOf(sheet.locator(".holmes-armor-class"))).not.toContain("Shield");
  expect(await referee.evaluate(() => game.actors.getName("Jinx").system.purse.gp)).toBe(77);
});

test("a new token follows its actor's renaming, unless it had a name of its own", async () => {
  const { referee } = await openEncounter(14);
  const tokenName = () => referee.evaluate(async () => (await globalThis.jinx.getTokenDocument()).name);
  await referee.evaluate(() => void (globalThis.jinx = game.actors.getName("Jinx")));
  const name = (await screen.openSheet(referee, "Jinx")).locator('input[name="name"]');
  await type(name, "Hazel");
  expect(await tokenName()).toBe("Hazel");
  await referee.evaluate(async () => void (await globalThis.jinx.update({ "prototypeToken.name": "A stranger" })));
  await type(name, "Lady Hazel");
  expect(await tokenName()).toBe("A stranger");
});

test("a weapon's blank damage and weight show what the rules take them to be", async () => {
  const { referee } = await sample.openWorld(13);
  await referee.evaluate(async () => {
    const axe = await Item.create({ name: "Axe", type: "weapon", system: { weightClass: "heavy" } });
    await axe.sheet.render({ force: true });
  });
  const usual = (path) => referee.locator(`.holmes-item [name="system.${path}"]`).getAttribute("placeholder");
  expect([await usual("damage"), await usual("weight")]).toEqual(["1d6+1", "50"]);
});

test("the House Rules window keeps a figure that is left for another control", async () => {
  const { referee, press } = await openEncounter(14);
  await press(button(await screen.openTab(referee, "settings"), "Choose the house rules"));
  const control = (id) => referee.locator(`#holmes-figure-${id}`);
  await typeAndClick(control("reach"), "15", control("polyhedralDamage"));
  expect(await referee.evaluate(() => game.settings.get("holmes", "ruleFigures"))).toEqual({
    reach: 15,
    polyhedralDamage: true,
  });
});

test("a sheet is played by keyboard, and keeps its focus while it is redrawn", async () => {
  const { table, referee, player, aim } = await openEncounter(14);
  await aim(player, "Mandykin", "Ogre");
  const sheet = await screen.openSheet(player, "Mandykin");
  const focused = () => player.evaluate(() => document.activeElement.textContent.replace(/\s+/g, " ").trim());
  await sheet.getByLabel("Name", { exact: true }).focus();
  for (let presses = 0; presses < 60 && !(await focused()).startsWith("Trip"); presses++)
    await player.keyboard.press("Tab");
  await table.dice(referee, sample.TRIP_WINS);
  await player.keyboard.press("Enter");
  expect(await textOf(lastCard(player))).toContain("Ogre is prone.");
  // The button has lost its odds, so it is another drawing of it.
  expect(await focused()).toBe("Trip");
  await button(sheet, "Spells").press("Space");
  expect(await button(sheet, "Spells").getAttribute("aria-pressed")).toBe("true");
  expect(await button(sheet, "+ Spell").isVisible()).toBe(true);
});

test("the sheets of a compendium's actors open, casters' too", async () => {
  const { referee } = await openEncounter(14);
  const names = await referee.evaluate(async () => {
    const dragon = await fromUuid("Compendium.holmes.monsters.Actor.redDragon0000000");
    const shown = [];
    for (const actor of [...(await game.packs.get("holmes.characters").getDocuments()), dragon]) {
      await actor.sheet.render({ force: true });
      shown.push(actor.sheet.element.querySelector(".holmes-name").value);
      await actor.sheet.close();
    }
    return shown.sort();
  });
  expect(names).toEqual([
    "Beowulf",
    "Friar",
    "Jinx",
    "Man-at-Arms",
    "Mandykin",
    "Phenster",
    "Red Dragon",
    "Rival Magic-User",
  ]);
});

test("an observer can look but not touch, and a limited user sees no figure", async () => {
  const { referee, player, aim, press } = await openEncounter(13);
  await referee.evaluate(async () => {
    await game.actors.getName("Ogre").update({ "ownership.default": 1 });
    await game.actors.getName("Balrog").update({ "ownership.default": 2 });
  });
  const limited = await screen.openSheet(player, "Ogre");
  await aim(player, "Mandykin", "Balrog");
  expect(await textOf(limited.locator(".window-content"))).toBe("Ogre");
  const observed = await screen.openSheet(player, "Balrog");
  await press(button(observed, "Gear"));
  expect(await observed.getByLabel("Gold").isDisabled()).toBe(true);
});

test("every surface is clean under axe-core in both themes", async () => {
  const { table, referee, play, press } = await openEncounter(13);
  await table.dice(referee, [...sample.SALT_BLINDS, ...sample.TRIP_FAILS, ...sample.REPLY_FAILS]);
  await play(referee, "Throw Salt", "Mandykin", "Ogre");
  await press(button(lastCard(referee), "Undo"));
  await play(referee, "Trip", "Mandykin", "Ogre");
  await screen.openHud(referee, "Mandykin");
  const found = await violationsInBothThemes(referee, ".holmes");
  const inspectAndClose = async () => {
    found.push(...(await violationsInBothThemes(referee, ".holmes.application .window-content")));
    await press(referee.locator('.holmes.application [data-action="close"]'));
  };

  for (const name of ["Mandykin", "Phenster", "Ogre"]) {
    const sheet = await screen.openSheet(referee, name);
    for (const tab of ["Gear", "Spells", "Notes"]) {
      found.push(...(await violationsInBothThemes(referee, ".holmes-actor .window-content")));
      await press(button(sheet.locator("nav"), tab));
    }
    await inspectAndClose();
  }
  // Every type of item draws its powers with one template, so the kinds are dealt out among them.
  const types = ["weapon", "armor", "gear", "container", "spell"];
  for (const type of types) {
    await referee.evaluate(
      async ([itemType, all]) => {
        const kinds = Object.keys(CONFIG.Item.dataModels[itemType].schema.fields.powers.element.types).filter(
          (_kind, index) => all[index % all.length] === itemType,
        );
        const item = await Item.create({
          name: "Thing",
          type: itemType,
          system: { powers: kinds.map((type) => ({ type })) },
        });
        await item.sheet.render({ force: true });
      },
      [type, types],
    );
    await inspectAndClose();
  }
  await play(referee, "Wrestle", "Mandykin", "Ogre");
  await inspectAndClose();
  await press(button(await screen.openTab(referee, "settings"), "Choose the house rules"));
  await inspectAndClose();
  expect(found).toEqual([]);

  const colours = () =>
    lastCard(referee).evaluate((card) => {
      const { color, backgroundColor } = getComputedStyle(card);
      return [color, backgroundColor];
    });
  const ink = { light: ["rgb(23, 63, 117)", "rgb(246, 243, 232)"], dark: ["rgb(219, 232, 251)", "rgb(17, 29, 49)"] };
  expect(await colours()).toEqual(ink.dark);
  await swapTheme(referee);
  expect(await colours()).toEqual(ink.light);
});
