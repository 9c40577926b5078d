import { GENERATIONS, openTable } from "../browser/support/table.js";
import { medianOf } from "./measure.js";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const PACK = "backpack00000000";
const LIGHT = { type: "light", feet: 30, turns: 1000, burns: "itself" };

/** In armor, so that every turn counts toward rest, with a light burning and most things packed. */
const ITEMS = [
  { type: "armor", name: "Chain", system: { kind: "chain", carried: "worn" } },
  { type: "container", name: "Pack", _id: PACK, system: { capacity: 1000, carried: "worn" } },
  { type: "gear", name: "Torch", system: { carried: "held", powers: [LIGHT] } },
  ...many(5, (index) => ({ type: "weapon", name: `Weapon ${index}` })),
  ...many(42, (index) => ({ type: "gear", name: `Gear ${index}`, system: { container: PACK } })),
];

function muster(referee, size) {
  return referee.evaluate(
    async (sources) => {
      const members = await Actor.createDocuments(sources);
      for (const actor of members) {
        const { refusal } = await game.holmes.light({ actors: actor });
        if (refusal) throw new Error(refusal);
      }
      const system = { members: members.map(({ uuid }) => uuid) };
      await Actor.create({ name: "Party", type: "party", system });
    },
    many(size, (index) => ({ name: `Hero ${index}`, type: "character", items: ITEMS })),
  );
}

/** From the referee's call until it resolves. Every sixth turn is a rest, so that each turn changes every member. */
export async function turn(tableOptions, size, sampling) {
  const table = await openTable(tableOptions);
  try {
    const referee = await table.join("Referee");
    await muster(referee, size);
    let taken = 0;
    return await medianOf(async () => {
      await table.settle();
      return referee.evaluate(
        async (pace) => {
          const start = performance.now();
          const { refusal } = await game.holmes.nextTurn({ pace });
          if (refusal) throw new Error(refusal);
          return performance.now() - start;
        },
        ++taken % 6 === 0 ? "resting" : "exploring",
      );
    }, sampling);
  } finally {
    await table.close();
  }
}

export default GENERATIONS.flatMap((generation) => {
  let usual;
  return [
    {
      name: `A turn for 10 characters of 50 items, stand-in as ${generation}`,
      targetMs: 50,
      measure: async () => (usual = await turn({ generation }, 10)),
    },
    {
      name: "The same for 100, within 12 times that",
      get targetMs() {
        return Math.round(12 * usual);
      },
      measure: () => turn({ generation }, 100),
    },
  ];
});
