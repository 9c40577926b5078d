import { expect, test } from "vitest";
import "./support/models.js";
import { likenessOf } from "../../src/actions/imports/likenesses.ts";
import { CLASS_ARTWORK, lookOf } from "../../src/data/actors/artwork.ts";
import redrawn from "../../src/migrations/006-redrawn.json" with { type: "json" };
import { upgraded, upgradedToken } from "../../src/migrations/upgrade.ts";
import { CALLINGS } from "../../src/rules/creation/callings.ts";
import { savedEntries } from "../fixtures/saved-packs.js";
import { pack } from "./support/packs.js";

const icon = (name) => (name.includes(".") ? name : `systems/holmes/icons/${name}.svg`);
const figureOf = (path) => path.split("/").at(-1);
const picturesOf = ({ img, prototypeToken }) => [img, prototypeToken.texture.src];
const actor = (type, system, [img, src], rest) => ({
  ...{ type, img: icon(img), prototypeToken: { texture: { src: icon(src) } } },
  system: { formatVersion: 5, ...system },
  ...rest,
});
const placed = (src, rest) => ({ actorLink: true, texture: { src: icon(src) }, ...rest });
const HOOD = ["cowled", "tokens/cowled"];

test("no two classes or monsters have one figure, and no two of the sample's heroes", () => {
  const figures = [...Object.values(CLASS_ARTWORK), ...pack("monsters")].map(({ img }) => figureOf(img));
  expect(figures.filter((figure, index) => figures.indexOf(figure) < index)).toEqual([]);
  for (const artwork of Object.values(CLASS_ARTWORK))
    expect(new Set(Object.values(artwork).map(figureOf)).size).toBe(1);
  const heroes = pack("sample")[0].actors.filter(({ type }) => type === "character");
  expect(new Set(heroes.map((hero) => figureOf(picturesOf(hero)[1]))).size).toBe(heroes.length);
});

test("each calling is drawn as itself, and a character with no data as a fighter", () => {
  for (const [id, { race, classes }] of Object.entries(CALLINGS)) expect(lookOf({ race, class: classes[0] })).toBe(id);
  const others = [undefined, { class: "bard" }, { race: "dwarf", class: "cleric" }, { class: "normal-man" }];
  expect(others.map(lookOf)).toEqual(["fighter", "fighter", "dwarf", "normal-man"]);
});

test.each([
  ["Dire Wolves", "wolf-head"],
  ["Giant Crab", "crab"],
  ["CRAB, GIANT", "crab"],
  ["Sea Giant", "giant"],
  ["Green dragon (old)", "dragon-head"],
  ["Ghost of a pirate", "ghost"],
  ["Pirates", "swordman"],
  ["Thoul", undefined],
])("an imported %s is drawn as %s", (name, figure) => {
  expect(likenessOf(name)?.token).toBe(figure && icon(`foes/${figure}`));
});

test("an imported stranger with a class is drawn as that class", () => {
  expect(likenessOf("Wolf", { race: "human", class: "cleric", level: 3 }).token).toBe(icon("foes/monk-face"));
});

test.each([
  [{ class: "cleric" }, HOOD, ["monk-face", "tokens/monk-face"]],
  [{ class: "thief" }, HOOD, HOOD],
  [{ race: "dwarf" }, ["mine.png", "tokens/cowled"], ["mine.png", "tokens/dwarf-face"]],
  [{ race: "dwarf" }, ["cowled", "mine.png"], ["dwarf-face", "mine.png"]],
  [{ race: "halfling" }, ["hobbit-door", "foes/hobbit-door"], ["robin-hood-hat", "foes/robin-hood-hat"]],
  [{ class: "cleric" }, ["hobbit-door", "tokens/wizard-face"], ["hobbit-door", "tokens/wizard-face"]],
  [{ class: "cleric", formatVersion: 6 }, HOOD, HOOD],
])("an old character of %j that wears %j is upgraded to %j", (system, was, now) => {
  const old = actor("character", system, was);
  expect(picturesOf(upgraded("actor", old))).toEqual(now.map(icon));
  expect(upgradedToken(placed(was[1]), old).texture.src).toBe(icon(now[1]));
});

test("an unlinked token is drawn as its own class, and one with a picture of its own keeps that", () => {
  const base = actor("character", {}, HOOD);
  const cleric = placed("tokens/cowled", { actorLink: false, delta: { system: { class: "cleric" } } });
  expect([cleric, placed("mine.png")].map((token) => upgradedToken(token, base).texture.src)).toEqual([
    icon("tokens/monk-face"),
    "mine.png",
  ]);
});

test("a copy of each redrawn monster gets its entry's pictures, and another monster in the same pictures does not", () => {
  for (const { id, name, was } of redrawn) {
    const upgrade = (rest) => picturesOf(upgraded("actor", actor("monster", {}, [was.img, was.token], rest)));
    const now = picturesOf(pack("monsters").find(({ _id }) => _id === id));
    expect(upgrade({ name })).toEqual(now);
    expect(upgrade({ name: "Grug", _stats: { compendiumSource: `Compendium.holmes.monsters.Actor.${id}` } })).toEqual(
      now,
    );
    expect(upgrade({ name: "Grug" })).toEqual([was.img, was.token]);
  }
});

test("a redrawn monster that is known only by its name and picture still has its items corrected", () => {
  const uuid = "Compendium.holmes.monsters.Actor.giantSpider00000";
  const old = { ...savedEntries(3)[uuid], _id: "copyInTheWorld00" };
  const { items } = upgraded("actor", { ...old, _stats: { compendiumSource: uuid } });
  expect(upgraded("actor", old).items).toEqual(items);
});
