import { drawUp, startBattle } from "../browser/support/battle.js";
import { roundTripsToCard } from "../browser/support/round-trips.js";
import * as screen from "../browser/support/screen.js";
import { GENERATIONS, openTable } from "../browser/support/table.js";
import { medianOf } from "./measure.js";

const [FEW, MANY] = [13, 130];

/** Opens a fight in which it is the turn of this many orcs, and resolves to what `measure` makes of it. */
async function inBattle(tableOptions, count, gap, measure) {
  const table = await openTable(tableOptions);
  try {
    const referee = await table.join("Referee");
    const sides = await drawUp(referee, count, { gap });
    await startBattle(referee, sides);
    await table.settle();
    return await measure({ table, referee, ...sides });
  } finally {
    await table.close();
  }
}

/** Returns the time from the referee's call until its card is posted and its writes are made. It is then undone. */
async function timeRound({ table, referee, orcs }) {
  const elapsed = await referee.evaluate(async (actors) => {
    const start = performance.now();
    const { card, refusal } = await game.holmes.groupAttack({ actors });
    const taken = performance.now() - start;
    if (refusal) throw new Error(refusal);
    await game.holmes.undo(card);
    return taken;
  }, orcs);
  await table.settle();
  return elapsed;
}

const medianRound = (battle) => medianOf(() => timeRound(battle), { runs: 5, warmUp: 1 });

export const groupAttack = (tableOptions, count) => inBattle(tableOptions, count, 0, medianRound);

async function timeAndTrips(battle) {
  const { table, referee, orcs } = battle;
  const time = await medianRound(battle);
  const attack = () => referee.evaluate((actors) => void game.holmes.groupAttack({ actors }), orcs);
  return { time, trips: await roundTripsToCard(table, [referee], referee, attack) };
}

/** Counts the referee's clicks from the orcs' turn, with them 15 feet off, until all have attacked and a guard is up. */
async function countGestures({ table, referee, orcs }) {
  const tracker = await screen.openTab(referee, "combat");
  let clicks = 0;
  const click = async (selector) => {
    await tracker.locator(selector).click();
    await table.settle();
    clicks++;
  };
  const isOrcsTurn = () => referee.evaluate((all) => all.includes(game.combat.combatant.token.uuid), orcs);
  await click('[data-turn-action="closeIn"]');
  await click('[data-turn-action="groupAttack"]');
  while (await isOrcsTurn()) await click('[data-action="nextTurn"]');
  const attackers = await referee.locator(".chat-log details.holmes-line").count();
  if (attackers !== orcs.length) throw new Error(`Only ${attackers} of ${orcs.length} attacked.`);
  return clicks;
}

function roundsAs(generation) {
  const rounds = {};
  const roundOf = async (count) => (rounds[count] ??= await inBattle({ generation }, count, 0, timeAndTrips));
  return [FEW, MANY].flatMap((count) => [
    {
      name: `A group attack by ${count} orcs, as ${generation}`,
      get targetMs() {
        return count === FEW ? 250 : Math.round(12 * rounds[FEW].time);
      },
      measure: async () => (await roundOf(count)).time,
    },
    {
      name: "The same, from the call to the card",
      target: generation === 13 ? 2 : 1,
      unit: "round trips",
      measure: async () => (await roundOf(count)).trips,
    },
  ]);
}

export default [
  {
    name: `A round of ${FEW} orcs, from their turn to the next side's`,
    target: 3,
    unit: "gestures",
    measure: () => inBattle({ generation: 14 }, FEW, 3, countGestures),
  },
  ...GENERATIONS.flatMap(roundsAs),
];
