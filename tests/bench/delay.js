import { fireBall } from "./areas.js";
import { tripToCard } from "./dirty-fighting.js";
import { timeDungeon } from "./dungeon.js";
import { turn } from "./expedition.js";
import { groupAttack } from "./group-attack.js";

const DELAY_MS = 100;

/** The slowest lines, and the commonest. Each may take its usual target, and the delay of its round trips on 13 and 14. */
const LINES = [
  { name: "A player's trip", targetMs: 100, trips: { 13: 3, 14: 2 }, time: tripToCard },
  { name: "A fire ball on 100", targetMs: 1000, trips: { 13: 2, 14: 1 }, time: fireBall },
  { name: "A group attack by 130", targetMs: 1000, trips: { 13: 2, 14: 1 }, time: (table) => groupAttack(table, 130) },
  {
    name: "A turn for 100",
    targetMs: 600,
    trips: { 13: 3, 14: 3 },
    time: (table) => turn(table, 100, { runs: 6, warmUp: 1 }),
  },
  { name: "Import and stock 20 rooms", targetMs: 1000, trips: { 14: 15 }, time: (table) => timeDungeon(table, 20) },
];

export default LINES.flatMap(({ name, targetMs, trips, time }) =>
  Object.entries(trips).map(([generation, count]) => ({
    name: `${name} with ${DELAY_MS} ms of delay, as ${generation}`,
    targetMs: targetMs + count * DELAY_MS,
    measure: () => time({ generation: Number(generation), delayMs: DELAY_MS }),
  })),
);
