import { expect, test } from "vitest";
import { button, lastCard, openEncounter, setSetting, stateOf, textOf, told } from "./support/encounter.js";
import * as screen from "./support/screen.js";

const plus = (to, value) => ({ type: "bonus", to, value });

function found(type, name, looks, system) {
  return {
    type,
    name,
    img: "systems/holmes/icons/uncertainty.svg",
    system: {
      identified: false,
      looks: { name: looks, description: "Nothing much." },
      description: "<p>Xyzzy lore</p>",
      trial: "Xyzzy tingle",
      price: 87654 * 50,
      material: "mithril",
      source: { provenance: "ruling", citation: "Xyzzy page" },
      ...system,
    },
  };
}

const FINDS = [
  found("weapon", "Xyzzy Blade", "Grey sword", {
    family: "sword",
    cursed: true,
    powers: [plus("attack", 17), plus("damage", 17)],
  }),
  found("gear", "Xyzzy Ring", "Plain ring", { powers: [plus("armorClass", 17), plus("saves", 17)] }),
  found("gear", "Xyzzy Wand", "", {
    charges: 7531,
    powers: [
      {
        type: "activated",
        spends: "charge",
        effects: [{ type: "boon", duration: "6", unit: "turns", traits: [plus("saves", 17)] }],
      },
    ],
  }),
  found("container", "Xyzzy Bag", "Old bag", { capacity: 7531, dud: true }),
];

const SECRETS =
  /Xyzzy|uncertainty\.svg|87,?654|4382700|7,?531|[+−-]\s?17\b|Mithril|Cursed|\bdud\b|system's ruling: the sources/gi;

/** Every secret on the page, in text, attributes and what is typed in fields. Ids are random, and are left out. */
async function leaks(page) {
  const all = await page.evaluate(() =>
    [...document.body.querySelectorAll(":not(script, style, svg *)")].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...[...element.attributes].filter(({ name }) => !["id", "style"].includes(name)).map(({ value }) => value),
      typeof element.value === "string" ? element.value : "",
    ]),
  );
  const shown = [...all, ...(await screen.notifications(page))].join("\n").replace(/\b\w{16}\b/g, "");
  return [...new Set(shown.match(SECRETS))];
}

const onItem = (page, name, method, ...args) =>
  page.evaluate(
    async (given) => {
      const { items } = canvas.scene.tokens.getName("Mandykin").actor;
      const item = items.find(({ _source }) => _source.name === given.name);
      await (given.method === "open" ? item.sheet.render({ force: true }) : item[given.method](...given.args));
    },
    { name, method, args },
  );

test("an unidentified item works and leaks nowhere, until it is revealed; a cursed one stays on", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14);
  await referee.evaluate(async (finds) => {
    await canvas.scene.tokens.getName("Mandykin").actor.createEmbeddedDocuments("Item", finds);
    await canvas.scene.tokens.getName("Ogre").actor.update({ "system.hp": { value: 200, max: 200 } });
    await Item.create({ ...finds[1], ownership: { default: 3 } });
  }, FINDS);
  await table.settle();
  const sheet = await screen.openSheet(player, "Mandykin");
  const row = (name) => sheet.locator(".holmes-gear [data-item-id]", { hasText: name });
  const carry = async (name, how) => {
    await row(name).getByRole("combobox").selectOption(how);
    await table.settle();
  };
  const figures = async () => (await sheet.locator('[data-application-part="header"]').innerText()).trim();
  await press(sheet.locator('.tabs [data-tab="gear"]'));
  const before = await figures();

  // Putting on, a sip, a use and a swing each tell the referee.
  await carry("Plain ring", "worn");
  expect(await textOf(lastCard(player))).toBe("Gear Mandykin readies Plain ring.");
  expect(await textOf(lastCard(referee))).toContain("Plain ring is really Xyzzy Ring. Describe: Xyzzy tingle");
  expect(await figures()).toBe(before);
  await press(button(row("Strange object"), /^Try$/));
  expect(await textOf(lastCard(referee))).toContain("Strange object is really Xyzzy Wand");
  await press(row("Strange object").locator(".holmes-row-name"));
  expect(await textOf(lastCard(player))).toContain("Mandykin is under Strange object");
  await carry("Grey sword", "held");
  await referee.evaluate(async () => {
    const [{ x, y }, ogre] = ["Mandykin", "Ogre"].map((name) => canvas.scene.tokens.getName(name));
    await ogre.move({ x: x + canvas.scene.grid.size, y, action: "displace" });
  });
  await aim(player, "Mandykin", "Ogre");
  await table.dice(referee, [2, 3]);
  await press(row("Grey sword").locator(".holmes-row-name"));
  const dealt = 200 - (await stateOf(referee, "Ogre")).hp;
  expect(dealt).toBeGreaterThanOrEqual(20);
  expect(await lastCard(player).locator(".holmes-total").allTextContents()).toEqual(["?", "?"]);
  expect(await textOf(lastCard(player))).toMatch(/Hit.*Ogre is hurt\./);
  expect(await textOf(lastCard(referee))).toMatch(new RegExp(`Grey sword \\+17.*takes ${dealt} damage.*is cursed`));
  const swing = referee.locator(
    `[data-message-id="${await referee.evaluate(() => game.messages.contents.at(-1).id)}"]`,
  );

  // A roll on the player's own client counts the bonuses, and the ogre's blow does not give away her armor class.
  await table.dice(player, [2]);
  await player.evaluate(async () => void (await game.holmes.save({ save: "spell" })));
  await table.settle();
  expect(await textOf(lastCard(player))).toMatch(/2 \? Saved/);
  await aim(referee, "Ogre", "Mandykin");
  await table.dice(referee, [10]);
  await referee.evaluate(async () => void (await game.holmes.attack()));
  await table.settle();
  expect(await textOf(lastCard(referee))).toContain("against AC");
  expect(await textOf(lastCard(player))).not.toContain("against AC");

  // The curse, and the fields that are not the player's.
  await carry("Grey sword", "stowed");
  await onItem(player, "Xyzzy Blade", "delete");
  await onItem(player, "Xyzzy Blade", "update", { "system.quantity": 0 });
  await onItem(player, "Xyzzy Blade", "update", { "system.identified": true });
  await onItem(player, "Xyzzy Wand", "update", { "system.charges": 3 });
  expect(await told(player)).toEqual([
    ...Array(3).fill("Mandykin cannot be rid of Grey sword: it will not come off. Ask the referee what might free it."),
    "Only the referee may change that about Grey sword. Ask them to do it.",
    "Only the referee may change that about Strange object. Ask them to do it.",
  ]);

  // Every other surface, all open at once.
  await screen.dragTo(row("Strange object"), screen.hotbarSlot(player, 1));
  await table.settle();
  expect(await screen.hotbarSlot(player, 1).getAttribute("aria-label")).toBe("Strange object");
  await press(row("Plain ring").locator('[data-gear-tool="move"]'));
  await row("Plain ring").locator('[data-item-tool="delete"]').dispatchEvent("click");
  for (const { name } of FINDS) await onItem(player, name, "open");
  await player.evaluate(() => game.actors.find(({ type }) => type === "party").sheet.render({ force: true }) && null);
  await screen.openHud(player, "Mandykin");
  await table.settle();
  expect(await player.locator("dialog.application").count()).toBe(2);
  expect(await player.locator(".holmes-item .holmes-page").count()).toBe(FINDS.length);
  expect(await player.locator(".holmes-item :is(input, select)").count()).toBe(0);
  expect(await textOf(player.locator("#items"))).toContain("Plain ring");
  expect(await leaks(player)).toEqual([]);

  // The same search finds them all on the referee's screen.
  const refereesSheet = await screen.openSheet(referee, "Mandykin");
  await press(refereesSheet.locator('.tabs [data-tab="gear"]'));
  expect(await textOf(refereesSheet)).toMatch(/Unidentified: Xyzzy Wand Charges: 7,530/);
  await onItem(referee, "Xyzzy Blade", "open");
  await table.settle();
  expect(await leaks(referee)).toEqual(expect.arrayContaining(["Xyzzy", "87654", "7,531", "+17", "Mithril", "Cursed"]));

  await button(swing, "Reveal").dispatchEvent("click");
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("Grey sword proves to be Xyzzy Blade.");
  expect(await player.locator(".holmes-item .window-title").allTextContents()).toContain("Weapon: Xyzzy Blade");
  await button(lastCard(referee), "Undo").dispatchEvent("click");
  await table.settle();
  expect(await leaks(player)).toEqual([]);

  // The referee's sheet: a power is deleted, and the curse is lifted.
  const item = referee.locator(".holmes-item");
  await press(button(item, "Delete Bonus").first());
  expect(await item.getByLabel("Adds to").first().inputValue()).toBe("damage");
  await press(button(item, "Lift the curse"));
  await row("Grey sword").getByRole("combobox").selectOption("stowed", { force: true });
  await table.settle();
  expect(await refereesSheet.getByLabel("How Grey sword is carried").inputValue()).toBe("stowed");

  await referee.evaluate(
    async (ring) => void (await game.actors.getName("Ogre").createEmbeddedDocuments("Item", [ring])),
    FINDS[1],
  );
  const onOgre = () => player.evaluate(() => canvas.scene.tokens.getName("Ogre").actor.items.map(({ name }) => name));
  expect(await onOgre()).toContain("Plain ring");
  await setSetting(referee, "houseRules", { "identify-by-trial": false });
  expect(await onOgre()).toContain("Xyzzy Ring");
  await table.settle();
  expect(await textOf(row("Xyzzy Wand"))).toContain("Charges: 7,530");
  expect(await textOf(player.locator("#items"))).toContain("Xyzzy Ring");
  expect(await button(item, /Reveal|Conceal/).count()).toBe(0);
});

test("an unidentified item is tried from its own sheet, which is only as tall as its looks", async () => {
  const { referee, player, press } = await openEncounter(13);
  await referee.evaluate(async (ring) => {
    await canvas.scene.tokens.getName("Mandykin").actor.createEmbeddedDocuments("Item", [ring]);
  }, FINDS[1]);
  await onItem(player, "Xyzzy Ring", "open");
  const sheet = player.locator(".holmes-item");
  const height = async () => (await sheet.boundingBox()).height;
  expect(await height()).toBeLessThan(300);

  await press(button(sheet, /^Try$/));
  expect(await textOf(lastCard(referee))).toContain("Plain ring is really Xyzzy Ring");
  expect(await leaks(player)).toEqual([]);

  await press(button(lastCard(referee), "Reveal"));
  expect(await height()).toBeGreaterThan(500);
  await press(button(lastCard(referee), "Undo"));
  expect(await height()).toBeLessThan(300);
});
