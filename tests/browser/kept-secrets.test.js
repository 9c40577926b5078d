import { expect, test } from "vitest";
import { button, cards, giveItem, giveTo, lastCard, openEncounter, stateOf } from "./support/encounter.js";
import { textOf, times, told, updateActor, updateToken } from "./support/encounter.js";
import { monster, packItem } from "./support/ids.js";
import * as screen from "./support/screen.js";

const magic = (word) => packItem("magic-items", word);
const UNKNOWN = { identified: false, carried: "stowed" };
const logOf = (page) => textOf(page.locator(".chat-log"));
const actorOf = (page, name) => page.evaluate((wanted) => canvas.scene.tokens.getName(wanted).uuid, name);
const call = (page, action, order) =>
  page.evaluate(async ([id, given]) => (await game.holmes[id](given)).refusal, [action, order]);
const use = (page, item, order) =>
  page.evaluate(async (args) => (await game.holmes.use(...args)).refusal, [item, order]);

async function openTab(page, name, tab) {
  const sheet = await screen.openSheet(page, name);
  await sheet.locator(`.tabs [data-tab="${tab}"]`).click();
  return sheet;
}

test("a fire ball's card tells players nothing of a hidden token that it catches", async () => {
  const { table, referee, player, aim } = await openEncounter(14);
  const wand = await giveItem(referee, "Phenster", magic("wandFireBalls"));
  await updateToken(referee, "Rival Magic-User", { hidden: true });
  await referee.evaluate(async () => {
    const [{ x, y }, rival] = ["Ogre", "Rival Magic-User"].map((name) => canvas.scene.tokens.getName(name));
    await rival.move({ x, y, action: "displace" });
  });
  await aim(player, "Phenster", "Ogre");
  await table.dice(referee, times(6, 1));
  expect(await use(player, wand)).toBeNull();
  expect(await textOf(lastCard(player))).toMatch(/Ogre takes/);
  expect(await textOf(lastCard(player))).not.toMatch(/Someone|Rival/);
  expect(await textOf(lastCard(referee).locator(".holmes-part.holmes-referee-only"))).toContain("Rival Magic-User");
});

test("Conceal takes a true name off older cards, wherever the item has gone, and its undo puts it back", async () => {
  const { table, referee, player, aim, press } = await openEncounter(13);
  const item = await giveItem(referee, "Mandykin", magic("swordPlus2"), { ...UNKNOWN, carried: "held" });
  await call(referee, "reveal", { item });
  await aim(player, "Mandykin");
  await table.dice(player, [15, 3]);
  await use(player, item);
  await call(player, "moveItem", { item, to: await actorOf(player, "Jinx") });
  const named = async (page) => (await cards(page).allTextContents()).map((text) => text.includes("Sword +2"));
  expect(await named(player)).toEqual([true, true, true]);

  const moved = await referee.evaluate(() => canvas.scene.tokens.getName("Jinx").actor.items.getName("Sword +2").uuid);
  await player.evaluate(
    async (uuid) =>
      void (await Macro.create({ name: "Sword +2", type: "script", command: `game.holmes.use("${uuid}")` })),
    moved,
  );
  await call(referee, "conceal", { item: moved });
  const own = await player.evaluate(() => game.macros.filter(({ isAuthor }) => isAuthor).map(({ name }) => name));
  expect(own).toEqual([await player.evaluate((uuid) => fromUuidSync(uuid).system.looks.name, moved)]);
  expect(await named(player)).toEqual([false, false, false]);
  await table.reload(player);
  expect(await named(player)).toEqual([false, false, false]);
  expect(await logOf(player)).not.toContain("proves");
  expect(await named(referee)).toEqual([true, true, true, true]);
  await press(button(lastCard(referee), "Undo"));
  expect(await named(player)).toEqual([true, true, true]);
});

test("a trial in Self mode reaches the referee, and Reveal follows the item or tells what was drunk", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  const sword = await giveItem(referee, "Mandykin", magic("swordPlus2"), UNKNOWN);
  const potion = await giveItem(referee, "Mandykin", magic("potionHaste"), UNKNOWN);
  await aim(player, "Mandykin");
  await use(player, sword, { mode: "self" });
  expect(await textOf(lastCard(referee))).toContain("is really Sword +2");
  for (const [from, to] of [
    ["Mandykin", "Jinx"],
    ["Jinx", "Friar"],
  ]) {
    const item = await referee.evaluate(
      (name) => canvas.scene.tokens.getName(name).actor.items.getName("Sword +2").uuid,
      from,
    );
    await call(player, "moveItem", { item, to: await actorOf(player, to) });
  }
  await press(button(cards(referee).first(), "Reveal"));
  expect((await stateOf(player, "Friar")).items).toHaveProperty(["Sword +2"]);

  const before = (await stateOf(referee, "Mandykin")).items;
  await use(player, potion);
  expect((await stateOf(referee, "Mandykin")).items).not.toHaveProperty(["Potion of Haste"]);
  const sheet = await screen.openSheet(player, "Mandykin");
  expect(await textOf(sheet)).not.toContain("Haste");
  await press(button(lastCard(referee), "Reveal"));
  expect(await textOf(lastCard(player))).toMatch(
    /Mandykin is under Potion of Haste\. .* proves to be Potion of Haste\.$/,
  );
  expect(await textOf(sheet)).toContain("Potion of Haste");
  for (const index of [-1, -2]) await press(button(cards(referee).nth(index), "Undo"));
  await table.settle();
  expect(await stateOf(referee, "Mandykin")).toMatchObject({ items: before, statuses: [] });
});

test("an unknown helm, flask, ring of wishes and Lament give nothing away, and lose nothing", async () => {
  const { table, referee, player, aim, press } = await openEncounter(13);
  await updateActor(referee, "Phenster", { "system.alignment": "lawful-good" });
  const give = (word) => giveItem(referee, "Phenster", magic(word), UNKNOWN);
  const [helm, wishes, lament] = [await give("helmEvilGood"), await give("ringWishes"), await give("ringArchMageLmnt")];
  await aim(player, "Phenster");

  const flask = await giveItem(referee, "Phenster", packItem("equipment", "holyWater"), UNKNOWN);
  expect(await use(player, flask)).toBeNull();
  expect(await textOf(lastCard(referee))).toContain("is really Holy Water");

  await use(player, lament);
  expect(await player.locator("dialog.application").count()).toBe(0);
  expect(await textOf(lastCard(player))).toBe("Plain Ring Phenster uses Plain Ring.");
  const spell = await player.evaluate(() => canvas.scene.tokens.getName("Phenster").actor.items.getName("Sleep").uuid);
  await call(player, "castThrough", { item: lament, spell });
  expect(await textOf(lastCard(player))).toBe("Plain Ring Phenster uses Plain Ring.");

  const charges = () => referee.evaluate((uuid) => fromUuidSync(uuid).system.charges, wishes);
  for (let click = 0; click < 4; click++) await use(player, wishes);
  expect([await charges(), await textOf(lastCard(player))]).toEqual([3, "Iron Ring Phenster uses Iron Ring."]);
  await press(button(lastCard(referee), "Spend a charge"));
  expect([await charges(), await logOf(player)]).toEqual([2, expect.not.stringContaining("harge")]);

  const sheets = [await screen.openSheet(player, "Phenster"), await screen.openSheet(referee, "Phenster")];
  const alignments = () => Promise.all(sheets.map((sheet) => sheet.getByLabel("Alignment").inputValue()));
  await use(player, helm);
  const trial = await referee.evaluate(() => game.messages.contents.at(-1).id);
  expect(await alignments()).toEqual(["lawful-good", "lawful-evil"]);
  await sheets[0].getByLabel("Alignment").selectOption("neutral");
  await table.settle();
  expect(await alignments()).toEqual(["neutral", "lawful-evil"]);
  await button(referee.locator(`.chat-log [data-message-id="${trial}"]`), "Reveal").dispatchEvent("click");
  expect(await alignments()).toEqual(["lawful-evil", "lawful-evil"]);
});

test("magic from the compendium arrives unidentified in a stash, and known on a character", async () => {
  const { referee } = await openEncounter(14);
  const pack = await screen.openCompendium(referee, "holmes.magic-items");
  const dropOn = async (id) => {
    await referee.evaluate(async (actor) => void (await game.actors.get(actor).sheet.render({ force: true })), id);
    const sheet = referee.locator(".holmes-holder").last();
    await screen.dragTo(
      pack.locator(".directory-item", { hasText: "Wand of Fear" }).last(),
      sheet.locator(".window-content"),
    );
    return referee.evaluate(async (actor) => {
      await game.actors.get(actor).sheet.close();
      return game.actors.get(actor).items.getName("Wand of Fear").system.identified;
    }, id);
  };
  const idOf = (type) => referee.evaluate((wanted) => game.actors.find((actor) => actor.type === wanted).id, type);
  expect([await dropOn(await idOf("stash")), await dropOn(await idOf("character"))]).toEqual([false, true]);
});

test("a dragged spell arrives once and unmemorised, and one player gives another a scroll", async () => {
  const { referee, player, press } = await openEncounter(14);
  const [from, to] = [await openTab(referee, "Phenster", "spells"), await openTab(referee, "Jinx", "spells")];
  const sleep = from.locator(".holmes-spells .holmes-row", { hasText: "Sleep" });
  for (let drop = 0; drop < 2; drop++) await screen.dragTo(sleep, to.locator(".holmes-spells"));
  expect(await told(referee)).toEqual(["Jinx already has Sleep. Give it to someone else."]);
  expect(await to.locator(".holmes-spells .holmes-row", { hasText: "Sleep" }).count()).toBe(1);
  const memorised = async (name) => (await stateOf(referee, name)).items.Sleep;
  expect([(await memorised("Phenster")) > 0, await memorised("Jinx")]).toEqual([true, 0]);

  await giveTo(referee, "Player 1", "Phenster");
  await giveTo(referee, "Player 2", "Jinx");
  await giveItem(referee, "Phenster", packItem("spells", "knock"), { heldAs: "scroll" });
  await press(button(await openTab(player, "Phenster", "spells"), "Give Knock"));
  const dialog = player.locator("dialog.application");
  await dialog.getByRole("combobox").selectOption({ label: "Jinx" });
  await press(button(dialog, /^Give$/));
  expect(await textOf(lastCard(player))).toContain("Phenster hands Jinx Knock.");
  const has = async (name) => "Knock" in (await stateOf(referee, name)).items;
  expect([await has("Phenster"), await has("Jinx")]).toEqual([false, true]);

  await press(button(lastCard(referee), "Undo"));
  await screen.dragTo(player.locator(".holmes-spells .holmes-row", { hasText: "Knock" }), screen.token(player, "Jinx"));
  expect([await has("Phenster"), await has("Jinx")]).toEqual([false, true]);
});

test("a new slaying or life-stealing power allows a save, and the djinni's whirlwind still allows none", async () => {
  const { referee } = await openEncounter(13);
  const saves = await referee.evaluate(async (djinni) => {
    const made = await Item.create({
      name: "Fang",
      type: "weapon",
      system: { powers: [{ type: "slay" }, { type: "lifeStealing" }] },
    });
    const own = (await fromUuid(djinni)).items.contents.flatMap(({ system }) => system.powers);
    return [...made.system.powers, ...own.filter(({ type }) => type === "slay")].map(({ save }) => save);
  }, monster("djinni"));
  expect(saves).toEqual(["poison", "poison", ""]);
});
