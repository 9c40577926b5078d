import { expect, onTestFinished, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, cards, lastCard, setSetting, textOf, told } from "./support/encounter.js";
import { assignCharacter, dragTo, openTab, runMacro } from "./support/screen.js";
import { openTable } from "./support/table.js";

const MARKUP = "<img src=x>$&{gp}";

function furnish(referee) {
  return referee.evaluate(async () => {
    const gear = (name, system) => ({ name, type: "gear", system });
    const items = [
      gear("Gold standards", { treasure: "coin", ancient: true, price: 50, quantity: 100 }),
      gear("Ruby", { treasure: "gem", price: 5000 }),
      gear("Ring of Wishes", { identified: false, looks: { name: "Plain ring" }, price: 388_850 }),
    ];
    const ann = await Actor.create({ name: "Ann", type: "character", system: { purse: { pp: 4 } }, items });
    const system = { level: 9, service: { as: "hireling", employer: ann.uuid } };
    await Actor.create({ name: "Hob", type: "character", system, ownership: { default: 3 } });
    await Actor.create({ name: "Band", type: "party", system: { members: [ann.uuid], purse: { gp: 110 } } });
    const folder = await Folder.create({ name: "Curios", type: "Item" });
    await Item.create({ ...gear("Spyglass", { price: 500 }), folder: folder.id });
    await Item.create(gear("Chalk", { price: 1 }));
  });
}

function goodsOf(page, name) {
  return page.evaluate((wanted) => {
    const { items, system } = game.actors.getName(wanted);
    const coins = Object.entries(system.purse).filter(([, count]) => count > 0);
    return { ...Object.fromEntries(coins), items: items.map((item) => `${item.system.quantity} ${item.name}`) };
  }, name);
}

test("a player buys, sells and changes money in a booming town with coins of its own", async () => {
  const table = await openTable({ generation: 14 });
  onTestFinished(() => table.close());
  const referee = await table.join("Referee", { theme: "dark" });
  await furnish(referee);
  await assignCharacter(referee, "Player 1", "Ann");
  const player = await table.join("Player 1", { theme: "light" });
  const [shop, refereesShop] = [player, referee].map((page) => page.locator("#holmes-shop"));
  const press = (name, within = shop) => within.getByRole("button", { name, exact: true }).click();
  const deal = async (name) => {
    const next = cards(player).nth(await cards(player).count());
    await press(name);
    await next.waitFor();
  };
  const shows = (text) => expect.poll(() => textOf(shop)).toContain(text);
  const isAccessible = async (page, id) => expect(await violations(page, `${id} .window-content`)).toEqual([]);
  const start = await goodsOf(referee, "Ann");

  await press("Shop", await openTab(player, "items"));
  await openTab(player, "chat");
  await shows("Boomtown: list prices for now.");
  await shop.getByRole("searchbox").pressSequentially("mace");
  expect(await shop.locator(".holmes-desk-rows li").count()).toBe(1);
  await shop.getByRole("searchbox").fill("");
  await press("Add Dagger");
  await shows("Money 20 gp Money after 17 gp");
  await isAccessible(player, "#holmes-shop");
  await deal("Buy");
  expect(await textOf(lastCard(player))).toContain("Ann buys Dagger for 3 gp. Paid with 1 pp. Change: 2 gp.");
  await press("Add Dagger");
  await deal("Buy");
  expect(await goodsOf(referee, "Ann")).toEqual({ pp: 2, gp: 4, items: [...start.items, "2 Dagger"] });
  for (const card of [1, 0]) await button(cards(referee).nth(card), "Undo").click();
  expect(await goodsOf(referee, "Ann")).toEqual(start);

  await referee.evaluate(async () => void (await game.actors.getName("Ann").update({ "system.level": 4 })));
  await shows("prices are ×2, as the highest level in this customer's party is 4.");
  await press("Add Plate Mail");
  await shows("That costs 100 gp, and Ann has 20 gp: 80 gp too little. Get more money, or spend less.");
  await player.evaluate(async () => {
    const plate = game.packs.get("holmes.equipment").index.find(({ name }) => name === "Plate Mail");
    await game.holmes.buy({ item: plate.uuid, price: 1 });
  });
  expect(await told(player)).toEqual([expect.stringContaining("80 gp too little")]);
  expect(await goodsOf(referee, "Ann")).toEqual(start);
  await shop.getByLabel("Customer").selectOption("Band");
  await press("Add Backpack");
  await deal("Buy");
  expect(await goodsOf(referee, "Band")).toEqual({ items: ["1 Plate Mail", "1 Backpack"] });
  await shop.getByLabel("Customer").selectOption("Ann");

  await press("Selling");
  await shows("Plain ring Must be identified first");
  expect(await shop.innerHTML()).not.toMatch(/Wishes|7777|3888/);
  await press("All treasure");
  await deal("Sell");
  expect(await goodsOf(referee, "Ann")).toMatchObject({ pp: 4, gp: 100 });

  await runMacro(player, "holmes.macros", "Money Changer");
  await shop.getByLabel("Gold standards (of 100)").fill("50");
  await shows("hands over 50 standards, 4 pp, 100 gp and gets 33 pp. The changer keeps 5 gp");
  await isAccessible(player, "#holmes-shop");
  await deal("Change money");
  expect(await goodsOf(referee, "Ann")).toEqual({ pp: 33, items: ["50 Gold standards", "1 Ring of Wishes"] });

  await referee.evaluate(() => game.holmes.openShop({ page: "stock" }));
  await refereesShop.getByLabel("Add a folder of items").selectOption("Curios");
  await dragTo(
    (await openTab(referee, "items")).locator(".directory-item", { hasText: "Chalk" }).last(),
    refereesShop.locator(".holmes-desk-page"),
  );
  await refereesShop.getByLabel("Shut to players").check();
  await shows("The shop is shut");
  await isAccessible(referee, "#holmes-shop");
  const buysChalk = () => game.holmes.buy({ item: game.items.getName("Chalk") }).then(({ done }) => done);
  expect(await player.evaluate(buysChalk)).toBe(false);
  expect(await told(player)).toEqual([expect.stringContaining("The shop is shut")]);
  await refereesShop.getByLabel("Shut to players").uncheck();
  await press("Goods");
  await press("Add Spyglass");
  await press("Add Chalk");
  await deal("Buy");
  expect(await textOf(lastCard(player))).toContain("Ann buys Spyglass, Chalk for 20 gp 2 cp.");

  await player.evaluate(async () => void (await game.user.character.sheet.render({ force: true })));
  const sheet = player.locator(".application.sheet");
  await referee.evaluate(async () => {
    const { type: Menu } = game.settings.menus.get("holmes.coinNamesWindow");
    await new Menu().render({ force: true });
  });
  const names = { Gold: "<b>Crowns</b>", "Gold, after a number": MARKUP, "Gold standards": "Old suns" };
  for (const [label, name] of Object.entries(names)) {
    const input = referee.locator("#holmes-coin-names").getByLabel(label, { exact: true });
    await input.fill(name);
    await input.blur();
  }
  await isAccessible(referee, "#holmes-coin-names");
  await shows(`Spyglass 20 ${MARKUP}`);
  expect(await textOf(cards(player).first())).toContain(`Ann buys Dagger for 3 ${MARKUP}.`);
  expect(await textOf(cards(player).nth(4))).toContain("hands over 50 Old suns");
  expect(await textOf(sheet)).toContain("<b>Crowns</b>");
  expect(await textOf(sheet)).toContain("Old suns");
  expect(await player.locator('img[src="x"]').count()).toBe(0);
  await table.reload(player);
  expect(await textOf(lastCard(player))).toContain(`20 ${MARKUP} 2 cp`);

  await setSetting(referee, "houseRules", { "coin-of-the-realm": false, boomtown: false });
  expect(await textOf(cards(player).first())).toContain("Ann buys Dagger for 3 gp.");
  expect((await goodsOf(referee, "Ann")).items).toContain("50 Gold standards");
  await player.evaluate(() => {
    const { Aisle } = game.i18n.translations.HOLMES.Town;
    for (const id of Object.keys(Aisle)) Aisle[id] = `Rayon ${id}`;
    return game.holmes.openShop();
  });
  const aisles = await shop.locator(".holmes-desk-page h2").allTextContents();
  expect(aisles.filter((name) => !name.startsWith("Rayon ")).sort()).toEqual(["Curios", "Special stock"]);
  expect(aisles).toContain("Rayon armor");
  await shows("Spyglass 10 gp");
  expect(await textOf(shop)).not.toContain("Boomtown");

  // Both are pressed before the first is saved.
  await refereesShop.locator("[data-unstock]").evaluateAll((buttons) => buttons.forEach((each) => each.click()));
  expect(await textOf(refereesShop)).toContain("Nothing has been added.");
});
