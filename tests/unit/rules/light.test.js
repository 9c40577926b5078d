import { describe, expect, test } from "vitest";
import { ruleset } from "../../../src/rules/house-rules/ruleset.ts";
import { explorationLightsOf, flameText, lightSecondsLeft } from "../../../src/rules/light/flame.ts";
import { toggleLight } from "../../../src/rules/light/kindle.ts";
import { currentDarkSight, darkSightOf, darkSightText, isInLight } from "../../../src/rules/light/lighting.ts";
import { castSpell } from "../../../src/rules/magic/casting.ts";
import { boon, container, gear, hero, monster, power, spell, TestScene, UNLIT, weapon } from "./fixture/index.js";

const TURN = 600;
const torches = (quantity, rest) => gear("torch", [power("light")], { quantity, ...rest });
const lantern = (rest) => gear("lantern", [power("light", { turns: 24, burns: "fuel" })], rest);
const oil = (quantity) => gear("oil", [power("fuel")], { quantity });

const carrying = (...items) => new TestScene([hero("Ann", { items })]);
const itemOf = (scene, id) => scene.get("Ann").items.find((item) => item.id === id);
const toggle = (scene, id) => scene.play((state, { Ann }) => toggleLight(Ann, itemOf(scene, id), state));
const turnsLeft = (scene, name = "Ann") => lightSecondsLeft(scene.get(name), scene.state()) / TURN;
const said = ({ parts }) => parts.map(({ text }) => text.key.replace("HOLMES.Light.", ""));

async function pass(scene, turns) {
  scene.time += turns * TURN;
  return (await scene.settle()).flatMap(said);
}

describe("a torch", () => {
  test("leaves its bundle and its sack, warns once in its sixth turn, and is gone after it", async () => {
    const scene = carrying(container("sack", 300), torches(6, { container: "sack" }));
    await toggle(scene, "torch");
    expect(itemOf(scene, "torch")).toMatchObject({ quantity: 5, container: "sack", flame: UNLIT });
    expect(itemOf(scene, "new 1")).toMatchObject({ quantity: 1, container: "", carried: "held" });
    expect(explorationLightsOf(scene.get("Ann"), 0)).toEqual([{ feet: 30, seconds: 6 * TURN, flickers: true }]);

    const heard = [];
    for (const turns of [4, 1, 0.5, 0.5, 1]) heard.push(await pass(scene, turns));
    expect(heard).toEqual([[], ["lastTurn"], [], ["goesOut"], []]);
    expect(scene.get("Ann").items.map(({ id }) => id)).toEqual(["sack", "torch"]);
  });

  test.each([6, 52_560])("gives one line and no warning when %i turns pass at once", async (turns) => {
    const scene = carrying(torches(1));
    await toggle(scene);
    expect(await pass(scene, turns)).toEqual(["goesOut"]);
    expect(scene.get("Ann").items).toEqual([]);
  });

  test("neither shines nor can be lit again once spent, even before upkeep takes it", async () => {
    const scene = carrying(torches(1));
    await toggle(scene);
    scene.time = 6 * TURN;
    expect(explorationLightsOf(scene.get("Ann"), scene.time)).toEqual([]);
    await expect(toggle(scene, "torch")).rejects.toThrow("HOLMES.Light.noneLeft");
    await expect(toggle(scene)).rejects.toThrow("HOLMES.Light.nothingToLight");
  });

  test("keeps what is left when put out, and is lit again before a new one", async () => {
    const scene = carrying(torches(3));
    await toggle(scene);
    await pass(scene, 2);
    expect(said(await toggle(scene))).toEqual(["putsOut"]);
    expect([await pass(scene, 100), turnsLeft(scene)]).toEqual([[], 0]);
    expect(flameText(itemOf(scene, "new 1"), scene.time)).toMatchObject({
      key: "HOLMES.Light.unlit",
      values: { span: { values: { count: 4 } } },
    });
    await toggle(scene);
    expect([turnsLeft(scene), itemOf(scene, "torch").quantity]).toEqual([4, 2]);
  });

  test("has no more than a full burn when the clock is set back, and warns again", async () => {
    const scene = carrying(torches(1));
    await toggle(scene);
    await pass(scene, 5);
    expect([await pass(scene, -1000), turnsLeft(scene)]).toEqual([[], 6]);
    expect([await pass(scene, 5), await pass(scene, 1)]).toEqual([["lastTurn"], ["goesOut"]]);
  });

  test("keeps whole seconds on a clock that does not", async () => {
    const scene = Object.assign(carrying(torches(1)), { time: 0.7 });
    await toggle(scene);
    expect(itemOf(scene, "torch").flame.until).toBe(3600);
    await pass(scene, -1);
    expect(itemOf(scene, "torch").flame.until).toBe(3000);
  });

  test("goes out in a container, but not for naming one that is gone", async () => {
    const flame = { ...UNLIT, until: 3 * TURN };
    const scene = carrying(container("sack", 300), torches(1, { container: "sack", flame }));
    expect([turnsLeft(scene), await pass(scene, 0)]).toEqual([0, ["smothered"]]);
    expect(itemOf(scene, "torch").flame).toEqual({ ...UNLIT, left: 3 * TURN });
    expect(turnsLeft(carrying(torches(1, { container: "sack", flame })))).toBe(3);
  });

  test("that was made a stack while it burned costs only one", async () => {
    const scene = carrying(torches(4, { flame: { ...UNLIT, until: TURN } }));
    await pass(scene, 1);
    expect(itemOf(scene, "torch")).toMatchObject({ quantity: 3, flame: UNLIT });
  });

  test("takes the round to light, and none to put out", async () => {
    const scene = carrying(torches(2)).startFight();
    expect((await toggle(scene)).objections).toEqual([]);
    expect((await toggle(scene)).objections).toEqual([]);
    expect((await toggle(scene)).objections).toMatchObject([{ key: "HOLMES.Objection.alreadyActed" }]);
  });

  test("must first be fetched, in a fight, from the sack that it is in", async () => {
    const scene = carrying(container("sack", 300), torches(2, { container: "sack" })).startFight();
    expect((await toggle(scene)).objections).toMatchObject([{ key: "HOLMES.Packing.Objection.packed" }]);
  });

  test("is announced to players only when its bearer is theirs and in sight", async () => {
    const items = [torches(1, { flame: { ...UNLIT, until: TURN } })];
    const bearers = [hero("Ann", { items }), hero("Bo", { items, hidden: true }), monster("Orc", { items })];
    const [{ parts }] = await new TestScene(bearers).settle();
    expect(parts.map(({ refereeOnly = false }) => refereeOnly)).toEqual([false, true, true]);
  });
});

describe("a lantern", () => {
  test("takes a flask only when empty, and is refused without one", async () => {
    const scene = carrying(lantern(), oil(1));
    expect(said(await toggle(scene, "lantern"))).toEqual(["lights", "fills"]);
    expect([turnsLeft(scene), itemOf(scene, "oil").quantity]).toEqual([24, 0]);
    await pass(scene, 4);
    await toggle(scene, "lantern");
    expect([said(await toggle(scene, "lantern")), turnsLeft(scene)]).toEqual([["lights"], 20]);
    expect(await pass(scene, 20)).toEqual(["goesOut"]);
    await expect(toggle(scene, "lantern")).rejects.toThrow("HOLMES.Light.noFuel");
  });

  test("is filled from a flask that lies on top before one that has to be fetched", async () => {
    const scene = carrying(
      lantern(),
      container("pack", 300),
      { ...container("belt", 50), powers: [power("onTop")] },
      gear("deep", [power("fuel")], { container: "pack" }),
      gear("handy", [power("fuel")], { container: "belt" }),
    );
    await toggle(scene, "lantern");
    expect(["deep", "handy"].map((id) => itemOf(scene, id).quantity)).toEqual([1, 0]);
  });

  test("that is dry is passed over for a torch", async () => {
    const scene = carrying(lantern({ carried: "held" }), torches(1));
    await toggle(scene);
    expect(turnsLeft(scene)).toBe(6);
  });
});

describe("magic", () => {
  const glow = power("light", { feet: 15, turns: 0, burns: "nothing" });

  test("a light of 0 turns shines for ever while it is held", () => {
    const left = (carried) => turnsLeft(carrying(weapon("sword", { carried, powers: [glow] })));
    expect([left("held"), left("stowed")]).toEqual([Infinity, 0]);
  });

  test("a spell's light and dark sight last as long as its boon", async () => {
    const powers = [boon([glow, power("darkSight")], { duration: "12", unit: "turns" })];
    const light = spell("light", 1, { powers, heldAs: "known" });
    const scene = new TestScene([hero("Ann", { class: "magic-user", items: [light] }), hero("Bo")]);
    await scene.play((state, { Ann, Bo }) => castSpell({ caster: Ann, spell: light, targets: [Bo] }, state));
    const state = () => [turnsLeft(scene), turnsLeft(scene, "Bo"), darkSightOf(scene.get("Bo"), scene.rules)];
    expect(state()).toEqual([0, 12, 60]);
    await pass(scene, 12);
    expect(state()).toEqual([0, 0, 0]);
  });
});

describe("dark sight", () => {
  const [on, off] = [ruleset(), ruleset({ "dark-sight": false })];
  const mask = (carried) => [gear("mask", [power("darkSight", { feet: 90 })], { carried })];

  test.each([
    ["a dwarf", hero("Ann", { race: "dwarf" }), 60, 60],
    ["an elf", hero("Ann", { race: "elf" }), 60, 60],
    ["a halfling", hero("Ann", { race: "halfling" }), 0, 0],
    ["a man", hero("Ann"), 0, 0],
    ["a man in a mask", hero("Ann", { items: mask("worn") }), 90, 90],
    ["a man with a mask stowed", hero("Ann", { items: mask("stowed") }), 0, 0],
    ["an orc", monster("Orc", { darkSight: 60 }), 60, 0],
    ["a bandit", monster("Bandit", { darkSight: 0 }), 0, 0],
  ])("of %s, with the rule on and off", (_who, creature, ...feet) => {
    expect([on, off].map((rules) => darkSightOf(creature, rules))).toEqual(feet);
  });

  test("is spoiled by light only under the rule, as the sheet says", () => {
    const dwarf = hero("Ann", { race: "dwarf" });
    expect([on, off].map((rules) => currentDarkSight(dwarf, rules, () => true))).toEqual([0, 60]);
    expect([on, off].map((rules) => darkSightText(dwarf, rules).key)).toEqual([
      "HOLMES.Light.darkSight",
      "HOLMES.Light.infravision",
    ]);
  });

  const ends = [
    { x: -50, y: 100 },
    { x: 50, y: 100 },
  ];
  const wall = { ends };
  const LAMP = { x: 0, y: 0, priority: 0, radius: 300, angle: 360, rotation: 0, passesWalls: false, darkens: false };

  test("a one-way wall screens a lamp from one side only", () => {
    const isLit = (stopsFrom) =>
      isInLight({ x: 0, y: 200 }, { daylight: false, lamps: [LAMP], walls: () => [{ ends, stopsFrom }] });
    expect([isLit("left"), isLit("right")]).toEqual([false, true]);
  });

  test("a source of darkness outdoes lamps and daylight as far as it reaches", () => {
    const lighting = { daylight: true, lamps: [LAMP, { ...LAMP, radius: 100, darkens: true }], walls: () => [] };
    expect([50, 150].map((x) => isInLight({ x, y: 0 }, lighting))).toEqual([false, true]);
  });

  test("only a light of higher priority shines in a darkness", () => {
    const darkness = { ...LAMP, darkens: true, priority: 1 };
    const isLit = (priority) =>
      isInLight({ x: 50, y: 0 }, { daylight: true, lamps: [{ ...LAMP, priority }, darkness], walls: () => [] });
    expect([0, 1, 2].map(isLit)).toEqual([false, false, true]);
  });

  test.each([
    ["at the edge of a lamp's reach", [300, 0], {}, true],
    ["just past it", [301, 0], {}, false],
    ["behind a wall", [0, 200], {}, false],
    ["behind a wall that the lamp passes", [0, 200], { passesWalls: true }, true],
    ["in a beam turned left", [-200, 50], { angle: 60, rotation: 90 }, true],
    ["behind that beam", [200, 50], { angle: 60, rotation: 90 }, false],
    ["in a beam that is not turned", [0, 50], { angle: 60 }, true],
  ])("a place %s", (_where, [x, y], lamp, isLit) => {
    const lamps = [{ ...LAMP, ...lamp }];
    expect(isInLight({ x, y }, { daylight: false, lamps, walls: () => [wall] })).toBe(isLit);
    expect(isInLight({ x, y }, { daylight: true, lamps, walls: () => [wall] })).toBe(true);
  });
});
