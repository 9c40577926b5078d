// Opens every surface of the system in turn. It finds nothing by its words, so it works in any language, and after
// every document has been renamed.
import * as screen from "./screen.js";

const STAT_BLOCKS =
  "Pit Ape: AC 6, HD 4+1, Att 2 x claw (1d4), MV 120', ML 8\n\nGlass Moth\nHit Dice: 5-7\nHabitat: caves";
/** What the tour types and names. */
export const TYPED = [
  ...STAT_BLOCKS.split("\n"),
  "Pit Ape",
  "Glass Moth",
  "Claw",
  "Ware",
  "Aisle",
  "Crown",
  "Penny",
  "Looks",
  "Order",
  "Hill",
];
const WINDOWS = ".application.holmes, dialog.application";

/** Runs in the page. The door is off in a corner, where it is in nobody's way. */
async function furnish() {
  const token = (name) => canvas.scene.tokens.getName(name, { strict: true });
  const give = async (actor, pack, name, system = {}) => {
    const from = game.packs.get(`holmes.${pack}`);
    const source = (await from.getDocument(from.index.getName(name, { strict: true })._id)).toObject();
    const [item] = await actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(source, { system })]);
    return item.uuid;
  };
  const [thief, mage, fighter] = ["Mandykin", "Phenster", "Jinx"].map((name) => token(name).actor);
  const party = game.actors.find(({ type }) => type === "party");
  const stash = game.actors.find(({ type }) => type === "stash");
  await party.update({ "system.purse.gp": 2703 });
  await fighter.update({ "system.purse.pp": 300 });
  await mage.update({ "system.purse.pp": 300 });
  const scroll = await give(mage, "spells", "Knock", { heldAs: "scroll" });
  await give(thief, "magic-items", "Arrows +1");
  await mage.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing" }]);
  const stranger = await Actor.create({ name: "Stranger", type: "character", ownership: { default: 1 } });
  const [door] = await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, 50, 0], door: 1 }]);
  const behaviors = ["trap", "zone"].map((type) => ({ type, system: { effects: [{ type: "damage" }] } }));
  const shapes = [{ type: "polygon", points: [0, 0, 9, 0, 0, 9] }];
  const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Corner", shapes }]);
  await region.createEmbeddedDocuments("RegionBehavior", behaviors);
  const owned = (type) => [...game.actors].flatMap(({ items }) => items.contents).find((item) => item.type === type);
  return {
    tokens: { thief: token("Mandykin").id, mage: token("Phenster").id, monster: token("Ogre").id },
    thief: thief.uuid,
    mage: mage.uuid,
    fighter: fighter.uuid,
    monster: token("Ogre").actor.uuid,
    party: party.uuid,
    stash: stash.uuid,
    stranger: stranger.uuid,
    door: door.uuid,
    outdated: ["Beowulf", "Friar"].map((name) => game.actors.getName(name).uuid),
    bow: await give(thief, "magic-items", "Bow +1", { identified: true, carried: "held" }),
    ...Object.fromEntries(region.behaviors.map(({ type, uuid }) => [type, uuid])),
    rod: await give(thief, "magic-items", "Rod of ICBMs"),
    ring: await give(mage, "magic-items", "Ring of the Arch-Mage's Lament", { carried: "worn" }),
    unknown: await give(thief, "magic-items", "Wand of Cold", { identified: false }),
    stack: await give(thief, "magic-items", "Arrows +1", { quantity: 10 }),
    items: {
      scroll,
      container: await give(thief, "magic-items", "Bag of Holding"),
      gear: await give(thief, "magic-items", "Potion of Healing"),
      ...Object.fromEntries(["weapon", "armor", "spell", "ability"].map((type) => [type, owned(type).uuid])),
    },
  };
}

/** Runs in the page. Ends every name with `suffix`, and fills in the other texts that a user may type. */
async function rename([suffix, cast]) {
  const renamed = (documents) => documents.map(({ id, _source }) => ({ _id: id, name: _source.name + suffix }));
  const folder = await Folder.create({ name: "Aisle", type: "Item" });
  await Item.createDocuments([
    { name: "Ware", type: "gear", folder: folder.id, system: { price: 100 } },
    { name: "Ware", type: "spell" },
  ]);
  const results = [{ type: "text", name: `Ware${suffix}`, range: [1, 6] }];
  const wanderers = await RollTable.create({ name: "Aisle", formula: "1d6", results });
  await fromUuidSync(cast.party).update({ "system.expedition.table": wanderers.uuid });
  await fromUuidSync(cast.unknown).update({ system: { looks: { name: `Looks${suffix}` }, trial: suffix } });
  await fromUuidSync(cast.items.scroll).update({ system: { writingTitle: suffix, spellName: suffix } });
  await fromUuidSync(cast.mage).update({ system: { languages: suffix, source: { citation: suffix } } });
  await game.settings.set("holmes", "shop", { stock: [folder.uuid] });
  await game.settings.set("holmes", "coinNames", { gp: `Crown${suffix}`, gpShort: `c${suffix}`, sp: `Penny${suffix}` });
  for (const all of [game.users, game.actors, game.items, game.folders, game.scenes, game.tables]) {
    await all.contents[0].constructor.updateDocuments(renamed(all));
  }
  for (const actor of game.actors) await actor.updateEmbeddedDocuments("Item", renamed(actor.items));
  await canvas.scene.updateEmbeddedDocuments("Token", renamed(canvas.scene.tokens));
  const order = { kind: "research", level: 1, name: `Order${suffix}`, components: suffix };
  await game.holmes.orderWork({ actors: cast.mage, ...order });
  await game.holmes.hire({ actors: cast.mage, employer: cast.mage, name: `Hill${suffix}` });
}

/**
 * Lays an empty table for the tour, and returns the stage: the two pages, and the documents that are visited.
 * `options` are `table.join`'s, and `suffix` ends every name.
 */
export async function layTour(table, options = {}, { join = (name) => table.join(name, options), suffix = "" } = {}) {
  const referee = await join("Referee");
  await screen.importAdventure(referee, "holmes.sample");
  await table.settle();
  const cast = await referee.evaluate(furnish);
  if (suffix) await referee.evaluate(rename, [suffix, cast]);
  await table.settle();
  return { table, referee, player: await join("Player 1"), cast: { ...cast, suffix } };
}

/** The gestures of one page. Clicks are dispatched, since a window may be covering the button. */
function guide(table, page) {
  const top = page.locator(WINDOWS).last();
  const settled = async (gesture) => {
    await gesture;
    await table.settle();
  };
  return {
    page,
    top,
    settled,
    click: (locator) => settled(locator.first().dispatchEvent("click")),
    /** Does not wait for the call, which may be waiting on a dialog. */
    start: (name, order) => settled(page.evaluate(([call, given]) => void game.holmes[call](given), [name, order])),
    sheet: (uuid) =>
      settled(page.evaluate(async (id) => void (await fromUuid(id)).sheet.render({ force: true }), uuid)),
    /** Yields the newest window, on each of its tabs or pages, and closes it. */
    async *visit(name, root = top) {
      await root.waitFor();
      const tabs = root.locator("nav :is([data-tab], [data-page]):enabled");
      const ids = await tabs.evaluateAll((all) => all.map(({ dataset }) => dataset.tab ?? dataset.page));
      if (ids.length === 0) yield { name, root, page };
      for (const [index, id] of ids.entries()) {
        await this.click(tabs.nth(index));
        yield { name: `${name} ${id}`, root, page };
      }
      await this.click(root.locator('.window-header [data-action="close"]'));
    },
  };
}

async function* sheets(referee, player, cast) {
  for (const name of ["thief", "mage", "fighter", "monster", "party", "stash"]) {
    await referee.sheet(cast[name]);
    yield* referee.visit(`${name} sheet`);
  }
  for (const [name, uuid] of Object.entries({ ...cast.items, unidentified: cast.unknown })) {
    await referee.sheet(uuid);
    yield* referee.visit(`${name} sheet`);
  }
  for (const name of ["stranger", "unknown", "thief", "party"]) {
    await player.sheet(cast[name]);
    yield* player.visit(`player's ${name} sheet`);
  }
}

async function* directories(referee, { suffix }) {
  const { page, top, click, settled } = referee;
  const open = (id) => click(page.locator(`[data-holmes="${id}"]`));
  for (const tab of ["actors", "items"]) {
    yield {
      name: `${tab} directory`,
      root: (await screen.openTab(page, tab)).locator(".holmes-directory"),
      page,
      isFoundrys: true,
    };
  }
  // A new window with a button in a directory is visited here. Those below have visits of their own.
  const elsewhere = ["party", "creation", "shop", "workshop", "import"];
  const ids = await page.locator("[data-holmes]").evaluateAll((all) => all.map(({ dataset }) => dataset.holmes));
  // Only a scene with a numbered pin can be stocked.
  await page.evaluate(
    async () => void (await canvas.scene.createEmbeddedDocuments("Note", [{ x: 50, y: 50, text: "1" }])),
  );
  for (const id of ids.filter((each) => !elsewhere.includes(each))) {
    await open(id);
    yield* referee.visit(id);
  }
  await open("import");
  await settled(top.locator("textarea").fill(STAT_BLOCKS.replace("Pit Ape", `Pit Ape${suffix}`)));
  await top.locator(".holmes-candidate").first().waitFor();
  yield* referee.visit("import");
}

async function* creation(referee, table, { suffix }) {
  const { page, top, click } = referee;
  const edit = (what) => click(top.locator(`[data-edit-draft="${what}"]`));
  await click(page.locator('[data-holmes="creation"]'));
  yield { name: "creation unrolled", root: top, page };
  await table.dice(page, Array(18).fill(5));
  await edit("scores");
  await click(top.locator('[data-edit-draft="calling"][value="magic-user"]'));
  for (const [id, roll] of Object.entries({ details: "hitPoints", shop: "gold", spells: "spellRolls" })) {
    await click(top.locator(`nav [data-page="${id}"]`));
    await edit(roll);
    if (id === "details") await referee.settled(top.locator('[name="name"]').fill(`Hill${suffix}`));
  }
  await click(top.locator('nav [data-page="scores"]'));
  await click(top.locator("[data-again]"));
  yield* referee.visit("roll again dialog", page.locator("dialog.application"));
  yield* referee.visit("creation");
}

async function* town(referee, player, cast) {
  for (const [name, call, request] of [
    ["tracker", "openTracker"],
    ["shop", "openShop", { customer: cast.thief }],
    ["workshop", "openWorkshop", cast.mage],
  ]) {
    await player.start(call, request);
    yield* player.visit(`player's ${name}`);
  }
  await referee.start("openShop", { customer: cast.fighter });
  yield* referee.visit("shop");
  await referee.start("openWorkshop", cast.mage);
  yield* referee.visit("workshop");
  await referee.start("openShares", { party: cast.party });
  yield* referee.visit("shares");
  await referee.start("openHiring", { employer: cast.fighter });
  yield* referee.visit("hiring");
  await referee.start("openStudy", cast.fighter);
  yield* referee.visit("study");
}

async function* bereavement(referee, player, cast) {
  const toggle = (uuid) => fromUuidSync(uuid).toggleStatusEffect("dead").then(Boolean);
  await referee.settled(referee.page.evaluate(toggle, cast.fighter));
  yield* player.visit("play on");
  await referee.settled(referee.page.evaluate(toggle, cast.fighter));
}

async function* settings(referee) {
  const { page } = referee;
  const tab = await screen.openTab(page, "settings");
  const ours = page.locator('[name^="holmes."], [data-key^="holmes."]');
  for (const [index, root] of (await tab.locator(".setting", { has: ours }).all()).entries()) {
    yield { name: `setting ${index + 1}`, root, page, isFoundrys: true };
  }
  for (const menu of await tab.locator('[data-key^="holmes."]').all()) {
    await referee.click(menu);
    yield* referee.visit(await menu.getAttribute("data-key"));
  }
}

/** The settings' own tour has seen these two windows, but with nothing to tell. */
async function* reports(referee, player, cast) {
  const { page, click } = referee;
  const menu = async (guided, key) =>
    guided.click((await screen.openTab(guided.page, "settings")).locator(`[data-key="holmes.${key}"]`));
  await page.evaluate(async (uuids) => {
    const [old, vetoed] = uuids.map((uuid) => fromUuidSync(uuid));
    for (const actor of [old, vetoed]) await actor.update({ "system.formatVersion": 1 });
    Hooks.on("preUpdateActor", (actor, { system }) => actor !== vetoed || !system?.formatVersion);
  }, cast.outdated);
  await menu(referee, "upgrade");
  await page.locator(".holmes-upgrade-failures").waitFor();
  yield* referee.visit("upgrade report");

  await menu(referee, "contractChecks");
  await click(page.locator("[data-lend]"));
  // A module that is not there to answer makes one check fail.
  await player.page.evaluate(() => void (game.dice3d = {}));
  await menu(player, "contractChecks");
  await player.click(player.page.locator("[data-run]"));
  await player.page.locator('[data-verdict="fail"]').first().waitFor({ timeout: 120_000 });
  yield* player.visit("contract results");
  yield* referee.visit("lending dialog", page.locator("dialog.application"));
  await click(page.locator('#holmes-contracts [data-action="close"]'));
}

async function* dialogs(referee, cast) {
  const { page, top, click, start } = referee;
  const order = { actors: cast.thief, targets: cast.monster };
  await start("attack", { ...order, item: cast.bow, ask: true });
  yield* referee.visit("situation dialog");
  const orcs = { monster: "Compendium.holmes.monsters.Actor.orc0000000000000", ask: true };
  await start("placeEncounter", orcs);
  yield* referee.visit("number appearing dialog");
  await start("placeEncounter", { ...orcs, count: 1 });
  yield { name: "aiming bar", root: page.locator(".holmes-aim-bar"), page };
  await referee.settled(page.keyboard.press("Escape"));
  await start("wrestle", order);
  yield* referee.visit("wrestling dialog");
  await start("castThrough", { actors: cast.mage, item: cast.ring });
  yield* referee.visit("spell dialog");
  await referee.sheet(cast.mage);
  await click(top.locator('[data-roll*="handOverSpells"]'));
  yield* referee.visit("give dialog", page.locator("dialog.application"));
  await click(top.locator('.window-header [data-action="close"]'));
  await referee.sheet(cast.thief);
  for (const tool of ["move", "split"]) {
    await click(top.locator(`[data-item-id="${cast.stack.split(".").at(-1)}"] [data-gear-tool="${tool}"]`));
    yield* referee.visit(`${tool} dialog`, page.locator("dialog.application"));
  }
  await click(top.locator('[data-action="moveCoins"]'));
  yield* referee.visit("coins dialog", page.locator("dialog.application"));
  await click(top.locator('.window-header [data-action="close"]'));

  const rod = { actors: cast.thief, item: cast.rod };
  await start("aimStrike", rod);
  yield* referee.visit("aim dialog");
  await start("aimStrike", { ...rod, ...order });
  await start("confirmStrike", rod);
  await start("aimStrike", rod);
  yield* referee.visit("countdown dialog");
  await screen.openTab(page, "chat");
  yield { name: "countdown card", root: page.locator(".chat-log .holmes-card:has(.holmes-countdown)").last(), page };
  await start("passTime", { turns: 12 });
  yield* referee.visit("blast review", page.locator(".holmes-review"));

  for (const type of ["trap", "zone"]) {
    await referee.sheet(cast[type]);
    yield* referee.visit(`${type} sheet`);
  }

  await referee.sheet(cast.door);
  const fields = page.locator(".holmes-door-config");
  await fields.waitFor();
  yield { name: "door fields", root: fields, page, isFoundrys: true };
  await click(page.locator('.application:has(.holmes-door-config) [data-action="close"]'));
}

async function* play(referee, cast) {
  const { page, start, settled } = referee;
  const hud = (await screen.openHud(page, { id: cast.tokens.thief })).locator(".holmes-hud");
  await hud.locator("details").first().waitFor();
  yield { name: "token HUD", root: hud, page };
  await page.evaluate(() => canvas.hud.token.close());
  const ruler = await screen.holdToken(page, { id: cast.tokens.mage }, { right: 2 });
  yield { name: "ruler", root: ruler.locator(".waypoint-label").last(), page, isFoundrys: true };
  await page.mouse.up();

  const order = { actors: cast.thief, targets: cast.monster };
  const log = (await screen.openTab(page, "chat")).locator(".chat-log .holmes-card");
  // A world's first launch begins the log with the welcome.
  for (const [index, name] of ["first", "second"].entries()) yield { name: `${name} card`, root: log.nth(index), page };
  // Each action's own card is in `card-tour.js`.
  await start("trip", order);
  await referee.click(log.last().locator('[data-revise="undo"]'));
  yield { name: "undone card", root: log.and(page.locator('[data-state="undone"]')).last(), page };

  await settled(
    page.evaluate(async ({ thief, monster }) => {
      const combat = await Combat.implementation.create({ active: true });
      const combatants = [thief, monster].map((tokenId) => ({ tokenId, sceneId: canvas.scene.id }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.rollAll();
    }, cast.tokens),
  );
  const count = (await screen.openTab(page, "combat")).locator(".holmes-count").first();
  yield { name: "combat tracker", root: count, page, isFoundrys: true };
}

/**
 * Yields `{ name, root, page }` for each surface while it is on the screen. `root` is a locator.
 * `isFoundrys` marks our words in Foundry's own furniture, which Foundry styles.
 */
export async function* tour({ table, cast, ...pages }) {
  const [referee, player] = [guide(table, pages.referee), guide(table, pages.player)];
  yield* sheets(referee, player, cast);
  yield* directories(referee, cast);
  yield* creation(referee, table, cast);
  yield* town(referee, player, cast);
  yield* bereavement(referee, player, cast);
  yield* settings(referee);
  yield* reports(referee, player, cast);
  yield* dialogs(referee, cast);
  yield* play(referee, cast);
}
