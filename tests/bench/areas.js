import { addOrcs, CROWD, enterArena } from "../browser/support/crowd.js";
import * as screen from "../browser/support/screen.js";
import { GENERATIONS, openTable } from "../browser/support/table.js";
import { medianOf } from "./measure.js";

/** Returns the time from the referee's call until its card is posted and its writes are made. It is then undone. */
async function timeFireBall(table, referee, item) {
  const elapsed = await referee.evaluate(
    async (aim) => {
      const start = performance.now();
      const { card, refusal } = await game.holmes.cast({ ...aim, actors: canvas.scene.tokens.getName("Phenster") });
      const taken = performance.now() - start;
      if (refusal) throw new Error(refusal);
      await game.holmes.undo(card);
      return taken;
    },
    { item, at: CROWD },
  );
  await table.settle();
  return elapsed;
}

export async function fireBall(tableOptions) {
  const table = await openTable(tableOptions);
  try {
    const referee = await table.join("Referee");
    await screen.importAdventure(referee, "holmes.sample");
    const item = await enterArena(referee);
    await addOrcs(referee, 100);
    return await medianOf(() => timeFireBall(table, referee, item), { runs: 5, warmUp: 1 });
  } finally {
    await table.close();
  }
}

export default GENERATIONS.map((generation) => ({
  name: `A fire ball on 100 unlinked tokens, as ${generation}`,
  targetMs: 1000,
  measure: () => fireBall({ generation }),
}));
