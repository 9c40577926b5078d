import { afterAll, expect, test, vi } from "vitest";
import "./support/globals.js";
import { FORMAT_VERSION } from "../../src/data/format.ts";
import { migrations, upgraded } from "../../src/migrations/upgrade.ts";
import { figureReader, readPacks, savedCopies } from "../fixtures/saved-packs.js";

const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
// Loading the models as the build does replaces Foundry's globals, which the other test files share.
for (const name of ["CONST", "foundry"]) vi.stubGlobal(name, globalThis[name]);
afterAll(() => vi.unstubAllGlobals());

const [packs, figuresOf] = [await readPacks(), await figureReader()];

const upgrade = (uuid, copy) => upgraded(uuid.includes(".Actor.") ? "actor" : "item", copy);

/** Returns one line for each figure, so that a failure names the entry and the field. */
function linesOf(name, { type, img, system, items = [] }) {
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
      : value;
  return [
    ...Object.entries({ ...system, type, ...(type === "monster" && { img }) }).map(
      ([key, value]) => `${name} ${key}: ${JSON.stringify(value, sorted)}`,
    ),
    ...items.flatMap((item) => linesOf(`${name} ${item._id}`, item)),
  ];
}

function differences(uuid, copy) {
  if (!packs[uuid]) return [`${uuid} has left the packs`];
  const [has, wanted] = [linesOf(uuid, figuresOf(upgrade(uuid, copy))), linesOf(uuid, packs[uuid])];
  return [
    ...has.filter((line) => !wanted.includes(line)).map((line) => `copy: ${line}`),
    ...wanted.filter((line) => !has.includes(line)).map((line) => `pack: ${line}`),
  ];
}

// When this fails, an entry has changed and its copies need a migration: see docs/development/contributing.md.
test.each(FORMATS)("every entry copied in format %i upgrades to what the packs now hold", (format) => {
  const copies = savedCopies(format);
  expect(copies.length).toBeGreaterThan(250);
  expect(copies.flatMap(([uuid, copy]) => differences(uuid, copy))).toEqual([]);
});

test("no migration changes a copy that already has the entry's figures", () => {
  const stamped = (entry) => ({
    ...entry,
    system: { ...entry.system, formatVersion: 1 },
    items: entry.items?.map(stamped),
  });
  expect(Object.entries(packs).flatMap(([uuid, entry]) => differences(uuid, stamped(entry)))).toEqual([]);
});

const toFormat3 = (item) => upgraded("item", item, { steps: migrations.slice(0, 2) });
const copyOf = (id) => savedCopies(2).find(([uuid]) => uuid.endsWith(id))[1];

test("a scroll of Resist Fire gains the ward, and no longer leaves it to the referee", () => {
  const { system } = copyOf("resistFire000000");
  const description = "<p>Takes 1 less. The referee applies both.</p>";
  const scroll = { name: "Scroll", system: { ...system, identity: "resistFire000000", description } };
  expect(toFormat3(scroll).system).toMatchObject({
    description: "<p>Takes 1 less.</p>",
    powers: [{ type: "boon", traits: [{ type: "elementWard", element: "fire" }] }],
  });
});

test("a Staff of Striking keeps dice of the referee's own", () => {
  const staff = copyOf("staffStriking000");
  staff.system.damage = "3d6";
  expect(upgraded("item", staff).system).toMatchObject({ damage: "3d6", powers: [] });
});

test("a hand-made weapon's extra against a foe becomes the whole bonus, and one typed whole stands", () => {
  const bonus = (value, only = "") => ({ type: "bonus", to: "attack", value, only, save: "" });
  const system = { formatVersion: 2, powers: [bonus(2), bonus(1, "orc"), bonus(3, "undead"), bonus(-1, "dragon")] };
  expect(upgraded("item", { name: "Heirloom", system }).system.powers.map(({ value }) => value)).toEqual([2, 3, 3, -1]);
});
