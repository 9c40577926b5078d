import { contestOdds } from "../../src/rules/index.ts";
import * as screen from "../browser/support/screen.js";
import { GENERATIONS, openTable } from "../browser/support/table.js";
import { medianOf, mediansOf, timed } from "./measure.js";

/** From the player's click on the hotbar until the card is in the player's chat log. */
function clickToCard(player, slot) {
  return player.evaluate(
    (at) =>
      new Promise((resolve) => {
        const count = () => document.querySelectorAll(".chat-log .holmes-card").length;
        const before = count();
        const observer = new MutationObserver(() => {
          if (count() === before) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { childList: true, subtree: true });
        const start = performance.now();
        document.querySelector(`#hotbar [data-slot="${at}"]`).click();
      }),
    slot,
  );
}

/**
 * Returns what `measure` makes of the sample, given a timed trip from a player's hotbar and two ways to start both
 * clients again. A reloaded page keeps the functions that it has compiled, and a new browser has none.
 */
async function inSample(tableOptions, measure) {
  const table = await openTable(tableOptions);
  try {
    let referee = await table.join("Referee");
    await screen.importAdventure(referee, "holmes.sample");
    let player = await table.join("Player 1");
    const trip = async () => {
      await screen.selectTokens(player, ["Mandykin"]);
      await screen.targetTokens(player, ["Ogre"]);
      // The trip wins, so that each run writes three conditions.
      await table.dice(referee, Array(11).fill(4));
      const elapsed = await clickToCard(player, 2);
      await table.settle();
      await referee.evaluate(async () => void (await game.holmes.undo(game.messages.contents.at(-1))));
      await table.settle();
      return elapsed;
    };
    const clearChat = () =>
      referee.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
    const reload = async () => {
      await clearChat();
      for (const page of [referee, player]) await table.reload(page);
    };
    const rejoin = async () => {
      await clearChat();
      for (const page of [player, referee]) await table.leave(page);
      referee = await table.join("Referee");
      player = await table.join("Player 1");
    };
    return await measure(trip, { reload, rejoin });
  } finally {
    await table.close();
  }
}

/** Returns the medians of the first trip in new browsers, the first after a reload, and the fifth after that. */
function firstAndFifth(trip, { reload, rejoin }) {
  const fifth = async () => {
    for (let skipped = 0; skipped < 3; skipped++) await trip();
    return trip();
  };
  return mediansOf([() => rejoin().then(trip), () => reload().then(trip), fifth], { runs: 11, warmUp: 2 });
}

export const tripToCard = (tableOptions) => inSample(tableOptions, (trip) => medianOf(trip));

let afterLoading;
const twenty = Array(20).fill({ count: 10, faces: 8, bonus: 0 });

export default [
  {
    name: "Odds, 20 against 20 of 10 hit dice",
    targetMs: 16,
    measure: () => medianOf(() => timed(() => contestOdds(twenty, twenty))),
  },
  ...GENERATIONS.map((generation) => ({
    name: `Click to card, a player's trip, stand-in as ${generation}`,
    targetMs: 100,
    measure: () => tripToCard({ generation }),
  })),
  {
    name: "The same on 14, as the fifth action after loading",
    targetMs: 100,
    measure: async () => (afterLoading = await inSample({ generation: 14 }, firstAndFifth))[2],
  },
  ...["in new browsers", "after a reload"].map((start, index) => ({
    name: `The first ${start}, within 1.5 times that`,
    get targetMs() {
      return Math.round(1.5 * afterLoading[2]);
    },
    measure: () => afterLoading[index],
  })),
];
