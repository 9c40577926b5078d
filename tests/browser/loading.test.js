import { expect, test } from "vitest";
import { listFiles, readText } from "../../scripts/build/files.ts";
import { PROJECT_ROOT } from "../../scripts/command.ts";
import { button, cards, openEncounter } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { openTable } from "./support/table.js";

test("the first action after loading fetches no script and no template for its card", async () => {
  const { table, referee, player, aim, press } = await openEncounter(14, { cold: true });
  await table.reload(referee);
  await aim(player, "Mandykin", "Ogre");
  const fetched = [];
  for (const page of [referee, player]) page.on("request", (request) => fetched.push(request.url()));
  await press(screen.hotbarSlot(player, 2));
  await press(button(cards(referee).first(), "Undo"));
  expect(await cards(player).first().getAttribute("data-state")).toBe("undone");
  expect(fetched.filter((url) => /\.(js|hbs)$/.test(url))).toEqual([]);
});

test("a part that an update has renamed asks for a reload, and opens after one", async () => {
  const table = await openTable({ cold: true });
  try {
    const referee = await table.join("Referee");
    const openReport = async () => {
      await referee.evaluate(() => void new (game.settings.menus.get("holmes.upgrade").type)().render(true));
      await table.settle();
      return referee.locator("dialog.holmes").count();
    };
    await referee.route("**/chunks/*", (route) => route.abort());

    expect(await openReport()).toBe(0);
    expect((await screen.notifications(referee)).join()).toMatch(/could not be loaded.*Reload the page/);
    expect(table.errors.splice(0)).toEqual([expect.stringContaining("dynamically imported module")]);

    await referee.unrouteAll();
    await table.reload(referee);
    expect(await openReport()).toBe(1);
  } finally {
    await table.close();
  }
});

// Foundry's hot reload registers a saved template as a partial under its path, and renders the open windows again.
test("every partial is named by its path, and a replaced partial shows in an open sheet", async () => {
  const sources = listFiles(PROJECT_ROOT, "templates").map((file) => readText(PROJECT_ROOT, file));
  const used = new Set(
    sources.flatMap((text) => [...text.matchAll(/\{\{~?#?>\s*"?([^\s"}]+)/g)].map(([, name]) => name)),
  );
  const inline = sources.flatMap((text) => [...text.matchAll(/#\*inline "([^"]+)"/g)].map(([, name]) => name));
  const MASTHEAD = "systems/holmes/templates/partials/masthead.hbs";
  expect(used).toContain(MASTHEAD);
  const isReloaded = (name) => /^(systems\/holmes\/templates\/|@partial-block)/.test(name) || inline.includes(name);
  expect([...used].filter((name) => !isReloaded(name))).toEqual([]);

  const { table, referee } = await openEncounter(14, { cold: true });
  await referee.evaluate(async () => void (await game.actors.getName("Mandykin").sheet.render({ force: true })));
  await table.settle();
  await referee.evaluate(async (path) => {
    Handlebars.registerPartial(path, Handlebars.compile(`<header data-reloaded></header>`));
    await game.actors.getName("Mandykin").sheet.render();
  }, MASTHEAD);
  await table.settle();
  expect(await referee.locator(".holmes [data-reloaded]").count()).toBe(1);
});
