import { fileURLToPath } from "node:url";
import * as screen from "../browser/support/screen.js";
import { openTable } from "../browser/support/table.js";

const image = (name) => fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));

async function withEncounter(theme, shoot) {
  const table = await openTable({ generation: 13 });
  try {
    const referee = await table.join("Referee", { theme });
    await screen.importAdventure(referee, "holmes.sample");
    const player = await table.join("Player 1", { theme });
    await screen.selectTokens(player, ["Mandykin"]);
    await screen.targetTokens(player, ["Ogre"]);
    await table.dice(referee, [18, 3, 2, 4, 2, 3, 1, 4, 3, 2, 6, 2, 5, 3]);
    for (const slot of [1, 2]) {
      await screen.hotbarSlot(player, slot).click();
      await table.settle();
    }
    await player.mouse.move(0, 0);
    await shoot(player, table);
  } finally {
    await table.close();
  }
}

await withEncounter("light", async (player, table) => {
  await player.evaluate(() => canvas.pan({ x: 640, y: 760, scale: 0.85 }));
  await screen.openHud(player, "Mandykin");
  await table.settle();
  await player.screenshot({ path: image("table") });
});

await withEncounter("dark", async (player, table) => {
  const sheet = await screen.openSheet(player, "Mandykin");
  await table.settle();
  await sheet.screenshot({ path: image("sheet") });
});
