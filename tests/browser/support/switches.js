import { stateOf, told, TRIP_WINS } from "./encounter.js";

/**
 * Scenarios that need the real setting and `game.holmes`. Boomtown acts nowhere else, the actions for holy water and
 * counter-spells load only in Foundry, and the trip stands for every other action that a switch takes away.
 * The rest are in tests/unit/switches.
 */
export const atTheTable = {
  boomtown: {
    async play({ referee }) {
      const paid = await referee.evaluate(async () => {
        const system = { level: 8, purse: { gp: 100 } };
        const ann = await Actor.create({ name: "Ann", type: "character", system, ownership: { default: 3 } });
        const item = game.packs.get("holmes.equipment").index.find(({ name }) => name === "Dagger").uuid;
        await game.holmes.buy({ customer: ann, item });
        return 100 - ann.system.purse.gp;
      });
      return { gpForADaggerAtLevel8: paid };
    },
    on: { gpForADaggerAtLevel8: 12 },
    off: { gpForADaggerAtLevel8: 3 },
  },
  "holy-water": {
    async play({ referee, player, aim }) {
      await referee.evaluate(async () => {
        const font = await fromUuid("Compendium.holmes.equipment.Item.font000000000000");
        await game.actors.getName("Friar").createEmbeddedDocuments("Item", [font.toObject()]);
      });
      await aim(player, "Friar");
      await player.evaluate(async () => void (await game.holmes.makeHolyWater()));
      const secondsToWait = await player.evaluate(() =>
        game.actors.getName("Friar").system.orders.map(({ readyAt }) => readyAt - game.time.worldTime),
      );
      return { blessings: (await stateOf(player, "Friar")).items.Bless, secondsToWait, told: await told(player) };
    },
    on: { blessings: 0, secondsToWait: [600], told: [] },
    off: {
      blessings: 1,
      secondsToWait: [],
      told: ["The house rule Holy water is switched off. Have it switched on under House Rules, in the settings."],
    },
  },
  trip: {
    async play({ table, referee, player, aim }) {
      await aim(player, "Mandykin", "Ogre");
      await table.dice(referee, TRIP_WINS);
      await player.evaluate(async () => void (await game.holmes.trip()));
      return { ogre: (await stateOf(player, "Ogre")).statuses, told: await told(player) };
    },
    on: { ogre: ["close-quarters", "prone"], told: [] },
    off: {
      ogre: [],
      told: ["The house rule Trip is switched off. Have it switched on under House Rules, in the settings."],
    },
  },
  "counter-spell": {
    async play({ referee, player, aim, fight }) {
      await referee.evaluate(async () => void (await game.combat?.delete()));
      await fight(referee, ["Phenster", "Rival Magic-User"]);
      await aim(player, "Phenster", "Rival Magic-User");
      await player.evaluate(async () => void (await game.holmes.counterSpell()));
      return { waiting: (await stateOf(player, "Phenster")).steps, told: await told(player) };
    },
    on: { waiting: ["counter"], told: [] },
    off: {
      waiting: [],
      told: ["The house rule Counter-spell is switched off. Have it switched on under House Rules, in the settings."],
    },
  },
};
