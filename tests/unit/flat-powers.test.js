import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { models } from "./support/models.js";
import { nestFlatPowers } from "../../src/data/flat-powers.ts";
import { powersWithin } from "../../src/migrations/migration.ts";

const flatBoon = (more) => ({ type: "boon", to: "", value: 1, duration: "6", unit: "turns", ...more });
const boon = (...traits) => ({ type: "boon", duration: "6", unit: "turns", traits });
const bonus = (to, value, more) => ({ type: "bonus", to, value, ...more });
const [haste, heal, damage, light] = ["haste", "heal", "damage", "light"].map((type) => ({ type }));
const [potion, wand] = ["itself", "charge"].map((spends) => ({ type: "activated", spends }));
const using = (activation, ...effects) => ({ ...activation, effects });
const tier = (days, ...powers) => ({ type: "afterWearing", days, ...(powers.length > 0 && { powers }) });
const shield = { type: "shield", armorClass: 3 };
const load = (type, powers) => new models.Item[type]({ powers }).toObject().powers;

// prettier-ignore
test.each([
  ["a potion lends what is below its boon", "gear", [potion, flatBoon(), haste], [using(potion, boon(haste))]],
  ["a potion lends what is above its boon", "gear", [potion, haste, flatBoon()], [using(potion, boon(haste))]],
  ["a potion that would do nothing lends all it has", "gear", [haste, flatBoon(), potion], [using(potion, boon(haste))]],
  ["an amulet that can be crushed keeps its own bonus", "gear", [bonus("saves", 1), potion, flatBoon(), haste], [bonus("saves", 1), using(potion, boon(haste))]],
  ["armor keeps what is above its boon", "armor", [potion, haste, flatBoon()], [using(potion, boon()), haste]],
  ["a light above a boon shines and is lent", "gear", [light, wand, flatBoon()], [light, using(wand, boon(light))]],
  ["a knack below a boon stays its item's", "gear", [wand, flatBoon(), { type: "knack" }], [using(wand, boon()), { type: "knack" }]],
  ["boons join, and last as long as the first", "spell", [flatBoon({ to: "attack" }), flatBoon({ to: "morale", value: 2, duration: "1" })], [boon(bonus("attack", 1), bonus("morale", 2))]],
  ["a boon's bonus still adds to a named one", "spell", [flatBoon({ to: "saves" }), bonus("saves", 2, { save: "poison" })], [boon(bonus("saves", 1), bonus("saves", 3, { save: "poison" }))]],
  ["a shield becomes an enchantment", "ability", [{ ...shield, duration: "6", unit: "turns" }], [boon(shield)]],
  ["a shield typed with no duration on a flat wand has no end", "gear", [wand, shield], [using(wand, { type: "boon", duration: "", traits: [shield] })]],
  ["a weapon's effects above its activation fall on each blow", "weapon", [damage, wand, heal], [damage, using(wand, heal)]],
  ["a weapon's activation that is last takes them all", "weapon", [damage, heal, wand], [using(wand, damage, heal)]],
  ["an arrow is read as a weapon is", "gear", [{ type: "ammunition" }, damage, wand, heal], [{ type: "ammunition" }, damage, using(wand, heal)]],
  ["a held spell is nested inside", "weapon", [{ type: "spell", powers: [flatBoon(), haste] }, wand, heal], [using(wand, { type: "spell", powers: [boon(haste)] }, heal)]],
  ["a burst becomes a circle", "gear", [{ ...wand, radius: 20 }, damage], [{ ...using(wand, damage), area: "circle", areaSize: 20 }]],
  ["each tier holds what its day adds", "gear", [haste, tier(7), wand, heal, tier(30), damage], [haste, tier(7, using(wand, heal)), tier(30, using(wand, heal, damage))]],
  ["a tier's days are read as Foundry would clean them", "gear", [tier("7"), haste, tier(null), light], [tier(1, light), tier(7, haste)]],
])("%s", (_name, type, flat, nested) => {
  expect(nestFlatPowers(flat, type)).toEqual(nested);
  expect(nestFlatPowers(nested, type)).toEqual(nested);
});

describe("a macro that appends to a nested list", () => {
  // prettier-ignore
  test.each([
    ["an effect joins a wand's activation", "gear", [using(wand, damage), heal], [using(wand, damage, heal)]],
    ["a flat boon joins the enchantment", "spell", [boon(haste), { type: "boon", to: "attack", value: 2 }], [boon(bonus("attack", 2), haste)]],
    ["a flat boon joins a potion's enchantment", "gear", [using(potion, boon(haste)), flatBoon({ to: "saves" })], [using(potion, boon(bonus("saves", 1), haste))]],
    ["a flat boon below a sword's activation is part of the use", "weapon", [damage, using(wand, heal), flatBoon(), haste], [damage, using(wand, heal, boon(haste))]],
    ["a flat boon among effects takes the traits below it", "gear", [using(wand, flatBoon(), haste)], [using(wand, boon(haste))]],
    ["a bonus set on a nested boon is lent", "spell", [{ ...boon(haste), to: "attack", value: 2 }], [boon(bonus("attack", 2), haste)]],
  ])("%s", (_name, type, mixed, nested) => expect(nestFlatPowers(mixed, type)).toEqual(nested));

  test.each([
    ["gear", [shield]],
    ["gear", [using(potion, boon(light)), haste, shield]],
    ["weapon", [using(wand, heal), damage, boon(haste), bonus("attack", 1)]],
    ["ability", [boon(haste), boon(light), shield]],
  ])("a list that is valid as nested is left so, on %s: %j", (type, nested) => {
    expect(nestFlatPowers(nested, type)).toEqual(nested);
  });
});

test.each([
  [[{ type: "hast" }], /"hast" is not a type of power. Use one of these: .*haste/],
  [[{ dice: "1d6" }], /A power has no type/],
  [[{ type: "toString" }], /"toString" is not a type of power/],
  [
    [using(wand, haste)],
    /"haste" cannot be among effects. Put it in the traits of an Enchantment \(boon\), or in the item's own/,
  ],
  [[boon(heal)], /"heal" cannot be among traits. Put it in an activation's effects or/],
  [[using(wand, boon(bonus("luck", 1)))], /luck is not a valid choice/],
])("%j is refused with the cause", (powers, message) => {
  const localize = (key) => foundry.utils.getProperty(english, key);
  const format = (key, values) => localize(key).replace(/{(\w+)}/g, (_, name) => values[name]);
  vi.stubGlobal("game", { i18n: { localize, format }, release: { generation: 13 } });
  onTestFinished(() => vi.unstubAllGlobals());
  expect(() => load("gear", powers)).toThrow(message);
});

describe("any list that format 3 could store", () => {
  const KINDS = `bonus armor resistance elementWard regeneration strength blow bite haste flight glow flaming hurled
    lifeStealing ammunition darkSight light fuel caltrops food blinding salting splash damage heal condition cure slay
    drain sleep blast knack insight lament countering lighten onTop laboratory library font consecrate judged detect
    cancel barrier devour turnAlignment`.split(/\s+/);
  const plain = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...KINDS).map((type) => ({ type })) },
    { weight: 2, arbitrary: fc.constantFrom("", "attack", "saves").map((to) => flatBoon({ to })) },
    { weight: 2, arbitrary: fc.constantFrom(potion, wand).map((each) => ({ ...each })) },
    fc.constant(0).map(() => ({ ...shield, duration: "2" })),
    fc.integer({ min: 1, max: 3 }).map((days) => tier(days)),
  );
  const held = fc.array(plain, { maxLength: 4 }).map((powers) => ({ type: "spell", powers }));
  // Each power gets a mark, which nesting carries along and cleaning drops.
  const lists = fc.array(fc.oneof({ weight: 9, arbitrary: plain }, held), { maxLength: 8 }).map((list) => {
    const marked = structuredClone(list);
    for (const [mark, power] of powersWithin(marked).entries()) power.mark = mark;
    return marked;
  });
  const holds = (check, types = Object.keys(models.Item)) =>
    fc.assert(fc.property(lists, fc.constantFrom(...types), check), { seed: 4, numRuns: 400 });

  test("loads as valid, and loads again unchanged", () => {
    holds((flat, type) => {
      const once = load(type, flat);
      expect(load(type, once)).toEqual(once);
    });
  });

  test("loses no power and no bonus, and is not touched", () => {
    holds((flat, type) => {
      const before = structuredClone(flat);
      const [had, has] = [powersWithin(flat), powersWithin(nestFlatPowers(flat, type))];
      expect(flat).toEqual(before);
      const kept = had.filter((power) => !["boon", "afterWearing"].includes(power.type));
      expect(has.map(({ mark }) => mark)).toEqual(expect.arrayContaining(kept.map(({ mark }) => mark)));
      const bonuses = had.filter(({ to }) => to).map(({ to }) => bonus(to, 1));
      expect(has).toEqual(expect.arrayContaining(bonuses));
    });
  });

  test("gives a weapon the same effects on a blow and on a use as format 3 did", () => {
    const marksOf = (powers) =>
      powers
        .filter(({ type }) => /^(damage|heal|condition|cure|slay|drain|sleep|judged|cancel)$/.test(type))
        .map(({ mark }) => mark);
    holds(
      (list, type) => {
        const flat = list.filter((power) => power.type !== "afterWearing");
        const at = flat.findIndex((power) => power.type === "activated");
        const onHit = at < 0 ? flat.length : at === flat.length - 1 ? 0 : at;
        const nested = nestFlatPowers(flat, type);
        expect(marksOf(nested)).toEqual(marksOf(flat.slice(0, onHit)));
        expect(marksOf(nested.find(({ effects }) => effects)?.effects ?? [])).toEqual(marksOf(flat.slice(onHit)));
      },
      ["weapon"],
    );
  });
});
