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
    await shoot(player, table, referee);
  } finally {
    await table.close();
  }
}

await withEncounter("light", async (player, table) => {
  // Foundry's own buttons stand at a token's side, so Mandykin stands below the ogre.
  await player.evaluate(async () => {
    const { x, y } = canvas.scene.tokens.getName("Ogre");
    await canvas.scene.tokens.getName("Mandykin").update({ x, y: y + canvas.grid.size });
    await canvas.pan({ x: 640, y: 850, scale: 0.85 });
  });
  await screen.openHud(player, "Mandykin");
  await table.settle();
  await player.screenshot({ path: image("table") });
});

await withEncounter("dark", async (player, table) => {
  const sheet = await screen.openSheet(player, "Mandykin");
  await table.settle();
  await sheet.screenshot({ path: image("sheet") });
});

await withEncounter("light", async (player, table, referee) => {
  const sheet = await screen.openSheet(player, "Mandykin");
  await sheet.getByRole("button", { name: "Gear", exact: true }).click();
  await table.settle();
  await sheet.screenshot({ path: image("gear") });

  await table.dice(referee, [6, 3, 2, 5, 5, 3, 4, 3, 4]);
  await referee.evaluate(async () => {
    await game.holmes.light({ actors: game.actors.getName("Jinx") });
    await game.holmes.nextTurn({ turns: 3 });
    await game.holmes.openTracker();
  });
  await table.settle();
  await referee.screenshot({ path: image("tracker") });

  await referee.evaluate(async () => {
    await game.actors.getName("The Party").update({ "system.purse": { gp: 1203, sp: 451 } });
    await game.holmes.openShares();
  });
  await table.settle();
  await referee.locator(".holmes-division").screenshot({ path: image("shares") });
});
