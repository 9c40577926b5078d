import { dungeonFiles, keyedDungeon } from "../browser/support/keyed-dungeon.js";
import * as screen from "../browser/support/screen.js";
import { openTable } from "../browser/support/table.js";
import { medianOf } from "./measure.js";

const [FEW, MANY] = [20, 200];
const ON_14 = { generation: 14 };

async function atTable(tableOptions, measure) {
  const table = await openTable(tableOptions);
  try {
    return await measure(table, await table.join("Referee"));
  } finally {
    await table.close();
  }
}

/** Counts the referee's gestures from an empty world until the keyed and stocked dungeon is in view. */
async function countGestures(table, referee) {
  const press = (name) => referee.getByRole("button", { name, exact: true }).filter({ visible: true }).first().click();
  const gestures = [
    () => screen.openTab(referee, "scenes"),
    () => press("Import actors or a dungeon"),
    ...dungeonFiles(keyedDungeon(FEW)).map(
      (file) => () => referee.locator("#holmes-import [type=file]").setInputFiles(file),
    ),
    async () => {
      await referee.getByText(`Rooms in the key: ${FEW}`).waitFor();
      await press("Import a dungeon");
      await referee.locator("#holmes-import").waitFor({ state: "detached" });
    },
    () => press("Stock by the book"),
    () => press("Stock"),
    // Foundry views a scene by a right click and a choice from its menu, which the stand-in lacks.
    () => {},
    () => referee.evaluate(() => game.scenes.contents[0].view().then(() => {})),
  ];
  for (const gesture of gestures) {
    await gesture();
    await table.settle();
  }
  const isReady = await referee.evaluate(
    () => canvas.scene?.tokens.size > 0 && canvas.scene.flags.holmes.wanderingTable,
  );
  if (!isReady) throw new Error("The dungeon is not in view, with its monsters and its wandering table.");
  return gestures.length;
}

/** Returns the time to import a map with its key and to stock it. Both are then undone. */
export function timeDungeon(tableOptions, count) {
  const { map, key } = keyedDungeon(count);
  return atTable(tableOptions, (table, referee) => {
    const once = async (text) => {
      const start = performance.now();
      const imported = await game.holmes.importDungeon({ text });
      const stocked = await game.holmes.stockDungeon({ scene: game.scenes.contents[0], level: 1 });
      const taken = performance.now() - start;
      for (const { card, refusal } of [stocked, imported]) {
        if (refusal) throw new Error(refusal);
        await game.holmes.undo(card);
      }
      return taken;
    };
    return medianOf(() => referee.evaluate(once, `${map}\u001e${key}`), { runs: 3, warmUp: 1 });
  });
}

let fewMs;

export default [
  {
    name: `From a map file and a key to ${FEW} rooms ready to play`,
    target: 10,
    unit: "gestures",
    measure: () => atTable(ON_14, countGestures),
  },
  {
    name: `Import and stock ${FEW} rooms`,
    targetMs: 1000,
    measure: async () => (fewMs = await timeDungeon(ON_14, FEW)),
  },
  {
    name: `Import and stock ${MANY} rooms, against ${FEW}`,
    target: 12,
    unit: "times",
    measure: async () => (await timeDungeon(ON_14, MANY)) / fewMs,
  },
];
