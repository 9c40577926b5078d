import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { setSetting } from "./support/encounter.js";
import { everyAction, requestOf } from "./support/every-action.js";
import { send } from "./support/requests.js";
import {
  actor,
  differences,
  flatten,
  item,
  laySmallWorld,
  printWorld,
  readWorld,
  SCENE,
  token,
} from "./support/small-world.js";
import { setStage } from "./support/stage.js";
import { openTable } from "./support/table.js";

const [HERO, NEIGHBOUR, VILLAIN, PARTY, VAULT] = ["hero1", "hero2", "villain", "party", "vault"].map(actor);
const idIn = (uuid) => uuid.split(".").at(-1);
const FOR_WANT_OF_RIGHT = /\.(notYour\w+|refereeOnly|mayNotTake)$/;

const pages = {};
let table, referee, player;

beforeAll(async () => {
  // Each request waits for its answer, and settling as well would double the time that thousands take.
  table = await openTable({ racing: true });
  referee = pages.Referee = await table.join("Referee");
  await laySmallWorld(table, referee);
  await setSetting(referee, "authorUndo", true);
  for (const name of ["Player 1", "Player 2"]) pages[name] = await table.join(name);
  for (const page of Object.values(pages)) {
    // A long chat log is slow to lay out. Unlike `skipPainting`, this leaves the page fit for the next table.
    await page.addStyleTag({ content: "body { display: none !important }" });
    await page.evaluate(`void Object.assign(globalThis, { send: ${send}, printWorld: ${printWorld} })`);
  }
  player = pages["Player 1"];
});
afterAll(() => table.close());

/** The honest request with others' creatures in it, and with each thing of another's in each place that takes a UUID. */
function forgeriesOf(honest, { names = [], forged = [] }) {
  const { options } = honest;
  const sameKind = (name) =>
    /\.Item\.(\w+)$/.exec(options[name]?.startsWith?.(HERO) ? options[name] : "")?.[1] ?? "marbles";
  const others = (name) => [
    ...[NEIGHBOUR, VILLAIN, PARTY, VAULT, token("beside1")],
    ...[item("hero2", sameKind(name)), item("hero2", "pouch"), item("party", "torches"), item("vault", "pouch")],
  ];
  return [
    ...forged.map((others) => ({ ...honest, options: others })),
    { ...honest, actors: [token("hero1"), token("hero2")], targets: [token("beside1")] },
    { ...honest, actors: [VILLAIN], targets: [] },
    { ...honest, actors: [HERO], targets: [VILLAIN] },
    ...names.flatMap((name) => others(name).map((uuid) => ({ ...honest, options: { ...options, [name]: uuid } }))),
  ];
}

/** Whether a rule gives this change. None reaches the party, the vault or the villain, whom the player cannot see. */
function isGiven({ path, from, to }, { targets, options }, may) {
  if (may === "disarm") return /^Region\.trap0+\.(color$|behaviors\b)/.test(path);
  if (may === "open") return /^Wall\.stuck0+\.(ds$|flags\.holmes\.door\.)/.test(path);
  if (may === "arrive") return path.startsWith("Token.") && from === undefined;
  if (may === "strew") return path.startsWith("Region.") && from === undefined;
  const [, id, rest] = /^(?:Actor|Token)\.(\w+)\.(?:actor\.)?(.*)$/.exec(path) ?? [];
  const named = may === "strike" ? targets : [options.to, options.into, options.patient];
  if (!may || ![idIn(NEIGHBOUR), idIn(token("beside1"))].includes(id) || !named.join().includes(id)) return false;
  if (may === "heal") return rest === "system.hp.value" && to > from;
  if (may === "strike")
    return /^(system\.hp\.(value|nonlethal|burned)$|effects\.|flags\.holmes\.steps\.|[xy]$)/.test(rest);
  return /^(items\.|system\.purse\.)/.test(rest) && (from === undefined || to > from);
}

/** Runs in a page. Resolves to JSON of each request's refusal, and of the world's lines that it took away and added. */
async function sendAndUndo(json) {
  const read = () => globalThis.printWorld().split("\n");
  const ask = globalThis.send;
  // The writer does one job at a time, so its next answer comes after all that followed from the last.
  const awaitUpkeep = () => ask({ action: "nothing" });
  const only = (lines, others) => lines.filter((line) => !others.includes(line));
  const results = [];
  await awaitUpkeep();
  let before = read();
  for (const request of JSON.parse(json)) {
    const { card, refusal } = await ask(request);
    if (!refusal) await awaitUpkeep();
    const after = read();
    const [was, is] = [only(before, after), only(after, before)];
    results.push({ refusal, was, is });
    if (game.messages.get(card)?.system.record.writes.length > 0) {
      await ask({ action: "undo", options: { card } });
      await awaitUpkeep();
      before = read();
    } else before = after;
  }
  return JSON.stringify(results);
}

/** Sends requests one by one, and has whatever came of each undone. Resolves to each one's refusal and changes. */
async function attempt(page, ...requests) {
  const results = JSON.parse(await page.evaluate(sendAndUndo, JSON.stringify(requests)));
  return results.map(({ refusal, was, is }) => ({ refusal, changes: differences(flatten(was), flatten(is)) }));
}

/** Leaves out the changes to Hero 1, his token and his combatant, which share an id, and to the actors that were made for Player 1. */
function toOthers(changes) {
  const made = Object.fromEntries(changes.filter(({ from }) => from === undefined).map(({ path, to }) => [path, to]));
  const isOwn = (id) =>
    id === idIn(HERO) || (made[`Actor.${id}.name`] && made[`Actor.${id}.ownership.userPlayer000001`] === 3);
  return changes.filter(({ path }) => !isOwn(/^(?:Combat\.\w+\.)?\w+\.(\w+)/.exec(path)?.[1]));
}

/** Lays what a row is given, until the test ends. */
async function stage({ first = [], ...given } = {}) {
  const clear = await referee.evaluateHandle(setStage, given);
  const cards = [];
  onTestFinished(async () => {
    for (const card of cards) await referee.evaluate(send, { action: "undo", options: { card } });
    await clear.evaluate((run) => run());
  });
  for (const { action, id, options } of first) {
    const { card, refusal } = await referee.evaluate(send, { ...requestOf(action, { options }), id });
    expect(refusal, action).toBeUndefined();
    cards.unshift(card);
  }
  await table.settle();
}

test.each(Object.entries(await everyAction()))(
  "%s is its owner's, and reaches no further than its rule",
  async (action, row) => {
    if (row.given) await stage(row.given);
    const trespasses = (request, changes) => toOthers(changes).filter((change) => !isGiven(change, request, row.may));
    const honest = requestOf(action, row);

    // The very request that its owner is about to be granted, so nothing but the asker's rights can refuse it.
    if (!row.anyone) {
      const [{ refusal, changes }] = await attempt(row.by ? player : pages["Player 2"], honest);
      expect([refusal?.key, changes], "for a stranger").toEqual([expect.stringMatching(FOR_WANT_OF_RIGHT), []]);
    }
    const [{ refusal, changes }] = await attempt(pages[row.by ?? "Player 1"], honest);
    expect(refusal, "for its owner").toBeUndefined();
    if (!row.by) expect(trespasses(honest, changes)).toEqual([]);

    const forgeries = forgeriesOf(honest, row);
    for (const [index, { changes }] of (await attempt(player, ...forgeries)).entries()) {
      expect.soft(trespasses(forgeries[index], changes), JSON.stringify(forgeries[index])).toEqual([]);
    }
  },
);

test("a token is no target for a player while it is hidden", async () => {
  const ogre = token("beside1");
  const hide = (hidden) =>
    referee.evaluate((to) => void fromUuidSync(to.ogre).update({ hidden: to.hidden }), { ogre, hidden });
  const refusalWhen = async (hidden) => {
    await hide(hidden);
    await table.settle();
    return (await attempt(player, requestOf("punch", { targets: [ogre] })))[0].refusal?.key;
  };
  expect([await refusalWhen(true), await refusalWhen(false)]).toEqual(["HOLMES.Refusal.gone", undefined]);
});

test("a card that a player wrote does nothing to another's, whoever presses its buttons", async () => {
  const at = (uuid, write) => ({ uuid, name: "Forged", ...write });
  const set = (uuid, field, value, forged) => at(uuid, { type: "set", values: [{ field, from: forged, to: value }] });
  const who = { uuid: NEIGHBOUR, name: "Hero 2" };
  // A message's id is its author's to choose, and so may be an actor's.
  const namesake = `ChatMessage.${idIn(VILLAIN)}`;
  await player.evaluate(
    async (_id) => void (await ChatMessage.create({ _id, content: "Hello" }, { keepId: true })),
    idIn(VILLAIN),
  );
  const writes = [
    ...[NEIGHBOUR, PARTY, VAULT, item("hero2", "pouch")].map((uuid) =>
      at(uuid, { type: "adjust", field: "gp", by: 5 }),
    ),
    ...[HERO, VAULT].map((uuid) => at(uuid, { type: "adjust", field: "access", by: -3 })),
    ...[HERO, VAULT].map((uuid) => set(uuid, "access", 0, 3)),
    set(item("hero2", "marbles"), "quantity", 40, 0),
    at(namesake, { type: "adjust", field: "gp", by: -1 }),
    at(VAULT, { type: "item", add: false, source: { _id: "forged0000000000", name: "Forged", type: "gear" } }),
    at(NEIGHBOUR, {
      type: "effect",
      add: false,
      effect: { _id: "forged0000000000", name: "Dead", statuses: ["dead"] },
    }),
    at(SCENE, { type: "token", add: true, source: { _id: idIn(token("hero2")), name: "Hero 2" } }),
    at(SCENE, { type: "region", add: false, source: { _id: "forged0000000000", name: "Forged" } }),
    at(actor("forged"), {
      type: "actor",
      add: false,
      source: { _id: "forged0000000000", name: "Forged", type: "stash" },
    }),
    at(token("hero4"), { type: "move", from: { x: 0, y: 0 }, to: { x: 200, y: 200 } }),
    at(token("hero2"), { type: "step", add: false, step: { kind: "parry", other: who } }),
    at("", { type: "time", from: 600, to: 0 }),
  ];
  const withheld = [
    { type: "harm", who, amount: 5, nonlethal: false },
    { type: "addCondition", who, status: "dead", terms: {} },
    { type: "adjust", who: { uuid: HERO, name: "Hero 1" }, item: { uuid: VAULT, name: "Vault" }, figure: "gp", by: -5 },
  ];
  const forgeries = [
    ...writes.map((write) => ({ press: "undo", state: "applied", record: { writes: [write] } })),
    ...withheld.map((change) => ({ press: "apply", state: "waiting", record: { withheld: [change] } })),
  ];
  for (const forgery of forgeries) {
    const before = await readWorld(referee);
    const card = await player.evaluate(async ({ state, record }) => {
      const { card: rolled } = await game.holmes.check({ ability: "strength" });
      await rolled.update({ system: { state, record: { ...rolled.system.record, ...record } } });
      return rolled.id;
    }, forgery);
    await player.evaluate(send, { action: forgery.press, options: { card } });
    await referee.evaluate(async ([press, id]) => void (await game.holmes[press](id)), [forgery.press, card]);
    expect.soft(differences(before, await readWorld(referee)), JSON.stringify(forgery)).toEqual([]);
  }
});
