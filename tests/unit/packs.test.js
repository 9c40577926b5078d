import { describe, expect, test } from "vitest";
import { withDescendants } from "../../scripts/build/packs/hierarchy.ts";
import { characterCombatStats } from "../../src/rules/characters/progression.ts";
import { provenanceIds } from "../../src/rules/core/terms.ts";
import { houseRules } from "../../src/rules/house-rules/catalogue.ts";
import { contestOdds, parseHitDice } from "../../src/rules/index.ts";
import { documents, pack } from "./support/packs.js";

const named = (list, name) => list.find((entry) => entry.name === name);
const idsOf = (list) => list.map(({ _id }) => _id).toSorted();

const macros = pack("macros").toSorted((a, b) => a.sort - b.sort);
const journal = named(pack("rules"), "Holmes and the House Rules");
const pages = pack("rules").flatMap((entry) => entry.pages);
const [adventure] = pack("sample");

const DIRTY_FIGHTING = [
  ["Throw Salt", "throwSalt()"],
  ["Trip", "trip()"],
  ["Shove", "shove()"],
  ["Call for a Shove", "shove({ askForHelp: true })"],
  ["Wrestle", "wrestle()"],
  ["Feint", "feint()"],
  ["Attack", "attack()"],
  ["Stand Up", "standUp()"],
  ["Hold Action", "holdAction()"],
  ["Counter-Spell", "counterSpell()"],
  ["Throw Sand", "throwSand()"],
  ["Shield Wall Push", "shieldWallPush()"],
  ["Call for a Shield Wall Push", "shieldWallPush({ askForHelp: true })"],
  ["Punch", "punch()"],
  ["Makeshift Weapon", "makeshift()"],
  ["Pick Up Weapon", "pickUpWeapon()"],
  ["Rest", "rest()"],
  ["Pass a Round", "passTime({ rounds: 1 })"],
  ["Pass a Turn", "passTime({ turns: 1 })"],
];

const COMBAT = [
  ["Parry", "parry()"],
  ["Flee", "flee()"],
  ["Throw Flask", "throwFlask()"],
  ["Set Alight", "ignite()"],
  ["Salt the Zombie", "saltZombie()"],
  ["Close In", "closeIn()"],
  ["Group Attack", "groupAttack()"],
  ["Morale", "morale()"],
  ["Reaction", "reaction()"],
  ["Surprise", "surprise()"],
];

describe("the macros", () => {
  test.each(macros)("$name is a single call on game.holmes", ({ type, command }) => {
    expect(type).toBe("script");
    expect(command.trim()).toMatch(/^return game\.holmes\.\w+\([^();]*\);$/);
  });

  test("for fighting come first, and each make the one call that their name promises, in hotbar order", () => {
    const calls = [...DIRTY_FIGHTING, ...COMBAT];
    expect(macros.slice(0, calls.length).map(({ name, type, command }) => [name, type, command])).toEqual(
      calls.map(([name, call]) => [name, "script", `return game.holmes.${call};`]),
    );
  });

  test("are each linked, by name, from a rules journal", () => {
    const text = pages.map((page) => page.text.content).join(" ");
    const unlinked = macros.filter(({ _id, name }) => !text.includes(`Macro.${_id}]{${name}}`));
    expect(idsOf(unlinked)).toEqual([]);
  });
});

describe("the rules journals", () => {
  test.each(houseRules)("have one page for $id, with its category", ({ id, category }) => {
    const found = pages.filter(({ flags }) => flags?.holmes.rule === id);
    expect(found.map(({ name }) => name.slice(-3))).toEqual([`[${category}]`]);
  });

  test("have no page for a rule that is not played", () => {
    const ids = pages.flatMap(({ flags }) => flags?.holmes.rule ?? []);
    expect(ids.filter((id) => !houseRules.some((rule) => rule.id === id))).toEqual([]);
  });

  test("credit the articles and the icons", () => {
    expect(named(journal.pages, "Credits").text.content).toMatch(/donjonlands\.com.*game-icons\.net/);
  });
});

describe("actors and items, carried or not", () => {
  const entries = documents.flatMap(withDescendants).filter((entry) => ["Actor", "Item"].includes(entry.documentName));
  const failing = (isSound) => entries.filter(({ data }) => !isSound(data.system)).map(({ where }) => where);

  test("say where their figures come from", () => {
    expect(entries).not.toHaveLength(0);
    expect(failing(({ source }) => source?.citation && provenanceIds.includes(source.provenance))).toEqual([]);
  });

  // An entry from the book may add a ruling of its own, such as the size of an area.
  test("say that they are a ruling when their source does", () => {
    const isConsistent = ({ source, description, notes }) =>
      source?.provenance !== "ruling" || (description ?? notes).includes("this system's ruling");
    expect(failing(isConsistent)).toEqual([]);
  });
});

describe("the sample encounter", () => {
  const [scene] = adventure.scenes;
  const spaceOf = (name) => {
    const { x, y } = named(scene.tokens, name);
    return [x / scene.grid.size, y / scene.grid.size];
  };
  const offset = (from, to) => spaceOf(to).map((along, axis) => along - spaceOf(from)[axis]);
  const party = ["Phenster", "Beowulf", "Jinx", "Friar"];

  test("brings its actors, each but the party with a token, the dirty-fighting macros and their rules", () => {
    const placed = adventure.actors.filter(({ type }) => type !== "party");
    const cast = new Set(adventure.scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
    expect([...cast].toSorted()).toEqual(idsOf(placed));
    expect(idsOf(adventure.macros)).toEqual(idsOf(DIRTY_FIGHTING.map(([name]) => named(macros, name))));
    const notes = new Set(adventure.scenes.map((each) => each.journal));
    expect(idsOf(adventure.journal)).toEqual([journal._id, ...notes].toSorted());
  });

  test("gives players the heroes and nothing of the foes", () => {
    const ownedAt = (level) => adventure.actors.filter(({ ownership }) => ownership.default === level);
    expect(ownedAt(3).map(({ name }) => name)).toEqual(["Mandykin", "Beowulf", "Jinx", "Phenster", "Friar"]);
    const below = ["Patient Claimant", "Clerk", "Sorter", "Registrar", "In-Tray", "Unclaimed Property", "Plinth"];
    expect(ownedAt(0).map(({ name }) => name)).toEqual(["Ogre", "Balrog", "Rival Magic-User", ...below]);
  });

  test("has the heroes march as a party, their gear in containers that they have", () => {
    const heroes = adventure.actors.filter(({ ownership }) => ownership.default === 3);
    const { members } = named(adventure.actors, "The Party").system;
    expect(members.toSorted()).toEqual(idsOf(heroes).map((id) => `Actor.${id}`));
    for (const { items } of heroes) {
      const homes = new Set(items.flatMap(({ system }) => system.container ?? []));
      expect([...homes]).toEqual([named(items, "Backpack")._id]);
    }
  });

  test("sets each fight up ready to roll", () => {
    expect(offset("Mandykin", "Ogre")).toEqual([1, 0]);
    expect(party.map((hero) => offset("Balrog", hero))).toEqual([-1, 0, 1, 2].map((down) => [-1, down]));
    expect(offset("Phenster", "Rival Magic-User").map((spaces) => spaces * scene.grid.distance)).toEqual([30, 0]);
  });

  test("gives Mandykin the article's even chance to trip the ogre", () => {
    const { system } = named(adventure.actors, "Mandykin");
    const { hitDice } = characterCombatStats([system], "human");
    const ogre = parseHitDice(named(adventure.actors, "Ogre").system.hitDice);
    expect(system.abilities.dexterity).toBe(17);
    expect(contestOdds([{ ...hitDice, bonus: hitDice.bonus + 2 }], [ogre]).win).toBeCloseTo(0.5, 10);
  });
});
