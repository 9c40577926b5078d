import { expect, test } from "vitest";
import { faultsOf, id, lang, manifest, OGRE, ogre, ROPE, rope } from "./support/project.js";

const adventure = (contents) => ({ "packs/sample/cave.yml": { _id: id("cave"), name: "Cave", ...contents } });
const scene = (tokens) => ({ _id: id("map"), name: "Map", tokens });
const page = (name, content) => ({ _id: id(name), name, text: { content } });

test("a value that a model would reject, alter or drop", async () => {
  const system = { quantity: -2, size: "huge", weight: 5, description: "Hemp.\n" };
  expect(await faultsOf({ "packs/gear/rope.yml": { ...rope, system } })).toEqual([
    "packs/gear/rope.yml: system.quantity: -2 would become 0",
    "packs/gear/rope.yml: system.weight: is not a field, and would be dropped",
    expect.stringContaining("packs/gear/rope.yml: system.description: would be trimmed"),
    expect.stringMatching(/^packs\/gear\/rope.yml: system.size: huge is not a valid choice/),
  ]);
});

test("the same in core fields, embedded documents, overrides and deltas", async () => {
  const faults = await faultsOf({
    "packs/gear/rope.yml": { ...rope, colour: "brown" },
    "packs/gear/nameless.yml": { ...rope, _id: id("nameless"), name: "" },
    ...adventure({
      actors: [{ from: OGRE, items: [{ ...rope, system: { quantity: "2" } }] }],
      scenes: [scene([{ _id: id("token"), actor: OGRE, x: 1.5, delta: { system: { hp: -1 } } }])],
    }),
  });
  expect(faults).toEqual([
    expect.stringMatching(/^packs\/gear\/nameless.yml: name: /),
    "packs/gear/rope.yml: colour: is not a field, and would be dropped",
    "packs/sample/cave.yml > scenes[0] > tokens[0]: x: 1.5 would become 2",
    `packs/sample/cave.yml > actors[0] > items[0]: system.quantity: "2" would become 2`,
    "packs/sample/cave.yml > scenes[0] > tokens[0] > delta: system.hp: -1 would become 0",
  ]);
});

test("a bad, absent or repeated id", async () => {
  const faults = await faultsOf({
    "packs/gear/a.yml": { ...rope, _id: "short" },
    "packs/gear/b.yml": { ...rope, _id: undefined },
    "packs/gear/twin.yml": rope,
    "packs/monsters/ogre.yml": { ...ogre, items: [{ from: ROPE }, { from: ROPE }] },
  });
  expect(faults).toEqual([
    `packs/gear/a.yml: _id must be text of 16 letters and digits, not "short"`,
    "packs/gear/b.yml: _id must be text of 16 letters and digits, not undefined",
    `packs/gear/twin.yml: _id ${rope._id} is already used by packs/gear/rope.yml`,
    `packs/monsters/ogre.yml > items[1]: _id ${rope._id} is already used by packs/monsters/ogre.yml > items[0]`,
  ]);
});

test("a type that is undeclared or has no model", async () => {
  const faults = await faultsOf({
    "system.json": { ...manifest, documentTypes: { Actor: { monster: {} }, Item: { gear: {}, spell: {} } } },
    "lang/en.json": { ...lang, "TYPES.Item.spell": "Spell" },
    "packs/gear/a.yml": { ...rope, _id: id("a"), type: "wand" },
    "packs/gear/b.yml": { ...rope, _id: id("b"), type: "spell" },
  });
  expect(faults).toEqual([
    `packs/gear/a.yml: type "wand" is not declared for Item in system.json`,
    "packs/gear/b.yml: src/data/index.ts has no model for Item.spell",
  ]);
});

test("models that do not load in Node", async () => {
  expect(await faultsOf({ "src/data/index.ts": "export const dataModels = game.models;" })).toEqual([
    "src/data/index.ts: cannot be loaded in Node: game is not defined",
  ]);
});

test("a file that is not a document of some pack", async () => {
  const faults = await faultsOf({
    "packs/gear/a.yml": "name: [",
    "packs/gear/b.yml": "",
    "packs/gear/c.yaml": "name: C",
    "packs/stray/d.yml": rope,
    "packs/monsters/ogre.yml": { ...ogre, items: ["rope.yml"], effects: {} },
  });
  expect(faults).toEqual([
    expect.stringMatching(/^packs\/gear\/a.yml: .* at line 1, column 8$/),
    "packs/gear/b.yml: must hold one document",
    "packs/gear/c.yaml: a pack's sources are .yml files",
    "packs/stray/d.yml: is in no pack that system.json declares",
    "packs/monsters/ogre.yml > items[0]: must be a document",
    "packs/monsters/ogre.yml: effects must be a list",
  ]);
});

test("a broken link, among sound ones of every form", async () => {
  const [entry, lost] = [
    `Compendium.holmes.rules.JournalEntry.${id("book")}`,
    `Compendium.holmes.gear.Item.${id("lost")}`,
  ];
  const links = (...uuids) => uuids.map((uuid) => `@UUID[${uuid}]{text}`).join(" ");
  const faults = await faultsOf({
    "packs/rules/book.yml": {
      _id: id("book"),
      name: "Book",
      pages: [
        page("sound", links(ROPE, `${entry}.JournalEntryPage.${id("broken")}#top`, `.${id("broken")}`)),
        page("broken", `${links(lost, `.${id("lost")}`, `Actor.${ogre._id}`)} @Embed[Item.${id("lost")} inline]`),
      ],
    },
    ...adventure({ actors: [{ from: OGRE }], description: links(`Actor.${ogre._id}`, `Item.${rope._id}`) }),
    "src/a.ts": `fromUuid("${ROPE}");\nfromUuid("${lost}");\nfromUuid(\`Compendium.holmes.gear.Item.\${id}\`);`,
    "templates/a.hbs": links(ROPE, lost),
  });
  expect(faults).toEqual([
    ...[lost, `.${id("lost")}`, `Actor.${ogre._id}`, `Item.${id("lost")}`].map(
      (uuid) => `packs/rules/book.yml > pages[1]: broken link to ${uuid}`,
    ),
    `packs/sample/cave.yml: broken link to Item.${rope._id}`,
    `src/a.ts:2: broken link to ${lost}`,
    `templates/a.hbs:1: broken link to ${lost}`,
  ]);
});

test("a broken `from`, `actor` or `actorId`", async () => {
  const tokens = [
    { _id: id("one"), actor: ROPE },
    { _id: id("two"), actor: OGRE },
  ];
  expect(await faultsOf(adventure({ items: [{ from: `${ROPE}x` }], scenes: [scene(tokens)] }))).toEqual([
    `packs/sample/cave.yml > items[0]: from: ${ROPE}x is no Item in the packs`,
    `packs/sample/cave.yml > scenes[0] > tokens[0]: actor: ${ROPE} is no Actor in the packs`,
    `packs/sample/cave.yml > scenes[0] > tokens[1]: actorId "${ogre._id}" is no Actor in this adventure`,
  ]);
});

test("a folder that is elsewhere, of another kind or inside itself", async () => {
  const faults = await faultsOf({
    "packs/gear/loop.yml": { _id: id("loop"), name: "Loop", type: "Item", folder: id("loop") },
    "packs/monsters/ogre.yml": { ...ogre, folder: id("loop") },
    ...adventure({
      folders: [{ _id: id("cast"), name: "Cast", type: "Actor" }],
      actors: [{ from: OGRE, folder: id("cast") }],
      items: [{ from: ROPE, folder: id("cast") }],
    }),
  });
  expect(faults).toEqual([
    "packs/gear/loop.yml: the folder is inside itself",
    `packs/monsters/ogre.yml: folder "${id("loop")}" is no Actor folder beside it`,
    `packs/sample/cave.yml > items[0]: folder "${id("cast")}" is no Item folder beside it`,
  ]);
});
