import { onTestFinished } from "vitest";
import * as screen from "./screen.js";
import { vouchFor } from "./spares.js";
import { openTable } from "./table.js";

export const times = (count, result) => Array(count).fill(result);

/** These dice are Mandykin's 7d4+2 and the ogre's 4d8+1, in the order that they are rolled. */
export const TRIP_WINS = [...times(7, 3), ...times(4, 4)];
export const TRIP_FAILS = [...times(7, 1), ...times(4, 8)];
/** These dice are for the ogre's return trip. */
export const REPLY_WINS = [...times(4, 8), ...times(7, 1)];
export const REPLY_FAILS = [...times(4, 1), ...times(7, 4)];
/** These dice are the roll to hit, the ogre's save, and a blindness of 2 + 1 rounds. */
export const SALT_BLINDS = [18, 3, 2];

/** Opens a world with its referee, given `openTable`'s options. The test's end closes it and checks it for errors. */
export async function openWorld(generation, { theme, ...options } = {}) {
  const table = await openTable({ generation, ...options });
  onTestFinished(() => table.close());
  return { table, referee: await table.join("Referee", { theme }), ...gestures(table) };
}

const samples = {};

/** Returns a world into which the sample has just been imported, for `openTable`'s `saved`. A worker imports it once. */
export async function savedSample(generation = 14) {
  if (samples[generation]) return samples[generation];
  const table = await openTable({ generation });
  try {
    await screen.importAdventure(await table.join("Referee"), "holmes.sample");
    await table.settle();
    return (samples[generation] = vouchFor(table.save()));
  } finally {
    await table.close();
  }
}

/** Opens the sample encounter with its referee alone, as `openWorld` opens an empty world. */
export async function openSample(generation, { settings = {}, ...options } = {}) {
  const world = await openWorld(generation, { saved: await savedSample(generation), ...options });
  for (const [key, value] of Object.entries(settings)) await setSetting(world.referee, key, value);
  return world;
}

/** Opens the sample encounter with its referee and a player. */
export async function openEncounter(generation, options = {}) {
  const world = await openSample(generation, options);
  return { ...world, player: await world.table.join("Player 1", { theme: options.theme }) };
}

export function setSetting(referee, key, value) {
  return referee.evaluate(async (args) => void (await game.settings.set("holmes", ...args)), [key, value]);
}

export function gestures(table) {
  const aim = async (page, actors, targets = []) => {
    await screen.selectTokens(page, [actors].flat());
    await screen.targetTokens(page, [targets].flat());
    await table.settle();
  };
  const press = async (locator) => {
    await locator.click();
    await table.settle();
  };
  return {
    aim,
    press,
    /** Selects, targets, and runs a compendium macro. */
    async play(page, macro, actors, targets) {
      await aim(page, actors, targets);
      await screen.runMacro(page, "holmes.macros", macro);
      await table.settle();
    },
    /** Starts a fight in which the named tokens act in the order given. */
    async fight(referee, names) {
      await referee.evaluate(async (order) => {
        const combat = await Combat.implementation.create({ active: true });
        const combatants = order.map((name, place) => {
          const { id, actorId } = canvas.scene.tokens.getName(name);
          return { tokenId: id, sceneId: canvas.scene.id, actorId, initiative: 18 - place * 3 };
        });
        await combat.createEmbeddedDocuments("Combatant", combatants);
        await combat.startCombat();
      }, names);
      await table.settle();
    },
    async nextTurn(referee, count = 1) {
      for (let turn = 0; turn < count; turn++) {
        await referee.evaluate(async () => void (await game.combat.nextTurn()));
        await table.settle();
      }
    },
  };
}

export const cards = (page) => page.locator(".chat-log .holmes-card");
export const lastCard = (page) => cards(page).last();
export const button = (within, name) => within.getByRole("button", { name });
export const textOf = async (locator) => (await locator.textContent()).replace(/\s+/g, " ").trim();
export const told = (page) => screen.notifications(page, { clear: true });

/** Returns a token's position, hit points, statuses, waiting steps and item counts, as this client has them. */
export function stateOf(page, name) {
  return page.evaluate((wanted) => {
    const { actor, x, y, id } = canvas.scene.tokens.getName(wanted);
    const counts = actor.items.map((item) => [item.name, item.system.memorised ?? item.system.quantity]);
    return {
      x,
      y,
      hp: actor.system.hp.value,
      nonlethal: actor.system.hp.nonlethal,
      statuses: actor.effects.contents.flatMap((effect) => [...effect.statuses]).sort(),
      steps: (canvas.scene.flags.holmes?.steps?.[id] ?? []).map(({ kind }) => kind),
      items: Object.fromEntries(counts),
    };
  }, name);
}

/** Returns `stateOf` every creature on the scene, by name. */
export async function stateOfAll(page) {
  const names = await page.evaluate(() =>
    canvas.scene.tokens.filter(({ actor }) => actor.statistics).map(({ name }) => name),
  );
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await stateOf(page, name)])));
}

export function updateToken(referee, name, changes) {
  return referee.evaluate(
    async (args) => void (await canvas.scene.tokens.getName(args[0]).update(args[1])),
    [name, changes],
  );
}

export function updateActor(referee, name, changes) {
  return referee.evaluate(
    async (args) => void (await canvas.scene.tokens.getName(args[0]).actor.update(args[1])),
    [name, changes],
  );
}

export function toggleStatus(referee, name, status) {
  return referee.evaluate(
    async (args) => void (await canvas.scene.tokens.getName(args[0]).actor.toggleStatusEffect(args[1])),
    [name, status],
  );
}

/** Gives a token's actor a copy of the item with this UUID, with changes to its `system`. Returns the copy's UUID. */
export function giveItem(referee, name, uuid, system = {}) {
  return referee.evaluate(
    async (given) => {
      const source = foundry.utils.mergeObject((await fromUuid(given.uuid)).toObject(), { system: given.system });
      const [item] = await canvas.scene.tokens.getName(given.name).actor.createEmbeddedDocuments("Item", [source]);
      return item.uuid;
    },
    { name, uuid, system },
  );
}

/** Makes one player the only owner of a hero. */
export async function giveTo(referee, userName, name) {
  await updateActor(referee, name, { "ownership.default": 0 });
  await screen.assignCharacter(referee, userName, name);
}
