import { describe, expect, test } from "vitest";
import { openEncounter, setSetting, textOf, updateActor } from "./support/encounter.js";
import * as screen from "./support/screen.js";
import { GENERATIONS } from "./support/table.js";

const [BLUE, GREEN, YELLOW, ORANGE, RED] = ["#56b4e9", "#2fbf71", "#f0e442", "#f28c18", "#e0262d"];

// The generations clear a fight's recorded moves at different times.
describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("the load bar itemises, and the ruler follows the load through a fight", async () => {
    const { table, referee, player, fight, nextTurn, press } = await openEncounter(generation);
    await screen.createScene(referee, { grid: { size: 100, distance: 5, units: "ft" } });
    await referee.evaluate(async () => {
      const items = [{ name: "Mail <b>", type: "armor", system: { kind: "chain", carried: "worn" } }];
      const system = { purse: { gp: 10 } };
      await Actor.create({ name: "Porter", type: "character", ownership: { default: 3 }, system, items });
    });
    await screen.placeToken(referee, "Porter", { x: 100, y: 100 });
    await screen.placeToken(referee, "Compendium.holmes.monsters.Actor.mule000000000000", { x: 100, y: 500 });

    /** Drags to the right, reads the ruler, and lets go there or back at the start. */
    const measure = async (right, { stay = false } = {}) => {
      const { x, y, width, height } = await screen.token(player, "Porter").boundingBox();
      const ruler = await screen.holdToken(player, "Porter", { right });
      const label = await textOf(ruler.locator(".waypoint-label").last());
      const color = await ruler.locator(".segment").last().getAttribute("stroke");
      if (!stay) await player.mouse.move(x + width / 2, y + height / 2);
      await player.mouse.up();
      return [label, color];
    };

    expect(await measure(12)).toEqual(["60 ft · a turn's exploring", BLUE]);
    expect(await measure(13)).toEqual(["65 ft · a turn at normal rate", GREEN]);

    await fight(referee, ["Porter", "Mule"]);
    expect(await measure(2, { stay: true })).toEqual(["10 ft · within the round's move", GREEN]);
    expect(await measure(2)).toEqual(["20 ft · double time", YELLOW]);
    expect(await measure(5)).toEqual(["35 ft · too far", RED]);
    expect(await measure(4, { stay: true })).toEqual(["30 ft · sprint", ORANGE]);
    await nextTurn(referee, 2);
    await table.reload(player);
    expect(await measure(3)).toEqual(["15 ft · too far: sprinted last round", RED]);
    await nextTurn(referee, 2);
    expect(await measure(3)).toEqual(["15 ft · double time", YELLOW]);

    await updateActor(referee, "Porter", { "system.purse.gp": 701 });
    expect(await measure(2)).toEqual(["10 ft · too far: cannot run", RED]);

    // The stand-in draws nobody else's ruler, so each client is asked how it would draw the referee's mule.
    const mulesColor = (page) =>
      page.evaluate(() => {
        const ruler = new CONFIG.Token.rulerClass(canvas.scene.tokens.getName("Mule").object);
        const previous = { previous: null, measurement: { cost: 0 } };
        const waypoint = { action: "walk", actionConfig: { visualize: true }, previous, measurement: { cost: 9 } };
        return ruler._getSegmentStyle(waypoint).color;
      });
    await referee.evaluate(async () => void (await canvas.scene.update({ "grid.units": "m" })));
    expect([await mulesColor(referee), await mulesColor(player)]).toEqual([Number(YELLOW.replace("#", "0x")), 0]);

    const sheet = await screen.openSheet(player, "Porter");
    await press(sheet.locator('[data-action="tab"][data-tab="gear"]'));
    const bar = sheet.locator(".holmes-load");
    const read = async (selector) => Promise.all((await bar.locator(selector).all()).map(textOf));
    expect(await read(".holmes-load-line")).toEqual(["Load in coins: 1,201 Heavy load Moves 7.5 ft a round All rates"]);
    expect(await bar.locator("[data-rate]:visible").count()).toBe(0);
    await press(bar.getByRole("button", { name: "All rates" }));
    expect(await bar.locator("[data-rate]:visible").count()).toBe(7);
    expect(await read(".holmes-load-next")).toEqual(["Room for 399 more, then: Extra heavy load"]);
    expect(await read(".holmes-load-lines li")).toEqual([
      "Allowance for all other gear 100",
      "Mail <b> 400",
      "Coins 701",
    ]);
    expect(await read(".holmes-load-mark")).toEqual(["1,200", "1,600", "2,000", "2,400"]);
    expect(await read("[data-rate] strong")).toEqual(["45", "90", "7.5", "—", "900", "90", "9"]);

    await setSetting(referee, "houseRules", { "movement-rates": false, encumbrance: false, "heavy-loads": false });
    expect(await read(".holmes-load-lines li")).toEqual(["Coins 701"]);
    expect(await read("[data-rate] strong")).toEqual(["60", "120", "5", "360"]);
    expect(await textOf(bar)).toContain("Only treasure is weighed.");
  });
});
