import { idOf } from "./ids.js";
import { createScene } from "./screen.js";

export const SCENE = `Scene.${idOf("arena")}`;
export const actor = (word) => `Actor.${idOf(word)}`;
export const item = (holder, word) => `${actor(holder)}.Item.${idOf(word)}`;
export const token = (word) => `${SCENE}.Token.${idOf(word)}`;

/** Runs in the referee's page. */
async function furnish(suffix) {
  const named = (name) => name + suffix;
  const copy = async (pack, name, system = {}) => {
    const shelf = game.packs.get(`holmes.${pack}`);
    const source = (await shelf.getDocument(shelf.index.getName(name, { strict: true })._id)).toObject();
    return foundry.utils.mergeObject(source, { system, folder: null });
  };
  const shared = async () => [
    { _id: "marbles000000000", name: "Marbles", type: "gear", system: { quantity: 40, price: null } },
    { ...(await copy("equipment", "Pouch", { purse: { gp: 20 } })), _id: "pouch00000000000" },
    { ...(await copy("equipment", "Torch", { quantity: 30 })), _id: "torches000000000" },
    {
      ...(await copy("magic-items", "Potion of Healing", { quantity: 20, identified: true })),
      _id: "potions000000000",
    },
  ];
  const kit = async () => [
    ...(await shared()),
    { _id: "buttons000000000", name: "Buttons", type: "gear", system: { quantity: 200, weight: 0, price: null } },
    { ...(await copy("equipment", "Dagger", { carried: "held" })), _id: "blade00000000000" },
    { ...(await copy("equipment", "Salt", { quantity: 30 })), _id: "salt000000000000" },
    { ...(await copy("equipment", "Oil", { quantity: 30 })), _id: "oil0000000000000" },
    { ...(await copy("equipment", "Caltrops", { quantity: 3 })), _id: "caltrops00000000" },
    await copy("equipment", "Tinder Box"),
    { ...(await copy("magic-items", "Wand of Cold", { charges: 40, identified: true })), _id: "wand000000000000" },
    { ...(await copy("magic-items", "Ring of Protection +1", { identified: false })), _id: "ring000000000000" },
    { ...(await copy("spells", "Magic Missile", { memorised: 30 })), _id: "spell00000000000" },
    { ...(await copy("spells", "Sleep", { heldAs: "scroll" })), _id: "scroll0000000000" },
  ];
  const holder = (id, name, type, system, items, ownership = {}) => ({
    _id: id.padEnd(16, "0"),
    ...{ name: named(name), type, ownership: { default: 0, ...ownership } },
    system: { purse: { gp: 300, sp: 50 }, ...system },
    items: items.map((item) => ({ ...item, name: named(item.name) })),
    prototypeToken: { name: named(name), actorLink: true },
  });
  const scores = { strength: 18, intelligence: 16, wisdom: 12, constitution: 12, dexterity: 12, charisma: 12 };
  const caster = { class: "magic-user", level: 11, hp: { value: 900, max: 990 }, abilities: scores };
  const players = game.users.filter(({ isGM }) => !isGM);
  const heroes = [];
  for (const [index, { id }] of players.entries()) {
    heroes.push(holder(`hero${index + 1}`, `Hero ${index + 1}`, "character", caster, await kit(), { [id]: 3 }));
  }
  const members = heroes.slice(1).map(({ _id }) => `Actor.${_id}`);
  const ogre = await copy("monsters", "Ogre", { fixedHitPoints: true, hp: { value: 150, max: 150 } });
  await Actor.createDocuments(
    [
      ...heroes,
      holder("villain", "Villain", "character", caster, await kit()),
      holder("party", "Party", "party", { members }, await shared()),
      holder("chest", "Chest", "stash", {}, await shared(), { default: 2 }),
      holder("vault", "Vault", "stash", {}, await shared()),
      { ...ogre, _id: "ogre000000000000", name: named("Ogre") },
    ],
    { keepId: true },
  );
  const place = async (id, actor, x, y, more) => {
    const draft = await game.actors.get(actor).getTokenDocument({ x, y, ...more }, { parent: canvas.scene });
    return { ...draft.toObject(), _id: id.padEnd(16, "0") };
  };
  const tokens = [];
  for (const [index, { _id }] of heroes.entries()) {
    const [x, y] = [100 + (index % 2) * 100, 100 + Math.floor(index / 2) * 100];
    tokens.push(await place(_id, _id, x, y));
    for (const [id, at] of Object.entries({
      beside: { x: x === 100 ? 0 : 300, y },
      beyond: { x, y: y === 100 ? 0 : 300 },
    })) {
      tokens.push(
        await place(`${id}${index + 1}`, "ogre000000000000", at.x, at.y, { name: named(`Ogre ${id} ${index + 1}`) }),
      );
    }
    await players[index].update({ character: _id });
  }
  await canvas.scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
}

/**
 * Sets up four heroes, one to a player, in a ring of ogres. All but the first march in a party. Anyone may use the
 * chest, and no player knows of the vault or the villain. `suffix` ends every name.
 */
export async function laySmallWorld(table, referee, suffix = "") {
  await createScene(referee, { _id: idOf("arena"), name: `Arena${suffix}`, width: 400, height: 400 });
  await table.settle();
  await referee.evaluate(furnish, suffix);
  await table.settle();
}

/** Runs in a page. Returns all that play can change as lines of text, which Playwright carries much faster than objects. */
export function printWorld() {
  const lines = [];
  const add = (path, value) => lines.push(`${path} ${JSON.stringify(value)}`);
  // An undo puts a waiting step back last, and their order means nothing.
  const byKindAndFoe = (a, b) => `${a.kind} ${a.other?.uuid}`.localeCompare(`${b.kind} ${b.other?.uuid}`);
  add("time", game.time.worldTime);
  for (const actor of game.actors) add(`Actor.${actor.id}`, actor._source);
  for (const token of canvas.scene.tokens) {
    // Foundry also records a token that is pushed or put back, which uses up none of its move.
    const _movementHistory = token._source._movementHistory.filter(({ action }) => action !== "displace");
    add(`Token.${token.id}`, { ...token._source, _movementHistory });
    const steps = canvas.scene.flags.holmes?.steps?.[token.id] ?? [];
    add(`Token.${token.id}.flags.holmes.steps`, steps.toSorted(byKindAndFoe));
    if (!token.actorLink) add(`Token.${token.id}.actor`, token.actor._source);
  }
  const { regions, walls, lights, drawings, notes } = canvas.scene;
  for (const each of [regions, walls, lights, drawings, notes, game.combats].flatMap(({ contents }) => contents)) {
    add(`${each.documentName}.${each.id}`, each._source);
  }
  for (const each of [game.scenes, game.journal, game.folders].flatMap(({ contents }) => contents)) {
    add(each.uuid, each.name);
  }
  return lines.join("\n");
}

/** The writer's stamps are left out of a reading, and so are Foundry's, which names whoever puts an item back as its owner. */
const isStamp = (path, key) =>
  key === "_stats" ||
  key === "delta" ||
  (key === "ownership" && /\.items\.\w+$/.test(path)) ||
  (key === "written" && path.endsWith(".flags.holmes"));

function leavesOf(path, value) {
  if (value === null) return [];
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    isStamp(path, key) ? [] : leavesOf(`${path}.${inner?._id ?? key}`, inner),
  );
}

/** Each document's last line and its leaves, by path. Most documents are the same from one reading to the next. */
const lastRead = new Map();

/** Returns lines of `printWorld` as one flat record of paths. */
export function flatten(lines) {
  const flat = {};
  for (const line of lines) {
    const [path] = line.split(" ", 1);
    if (lastRead.get(path)?.line !== line) {
      lastRead.set(path, { line, leaves: leavesOf(path, JSON.parse(line.slice(path.length))) });
    }
    for (const [leaf, value] of lastRead.get(path).leaves) flat[leaf] = value;
  }
  return flat;
}

/** Reads all that play can change, as one flat record of paths. */
export async function readWorld(page) {
  return flatten((await page.evaluate(printWorld)).split("\n"));
}

/** Lists each path whose value differs between two readings. */
export function differences(before, after) {
  const changed = Object.keys(before).filter((path) => before[path] !== after[path]);
  const added = Object.keys(after).filter((path) => !(path in before));
  return [...changed, ...added].map((path) => ({ path, from: before[path], to: after[path] }));
}
