import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import {
  button,
  cards,
  lastCard,
  openEncounter,
  setSetting,
  stateOf,
  textOf,
  told,
  updateActor,
} from "./support/encounter.js";
import * as screen from "./support/screen.js";

async function openSpells(page, name) {
  const sheet = await screen.openSheet(page, name);
  await button(sheet, /^Spells$/).click();
  return sheet.locator(".holmes-spells");
}

const exactly = (within, name) => within.getByRole("button", { name, exact: true });
const rowOf = (tab, name) => tab.locator(".holmes-row", { hasText: name });
const itemsOf = async (page, name) => (await stateOf(page, name)).items;

async function makeScroll(opener, spell, kind, title = "") {
  await button(opener, "Make a scroll").click();
  const dialog = opener.page().locator("dialog.application");
  await dialog.getByRole("combobox").selectOption({ label: spell });
  await dialog.getByRole("textbox").fill(title);
  expect(await violations(opener.page(), ".holmes-scroll-maker")).toEqual([]);
  await exactly(dialog, kind).click();
  await dialog.waitFor({ state: "detached" });
}

test("a player memorises, casts and rests, and a cleric takes the list in one click", async () => {
  const { table, referee, player, press, aim, play } = await openEncounter(13, { theme: "light" });
  const tab = await openSpells(player, "Phenster");
  await press(button(tab, "Memorise one more Web"));
  expect(await told(player)).toEqual([
    "Phenster has no free level 2 slot for Web. Press − beside another spell of that level to free one.",
  ]);
  await press(button(tab, "Memorise one Invisibility fewer"));
  await press(button(tab, "Memorise one more Web"));
  await press(exactly(tab, "Detect Magic"));
  expect(await itemsOf(player, "Phenster")).toMatchObject({ Web: 2, Invisibility: 0, "Detect Magic": 0 });
  expect(await textOf(tab)).toContain("Magic-user spells, level 1 Slots filled: 4 of 4");

  await updateActor(referee, "Phenster", { "system.hp.value": 4, "system.hp.nonlethal": 1 });
  await updateActor(referee, "Beowulf", { "system.hp.value": 30 });
  await aim(player, ["Phenster", "Beowulf"]);
  await tab.getByRole("spinbutton", { name: "Days" }).fill("2");
  await table.dice(referee, [3, 2, 1, 1]);
  await press(button(tab, "Rest and heal"));
  await press(button(lastCard(referee), "Allow it"));
  expect(await stateOf(player, "Phenster")).toMatchObject({ hp: 9, nonlethal: 0, items: { "Detect Magic": 1 } });
  expect((await stateOf(player, "Beowulf")).hp).toBe(32);
  await press(button(lastCard(referee), "Undo"));
  expect(await stateOf(player, "Phenster")).toMatchObject({ hp: 4, nonlethal: 1, items: { "Detect Magic": 0 } });
  await play(player, "Night's Rest", "Phenster");
  await press(button(lastCard(referee), "Allow it"));
  expect(await stateOf(player, "Phenster")).toMatchObject({ hp: 4, items: { "Detect Magic": 1, Web: 2 } });

  const friars = await openSpells(player, "Friar");
  await press(button(friars, "Take the cleric's spells").first());
  expect(await button(friars, "Take the cleric's spells").count()).toBe(0);
  expect(await friars.locator(".holmes-row").count()).toBe(16);
  expect(await violations(player, ".holmes-spells")).toEqual([]);
});

test("a scroll is made, dragged, miscopied, handed on and countered", async () => {
  const { table, referee, player, press, play } = await openEncounter(14, { theme: "dark" });
  const title = "<b>Zenopus</b>";
  const sidebar = await screen.openTab(referee, "items");
  await makeScroll(sidebar, "Read Languages", "Scroll", title);
  await makeScroll(sidebar, "Knock", "Scroll", title);
  const refereesTab = await openSpells(referee, "Phenster");
  await screen.dragTo(sidebar.locator(".directory-item", { hasText: "Scroll of Knock" }), refereesTab);
  await makeScroll(refereesTab, "Knock", "Wall");

  const tab = await openSpells(player, "Phenster");
  expect(await button(tab, "Make a scroll").count()).toBe(0);
  await table.dice(referee, [100, 1]);
  await press(button(rowOf(tab, "Scroll of Knock"), /^Copy/));
  expect(await textOf(rowOf(tab, "Scroll of Knock"))).toContain(
    `from “${title}”. Phenster has failed to learn Knock from this source.`,
  );
  expect(await violations(player, ".holmes-spells")).toEqual([]);
  await press(button(rowOf(tab, "Knock (on a wall)"), /^Copy/));
  expect(await button(tab, "Memorise one more Knock").count()).toBe(1);
  expect(await textOf(tab)).not.toContain("Failed to learn");

  const rivals = await openSpells(referee, "Rival Magic-User");
  await screen.dragTo(rowOf(refereesTab, "Scroll of Knock"), rivals);
  expect(await textOf(tab)).not.toContain("Scroll of");
  await play(player, "Counter-Spell", "Phenster", "Rival Magic-User");
  await press(exactly(rivals, "Scroll of Read Languages"));
  expect(await textOf(lastCard(player))).not.toContain("Languages");
  await press(button(lastCard(player), "Sleep (level 1)"));
  expect(await textOf(lastCard(player))).toContain("and negates it. Read Languages fades from the scroll.");
  const scrolls = async () =>
    Object.keys(await itemsOf(referee, "Rival Magic-User")).filter((name) => name.startsWith("Scroll"));
  expect(await scrolls()).toEqual(["Scroll of Knock"]);

  await screen.openTab(referee, "chat");
  for (const index of [-1, -2, -3]) await press(button(cards(referee).nth(index), "Undo"));
  await press(exactly(rivals, "Scroll of Read Languages"));
  expect(await textOf(lastCard(player))).toContain("Rival Magic-User casts Read Languages (level 1).");
  expect(await told(referee)).toEqual([]);
});

test("an elf has gifts and picks with nothing set up, until the switches are off", async () => {
  const { table, referee, player, press } = await openEncounter(14, { theme: "light" });
  const secondClass = { class: "magic-user", level: 1 };
  await updateActor(referee, "Beowulf", { system: { race: "elf", secondClass } });
  const tab = await openSpells(player, "Beowulf");
  const gifts = tab.getByRole("group", { name: /^Once a day/ });
  expect(await gifts.getByRole("button").allTextContents()).toEqual([
    "Detect Magic",
    "Read Magic",
    "Protection from Magic",
  ]);
  expect(await violations(player, ".holmes-spells")).toEqual([]);
  await press(exactly(gifts, "Detect Magic"));
  expect(await textOf(lastCard(player))).toContain("Beowulf casts Detect Magic (level 1).");
  expect(await exactly(gifts, "Detect Magic").count()).toBe(0);

  await press(exactly(tab.getByRole("group", { name: "Spells still to pick: 1." }), "Sleep"));
  await press(button(tab, "Memorise one more Sleep"));
  await press(button(tab, "In place of Sleep"));
  expect(await textOf(lastCard(player))).toMatch(/Beowulf spends Sleep\..*Beowulf casts Read Magic \(level 1\)\./);
  await press(button(tab, "Night's rest"));
  await press(button(lastCard(referee), "Allow it"));
  expect([await gifts.getByRole("button").count(), (await itemsOf(player, "Beowulf")).Sleep]).toEqual([3, 1]);

  await setSetting(referee, "houseRules", { "elven-magic": false, "real-elven-magic": false, "spell-books": false });
  expect(await textOf(tab)).not.toContain("Elven magic");
  await table.dice(referee, [1]);
  await press(exactly(tab.getByRole("group", { name: /^Roll to know/ }), "Light"));
  expect(await textOf(lastCard(player))).toContain("Beowulf now knows Light (level 1).");
});
