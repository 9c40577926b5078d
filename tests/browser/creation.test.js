import { expect, onTestFinished, test } from "vitest";
import { violationsInBothThemes } from "./support/accessibility.js";
import { makeCharacter, openCreation, scoreDice } from "./support/creation.js";
import { button, lastCard, setSetting, textOf, told } from "./support/encounter.js";
import { openTable } from "./support/table.js";

async function emptyTable(generation) {
  const table = await openTable({ generation });
  onTestFinished(() => table.close());
  return table;
}

function actorsOn(page) {
  return page.evaluate(() =>
    game.actors.map((actor) => ({
      ...actor.toObject(),
      isOwner: actor.isOwner,
      isAssigned: game.user.character === actor,
      isOpen: actor.sheet.rendered,
    })),
  );
}

const carried = ({ items }) =>
  Object.fromEntries(items.map(({ name, system }) => [name, `${system.quantity} ${system.carried}`]));
const spellsOf = ({ items }) => items.filter(({ type }) => type === "spell");
const memorised = (actor) =>
  spellsOf(actor)
    .flatMap(({ name, system }) => Array(system.memorised).fill(name))
    .toSorted();

test("a player rolls up a magic-user, and the draft outlasts a closed window, a reload and no referee", async () => {
  const table = await emptyTable(13);
  const player = await table.join("Player 1");
  const { window, press, tick, choose, calling } = await openCreation(table, player);
  const expectAccessible = async () => {
    expect(await violationsInBothThemes(player, "#holmes-creation")).toEqual([]);
  };

  await table.dice(player, scoreDice([12, 12, 11, 15, 8, 10]));
  await button(window, "Roll 3d6 in order").press("Enter");
  expect(await window.getByRole("radio", { name: "Halfling Needs Dexterity 9." }).isDisabled()).toBe(true);
  await calling("Magic-user");
  await press("Trade: +1 Intelligence for 3 Strength");
  expect(await button(window, "Trade: +1 Intelligence for 3 Strength").isDisabled()).toBe(true);
  await expectAccessible();

  await press("Next");
  await window.getByLabel("Name").fill("<b>Zeno</b>");
  await table.dice(player, [3]);
  await press("Roll hit points (1d4)");
  await choose("Alignment", "Chaotic good");
  await tick("Dragon");
  await expectAccessible();

  await press("Next");
  await table.dice(player, [2, 2, 1]);
  await press("Roll money (3d6 × 10)");
  await button(window, "Buy Torch").dblclick();
  await press("Buy Sword");
  await press("Buy the ready kit");
  expect(await textOf(window.locator("li", { hasText: "Mace" }))).toContain("Not for this class");
  expect(await button(window, "Buy Plate Mail").isDisabled()).toBe(true);
  await expectAccessible();

  await press("Next");
  await table.dice(player, [...Array(9).fill(66), ...Array(5).fill(65)]);
  await press("Roll to know");
  await press("Memorise Sleep");
  await press("Sleep");
  const entry = player.locator(".holmes-item");
  expect(await entry.getByLabel("Name", { exact: true }).inputValue()).toBe("Sleep");
  await entry.locator('[data-action="close"]').click();
  await expectAccessible();

  await press("Create character");
  expect(await told(player)).toEqual([expect.stringMatching(/only while a referee is online\. Your draft is kept/)]);
  await window.locator('[data-action="close"]').click();
  await table.reload(player);
  const referee = await table.join("Referee");
  await openCreation(table, player);
  await press("Create character");
  await window.waitFor({ state: "detached" });

  const [zeno, ...others] = await actorsOn(player);
  expect(others).toEqual([]);
  expect(zeno).toMatchObject({
    name: "<b>Zeno</b>",
    isOwner: true,
    isAssigned: true,
    isOpen: true,
    prototypeToken: { actorLink: true, texture: { src: "systems/holmes/icons/tokens/wizard-face.svg" } },
    system: {
      class: "magic-user",
      alignment: "chaotic-good",
      languages: "Dragon",
      abilities: { strength: 9, intelligence: 13, wisdom: 11, constitution: 15, dexterity: 8, charisma: 10 },
      hp: { value: 4, max: 4 },
      purse: { gp: 5 },
    },
  });
  expect(carried(zeno)).toMatchObject({ Dagger: "1 held", Sword: "1 stowed", Torch: "12 stowed" });
  expect([spellsOf(zeno).length, memorised(zeno)]).toEqual([5, ["Sleep"]]);
  expect(await textOf(lastCard(referee))).toMatch(
    /<b>Zeno<\/b>: Human, Magic-user 1.*Strength 12, Intelligence 12.*Strength from 12 to 9.*= 50 gp.*5 of 14/,
  );
  await openCreation(table, player);
  expect(await textOf(window.getByRole("status"))).toBe("Roll the ability scores.");
});

test("a player makes an elf, a cleric, a thief and a magic-user, and keeps the first as their character", async () => {
  const table = await emptyTable(14);
  const referee = await table.join("Referee");
  const player = await table.join("Player 1");
  await makeCharacter(table, player, { name: "Ilse", race: "elf", level: 2, referee, spells: ["Sleep"] });
  await makeCharacter(table, player, {
    name: "Odo",
    class: "cleric",
    level: 2,
    referee,
    spells: ["Cure Light Wounds"],
  });
  await makeCharacter(table, player, { name: "Pip", race: "halfling", class: "thief", hitDice: [4] });
  await makeCharacter(table, player, { name: "Zed", class: "magic-user", spells: ["Ventriloquism"] });
  const actors = await actorsOn(player);
  const [elf, cleric, thief, mage] = ["Ilse", "Odo", "Pip", "Zed"].map((name) => actors.find((a) => a.name === name));
  expect(actors.filter(({ isAssigned }) => isAssigned)).toEqual([elf]);
  expect(elf.system).toMatchObject({
    ...{ race: "elf", class: "fighter", level: 2, xp: 2000 },
    secondClass: { class: "magic-user", level: 1, xp: 2000 },
  });
  expect(spellsOf(elf).map(({ name }) => name)).toEqual(["Sleep", "Read Magic"]);
  expect(carried(elf)).toMatchObject({ Sword: "1 held", "Plate Mail": "1 worn", Arrows: "20 stowed" });
  expect([spellsOf(cleric).length, memorised(cleric)]).toEqual([8, ["Cure Light Wounds"]]);
  expect(thief.system).toMatchObject({ race: "halfling", class: "thief", hp: { max: 4 } });
  expect(memorised(mage)).toEqual(["Ventriloquism"]);
});

test("one button makes a character of level 14, and what breaks the rules makes nothing", async () => {
  const table = await emptyTable(13);
  const referee = await table.join("Referee");
  const player = await table.join("Player 1");
  const { window, press, choose, calling } = await openCreation(table, player);
  expect(await window.getByRole("radio").count()).toBe(10);
  await setSetting(referee, "houseRules", { "nonhuman-thieves": false });
  expect(await window.getByRole("radio").count()).toBe(7);

  await press("Roll 3d6 in order");
  await press("Start again");
  await table.dice(player, scoreDice([9, 9, 9, 9, 9, 9]));
  await button(player.locator("dialog"), "Yes").click();
  await calling("Fighter");
  await press("Details");
  await press(/^Roll hit points/);
  await press("Shop");
  await press(/^Roll money/);
  expect(await textOf(window.getByRole("status"))).toBe("Ready to play, but nothing is bought yet under Shop.");
  await press("Buy Torch");
  expect(await textOf(window.getByRole("status"))).toBe("Ready to play.");
  await player.evaluate(() => {
    Hooks.once("holmes.preAction", ({ options }) => {
      options.draft = JSON.stringify({ ...JSON.parse(options.draft), trades: ["strength-for-wisdom"] });
    });
  });
  await press("Create character");
  await player.evaluate(async () => void (await game.holmes.randomCharacter({ level: 15 })));
  expect(await told(player)).toEqual([
    "This class cannot make those trades with these scores. Take them back, under Scores.",
    "Level must be a whole number from 1 to 14.",
  ]);
  expect(await actorsOn(referee)).toEqual([]);

  await choose("Level", "14");
  await table.dice(referee, [...scoreDice([9, 17, 9, 9, 9, 9]), 1]);
  await button(window, "Make a random character").dblclick();
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("Player 1 asks the referee for a character of level 14.");
  expect([await actorsOn(referee), await button(lastCard(player), "Allow it").count()]).toEqual([[], 0]);
  await button(lastCard(referee), "Allow it").click();
  await table.settle();
  const [wizard, ...others] = await actorsOn(player);
  expect(others).toEqual([]);
  expect(wizard).toMatchObject({ isOwner: true, isOpen: true, system: { class: "magic-user", level: 14, xp: 600000 } });
  expect(memorised(wizard)).toHaveLength(26);

  await player.evaluate(async () => void (await game.user.character.sheet.close()));
  await choose("Level", "1");
  await press("Create character");
  expect(await textOf(lastCard(referee))).toContain("Sets of scores rolled: 2.");
});
