import { expect, onTestFinished, test } from "vitest";
import { everyAction, plainAttacks } from "./support/every-action.js";
import { skipPainting } from "./support/screen.js";
import { differences, laySmallWorld, readWorld } from "./support/small-world.js";
import { LASTING, layErrand } from "./support/stress/errands.js";
import { Ledger } from "./support/stress/ledger.js";
import { MISHAPS } from "./support/stress/mishaps.js";
import { beginFight, drawsFrom, playAtRandom, seeded } from "./support/stress/random-play.js";
import { giftTo, totalsDue, totalsOf } from "./support/stress/totals.js";
import { detachUpkeep, setClock, standsAlone, undoPlan } from "./support/stress/undoing.js";
import { openTable } from "./support/table.js";

// The seed fixes each user's choices and the mishaps. Which of two racing requests comes first is up to the machine.
const SEED = Number(process.env.HOLMES_STRESS_SEED ?? 1977);
const USUAL_ACTIONS = 200;
const ACTIONS = Number(process.env.HOLMES_STRESS_ACTIONS ?? USUAL_ACTIONS);
const GENERATION = Number(process.env.HOLMES_STRESS_GENERATION ?? 14);

const REFEREES = ["Referee", "Second Referee"];
const PLAYERS = ["Player 1", "Player 2", "Player 3", "Player 4"];
const EACH_A_ROUND = 4;
/** The world may be in no state for an errand, so it is tried this many times. */
const TRIES = 3;
const ROWS = await everyAction();
const PLAIN_ATTACKS = await plainAttacks();

async function agreedWorld(pages) {
  const read = async (page) => ({
    ...(await readWorld(page)),
    cards: await page.evaluate(() =>
      game.messages
        .map(({ id, system }) => `${id} ${system.state}`)
        .sort()
        .join(),
    ),
  });
  const [first, ...others] = await Promise.all(pages.map(read));
  for (const other of others) expect(differences(first, other), "clients disagree").toEqual([]);
  delete first.cards;
  return first;
}

/** Six users in the small world, and all that the test knows of their play. `step` says how far it has come. */
async function openSession() {
  const table = await openTable({ generation: GENERATION, racing: true });
  onTestFinished(() => table.close());
  const everyone = [await table.join(REFEREES[0])];
  await laySmallWorld(table, everyone[0]);
  for (const name of [REFEREES[1], ...PLAYERS]) everyone.push(await table.join(name));
  for (const page of everyone) await skipPainting(page);
  const random = seeded(SEED);
  const session = {
    ...{ table, everyone, referees: everyone.slice(0, 2), players: everyone.slice(2) },
    ...{ start: await agreedWorld(everyone), ledger: new Ledger(table) },
    ...{ told: [], deleted: [], fights: [], taken: 0, succeeded: new Set(), refusals: {}, step: "setting up" },
    pick: (list) => list[Math.floor(random() * list.length)],
    play: (pages, how) => Promise.all(pages.map((page) => takeActions(page, how))),
  };
  async function takeActions(page, { count = EACH_A_ROUND, leavesTracker = false } = {}) {
    session.taken += count;
    const turns = Array.from({ length: count }, () => drawsFrom(random));
    await page.evaluate((set) => void Object.assign(globalThis, set), { plainAttacks: PLAIN_ATTACKS, leavesTracker });
    session.told.push(...(await page.evaluate(playAtRandom, turns)));
  }
  return session;
}

/** Two of the heroes fight, and the others go about their business. Every other fight is begun by its action, for all. */
async function pickFight({ table, referees, ledger, fights, pick }) {
  const plansBefore = ledger.plans.length;
  const heroes = fights.length % 2 ? [] : [pick(["Hero 1", "Hero 2"]), pick(["Hero 3", "Hero 4"])];
  fights.push({ plansBefore, ...(await referees[0].evaluate(beginFight, heroes)) });
  await table.settle();
}

/** Checks the plans so far, and notes which actions have succeeded. */
async function expectEachDoneOnce({ table, ledger, told, succeeded }) {
  await table.settle();
  expect(table.errors).toEqual([]);
  expect(ledger.unfinished, "left half done").toEqual([]);
  const requests = ledger.plans.flatMap(({ answer }) => answer?.request ?? []);
  const repeated = requests.filter((id, index) => requests.indexOf(id) !== index);
  expect(repeated, "carried out twice").toEqual([]);
  const carriedOut = new Set(requests);
  const misled = told.filter(({ request, refusal }) => refusal && carriedOut.has(request.id));
  expect(misled, "refused, yet carried out").toEqual([]);
  for (const { request, done } of told) if (done) succeeded.add(request.action);
  for (const { cards } of ledger.plans) succeeded.add(cards[0]?.action);
}

async function expectSound(session) {
  const { everyone, start, ledger, deleted } = session;
  await expectEachDoneOnce(session);
  expect(totalsOf(await agreedWorld(everyone))).toEqual(totalsDue(start, ledger, deleted));
}

/**
 * Plays an action's row in the world as play has left it, while two others act. It is all undone at once, since an heir
 * or a year's journey would leave no world to go on in.
 */
async function runErrand(session, action) {
  const { table, everyone, referees, ledger, succeeded, refusals, pick } = session;
  session.step = `the errand ${action}, from action ${++session.taken}`;
  const [row, tries] = [ROWS[action], (refusals[action] ??= [])];
  // A player is stopped by much that is only named to a referee, such as being out of turn.
  const asker = everyone[[...REFEREES, ...PLAYERS].indexOf(tries.length > 0 ? "Referee" : (row.by ?? "Player 1"))];
  const plansBefore = ledger.plans.length;
  const errand = await layErrand(table, referees[0], action, row);
  const [staged, plansStaged] = [await readWorld(referees[0]), ledger.plans.length];

  const others = everyone.filter((page) => page !== asker);
  const rivals = tries.length > 1 ? [] : [...new Set([pick(others), pick(others)])];
  const [refusal] = await Promise.all([errand.run(asker), session.play(rivals, { count: 1, leavesTracker: true })]);
  if (refusal) tries.push(refusal);
  else succeeded.add(action);
  await expectEachDoneOnce(session);
  await agreedWorld([referees[0], pick(everyone.slice(1))]);

  await undoBackTo(session, plansStaged);
  await errand.dropLasting();
  session.step = `the end of the errand ${action}`;
  expect.soft(differences(staged, await readWorld(referees[0])), session.step).toEqual([]);
  await undoBackTo(session, plansBefore);
  await errand.clear();
  await undoBackTo(session, plansBefore);
}

/** Returns the actions that are yet to succeed and may be tried again. Those given a fight come with every fight. */
function errandsLeft({ succeeded, refusals }) {
  const isOpen = (id) => !succeeded.has(id) && (refusals[id]?.length ?? 0) < TRIES;
  return Object.keys(ROWS).filter((id) => isOpen(id) && !ROWS[id].given?.fight);
}

/** A run that is longer than usual goes on until every action has succeeded. */
async function playTheRest(session) {
  const { referees, refusals } = session;
  await referees[0].evaluate(async () => void (await game.combat?.delete()));
  await expectSound(session);
  for (const id of Object.keys(refusals)) refusals[id].length = Math.min(refusals[id].length, 1);
  for (let left; (left = errandsLeft(session)).length > 0;) await runErrand(session, left[0]);
}

/** Play may have killed the foe that an action needs, so such an action is tried once more when all has been undone. */
async function expectEverySuccess(session) {
  const { succeeded, refusals } = session;
  const left = () => Object.keys(ROWS).filter((id) => !succeeded.has(id));
  for (const id of left()) if (!ROWS[id].given?.fight) await runErrand(session, id);
  session.step = "the end of the errands";
  const failed = left().map((id) => [id, refusals[id]]);
  expect(failed, "never succeeded").toEqual([]);
}

async function playThroughMishaps(session) {
  const { referees, ledger, told, pick } = session;
  const unseen = Object.keys(MISHAPS);
  for (let round = 1; session.taken < ACTIONS || unseen.length > 0; round++) {
    const mishap = unseen.shift() ?? pick([...Object.keys(MISHAPS), "delay", "repeat", "truce"]);
    session.step = `round ${round} (${mishap}), from action ${session.taken + 1}`;
    if (round % 2 === 0 && (await referees[0].evaluate(() => !game.combat))) await pickFight(session);
    await MISHAPS[mishap](session);
    await expectSound(session);
    for (let errands = ACTIONS > USUAL_ACTIONS ? 2 : round % 2; errands > 0; errands--) {
      const action = pick(errandsLeft(session));
      if (action) await runErrand(session, action);
    }
  }
  if (ACTIONS > USUAL_ACTIONS) await playTheRest(session);
  session.step = "the end of play";
  expect(told.filter(({ done }) => done).length, "too few were allowed").toBeGreaterThan(told.length / 3);
  const played = ledger.plans.map(({ cards }) => cards[0]?.action);
  expect(played).toEqual(expect.arrayContaining(["initiative", "holdAction", "throwSalt", "upkeep"]));
  expect(ledger.roundsFought, "no round of a fight was played out").toBeGreaterThan(0);
}

/** A gift to an ogre since deleted must be refused its undo, and nothing else may be. */
async function undoNewest(session) {
  const { referees, ledger, fights, deleted } = session;
  const plan = ledger.plans.at(-1);
  const [card] = plan.cards;
  const time = plan.writes.findLast(({ type }) => type === "time");
  if (time && fights.length > 0 && !plan.isClockSet) {
    plan.isClockSet = true;
    return referees[0].evaluate(setClock, time.to);
  }
  ledger.plans.pop();
  if (!standsAlone(plan) || LASTING.includes(card?.action)) return;
  const writes = JSON.stringify(plan.writes).slice(0, 1500);
  session.step = `undoing plan ${ledger.plans.length + 1} (${card?.action ?? "no card"}): ${writes}`;
  const refusal = await referees[0].evaluate(undoPlan, card ? { card: card.id } : { writes: plan.writes });
  const due = giftTo(deleted, plan) ? expect.stringContaining("has been deleted") : null;
  expect.soft(refusal, `With HOLMES_STRESS_SEED=${SEED}, at ${session.step}`).toEqual(due);
  const upkeep = due ? await referees[0].evaluate(detachUpkeep, [card.id, plan.writes.length]) : [];
  if (upkeep.length > 0) expect.soft(await referees[0].evaluate(undoPlan, { writes: upkeep }), session.step).toBeNull();
}

/** What upkeep does after an undo joins the ledger, and is the next to be undone. */
async function undoBackTo(session, plans) {
  while (session.ledger.plans.length > plans) await undoNewest(session);
}

async function undoEverything(session) {
  const { table, everyone, referees, players, start, ledger, fights, deleted } = session;
  const expected = { ...start };
  const lost = ledger.plans.flatMap((plan) => giftTo(deleted, plan) ?? []);
  expect(lost, "no gift went to a deleted token").not.toEqual([]);
  for (const { uuid, by } of lost) expected[`${uuid.replace(".Item.", ".items.")}.system.quantity`] += by;

  // One referee and one witness are enough to see it all taken back.
  for (const page of everyone.splice(1, everyone.length - 2)) await table.leave(page);
  await table.settle();
  while (fights.length > 0) {
    const { plansBefore, time } = fights.at(-1);
    await undoBackTo(session, plansBefore);
    const marks = Object.keys(await readWorld(referees[0])).filter((path) =>
      /^Combat\..*(initiative|acted)/.test(path),
    );
    expect(marks, "left in the tracker").toEqual([]);
    await referees[0].evaluate(async () => void (await game.combat?.delete()));
    await referees[0].evaluate(setClock, time);
    fights.pop();
  }
  await undoBackTo(session, 0);
  session.step = "the end of undoing";
  await table.settle();
  const left = differences(expected, await agreedWorld([referees[0], players.at(-1)]));
  expect(left.filter(({ path }) => !deleted.some((id) => path.startsWith(`Token.${id}.`)))).toEqual([]);
}

test(
  `two referees and four players take ${ACTIONS} actions, in and out of fights and through every mishap, and all are undone`,
  async ({ annotate, task }) => {
    const session = await openSession();
    try {
      await playThroughMishaps(session);
      const { plans } = session.ledger;
      const summary = `${session.taken} actions, ${plans.length} plans to undo, ${session.fights.length} fights`;
      const kinds = Object.keys(ROWS).filter((id) => session.succeeded.has(id));
      await undoEverything(session);
      if (ACTIONS > USUAL_ACTIONS) await expectEverySuccess(session);
      const tally = `${kinds.length} of ${Object.keys(ROWS).length} kinds succeeded in play`;
      // A test that a soft check has failed can take no annotation.
      if (task.result.state !== "fail") await annotate(`Seed ${SEED}: ${summary}, ${tally}.`);
    } catch (error) {
      error.message = `With HOLMES_STRESS_SEED=${SEED}, at ${session.step}\n${error.message}`;
      throw error;
    }
  },
  600_000 + ACTIONS * 900,
);
