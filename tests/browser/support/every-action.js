import { blankDraft } from "../../../src/rules/creation/draft.ts";
import { idOf, packItem } from "./ids.js";
import { actor, item, SCENE, token } from "./small-world.js";

const [HERO, NEIGHBOUR, PARTY] = ["hero1", "hero2", "party"].map(actor);
const own = (word) => item("hero1", word);
/** The item that a row's `given` supplies. */
const PROP = own("prop");

const strikes = { may: "strike" };
const using = (word, more) => ({ options: { item: own(word) }, names: ["item"], ...more });
const strikesWith = (word, more) => using(word, { ...strikes, ...more });
const holding = (pack, word, system) => ({ prop: { from: packItem(pack, word), system } });
const referees = (more) => ({ by: "Referee", ...more });
const scouting = { names: ["party"] };
const forParty = referees({ options: { party: PARTY }, names: ["party"] });
const atOgre = { targets: [token("beside1")] };

const AN_OGRE = { monster: actor("ogre"), scene: SCENE };
const ofEncounter = (word) =>
  referees({
    given: { first: [{ action: "placeEncounter", id: idOf(word), options: { ...AN_OGRE, count: 1 } }] },
    options: { encounter: idOf(word), scene: SCENE },
  });
const onTrap = (terms) =>
  referees({
    given: { trap: { effects: [{ type: "damage", dice: "1" }], ...terms } },
    options: { trap: token("trap").replace(".Token.", ".Region.") },
    names: ["trap"],
  });

const CLERIC = { class: "cleric" };
const SERVING = { hero: { service: { as: "hireling", employer: NEIGHBOUR } } };
const studying = (stoppedAt) => ({ given: { hero: { study: { language: "Orc", paidUntil: 1e6, stoppedAt } } } });
const ROD = holding("magic-items", "rodOfIcbms", { identified: true });
const AIM = { action: "aimStrike", options: { item: PROP, place: "The hill" } };
const ofStrike = (...first) => ({
  given: { ...ROD, first },
  options: { item: PROP },
  names: ["item", "strike", "inner", "outer"],
});
const SCROLL = { kind: "scroll", maker: "npc", spells: packItem("spells", "sleep") };
const ORDERED = { hero: { orders: [{ id: idOf("order"), kind: "holyWater", name: "Holy Water", maker: "self" }] } };
const fighter = (id) => ({
  draft: JSON.stringify({
    ...blankDraft(idOf(id)),
    ...{ calling: "fighter", scoreDice: Array(18).fill(3), hitDice: { 8: [4] }, goldDice: [3, 3, 3] },
  }),
});

/**
 * Every action has a row here, but for a plain manoeuvre. A row is a request that succeeds in the small world: by default
 * Player 1's, for Hero 1 against Hero 2.
 *
 * - `by`: who else asks for it, and `anyone` if it needs no right at all.
 * - `given`: what must first be so (see `stage.js`).
 * - `options`, `actors`, `targets`: the request. `names` lists the options that take a UUID, and `forged` has more to try.
 * - `may`: what the rule lets a player do to another's: `strike` a target, `give` to or `heal` someone, `strew` the ground,
 *   `open` a door, `disarm` a trap, or `arrive` with a new token.
 */
const ROWS = {
  shove: strikes,
  shieldWallPush: { ...strikes, given: holding("equipment", "shield", { carried: "held" }) },
  wrestle: { ...strikes, options: { goal: "disarmed" } },
  throwSalt: strikesWith("salt"),
  attack: strikesWith("blade", { names: ["item", "ammunition"] }),
  groupAttack: { may: "strike" },
  closeIn: { given: { moved: ["hero1", { x: 0, y: 0 }] } },
  keepBalance: {},
  surprise: referees(),
  reaction: {},
  morale: {},
  distraction: {},
  parry: using("blade"),
  flee: { may: "strike" },
  maneuver: { ...strikes, options: { direction: "left" } },
  dropGuard: { may: "strike" },
  throwFlask: strikesWith("oil"),
  saltZombie: strikesWith("salt", { ...atOgre, given: { ogre: { undead: "zombie" } } }),
  ignite: { ...strikes, given: { status: ["hero2", "oiled"] } },
  useAbility: strikesWith("prop", {
    given: {
      prop: { name: "Glare", type: "ability", system: { range: 30, powers: [{ type: "damage", dice: "1d4" }] } },
    },
  }),
  bite: {
    ...strikes,
    given: {
      prop: { name: "Fangs", type: "gear", system: { carried: "worn", powers: [{ type: "bite", dice: "1d4" }] } },
    },
  },
  retrieve: using("prop", { given: holding("equipment", "spear", { thrown: 1 }) }),
  holdAction: { given: { fight: "started" } },
  standUp: { given: { status: ["hero1", "prone"] } },
  pickUpWeapon: { given: { status: ["hero1", "disarmed"] } },
  rest: { given: { hero: { hp: { nonlethal: 1 } } } },
  save: { options: { save: "spell" } },
  hitDice: {},
  check: { options: { ability: "strength" } },
  initiative: { given: { fight: "unrolled" }, options: { fight: `Combat.${idOf("fight")}` }, names: ["fight"] },
  answer: {
    given: { first: [{ action: "counterSpell", id: idOf("counter") }] },
    actors: [],
    options: {
      ...{ owner: token("hero1"), other: token("hero2") },
      ...{ kind: "counter", origin: idOf("counter"), choice: "dismiss" },
    },
    names: ["owner", "other"],
  },
  passTime: referees({ options: { turns: 1 } }),

  cast: strikesWith("spell", { names: ["item", "inPlaceOf"] }),
  castThrough: {
    ...strikes,
    given: holding("magic-items", "ringArchMageLmnt", { carried: "worn", identified: true }),
    options: { item: PROP, spell: own("spell") },
    names: ["item", "spell"],
  },
  counterSpell: {},
  nightsRest: {},
  memorise: { options: { item: own("spell"), count: 1 }, names: ["item"] },
  learnSpell: using("scroll"),
  learnClericSpells: { given: { hero: CLERIC } },
  handOverSpells: { options: { item: own("scroll"), to: NEIGHBOUR }, names: ["item", "to"], may: "give" },
  useMagic: strikesWith("wand"),
  spendCharge: referees(using("wand")),
  sip: using("ring"),
  reveal: referees(using("ring")),
  conceal: referees(using("wand")),
  liftCurse: referees(using("prop", { given: holding("equipment", "sword", { cursed: true }) })),
  aimStrike: { given: ROD, options: AIM.options, names: ["item", "token"] },
  confirmStrike: referees(ofStrike(AIM)),
  callOffStrike: { ...ofStrike(AIM), actors: [] },
  landStrike: referees({ ...ofStrike(AIM, { action: "confirmStrike" }), options: { item: PROP, inner: "" } }),

  thiefSkill: { options: { skill: "hearNoise" }, names: ["party"] },
  turnUndead: { ...strikes, ...atOgre, given: { hero: CLERIC, ogre: { undead: "zombie" } } },
  awardExperience: referees({ options: { xp: 100 }, names: ["monsters", "party"] }),
  levelUp: { given: { hero: { xp: 2_000_000 } } },
  createCharacter: { anyone: true, options: fighter("newcomer"), forged: [fighter("villain")] },
  randomCharacter: { anyone: true },
  rollNpc: referees(),
  rollRivalParty: referees(),
  playOn: { given: { status: ["hero1", "dead"] }, options: { dead: HERO }, names: ["dead", "heir"], may: "arrive" },
  importDungeon: referees({ options: { text: JSON.stringify({ rects: [{ x: 0, y: 0, w: 3, h: 3 }], doors: [] }) } }),
  importActors: referees({ options: { text: "Rat: AC 7, HD 1, #AT 1, D 1-3" } }),

  moveItem: {
    actors: [],
    options: { item: own("marbles"), to: NEIGHBOUR },
    names: ["item", "to", "into"],
    may: "give",
  },
  takeDelivery: using("prop", {
    actors: [],
    // One that came by hand would be delivered at once.
    given: {
      prop: {
        name: "Cart",
        type: "gear",
        _stats: { compendiumSource: packItem("equipment", "cart") },
        options: { holmesWriter: true },
      },
    },
  }),
  splitStack: { actors: [], options: { item: own("marbles"), quantity: 1 }, names: ["item"] },
  moveCoins: { actors: [], options: { from: HERO, to: NEIGHBOUR, gp: 1 }, names: ["from", "to"], may: "give" },
  removeContainer: using("prop", { actors: [], given: holding("equipment", "pouch") }),
  light: using("torches"),

  forceDoor: { given: { stuckDoor: true }, may: "open" },
  listen: scouting,
  search: scouting,
  sense: {
    given: { prop: { name: "Nose", type: "ability", system: { powers: [{ type: "sensing", finds: "evil" }] } } },
  },
  noticeSecretDoors: referees({ ...scouting, given: { hero: { race: "elf" } } }),
  findTraps: { ...scouting, given: { hero: { class: "thief" } } },
  springTrap: referees(scouting),
  revealDoor: referees({
    given: { secretDoor: true },
    options: { door: token("secret").replace(".Token.", ".Wall.") },
    names: ["door"],
  }),
  enterTrap: onTrap({ springsOn: 6 }),
  triggerTrap: { ...onTrap(), names: ["trap", "victims"] },
  placeTrap: referees({ options: { trap: "pit" } }),
  revealTrap: onTrap(),
  disarmTrap: onTrap(),
  resetTrap: onTrap({ found: true }),
  removeTrap: { ...scouting, given: { hero: { class: "thief" }, trap: { found: true } }, may: "disarm" },
  strewCaltrops: using("caltrops", { may: "strew" }),
  crossCaltrops: referees(),
  enterZone: referees({
    given: { zone: { effects: [{ type: "damage", dice: "1" }] } },
    options: { zone: token("zone").replace(".Token.", ".Region.") },
    names: ["zone"],
  }),
  applyDamage: { options: { dice: "1" }, names: ["roll"] },
  applyHealing: { options: { dice: "1" }, names: ["roll"] },
  nextTurn: forParty,
  nextHour: forParty,
  passNight: forParty,
  passDays: forParty,
  journey: forParty,
  wanderingCheck: forParty,
  joinParty: referees({ options: { party: PARTY }, names: ["party", "member", "before"] }),
  leaveParty: referees({ options: { member: NEIGHBOUR }, names: ["party", "member"] }),
  marchingOrder: {
    by: "Player 2",
    actors: [],
    options: { member: NEIGHBOUR, to: actor("hero3") },
    names: ["party", "member", "to"],
  },

  rollHoard: referees({ options: { type: "A" }, names: ["monster"] }),
  openHoard: referees({ options: { hoard: actor("vault") }, names: ["hoard", "at"] }),
  stockDungeon: referees({ given: { pin: "1" }, options: { scene: SCENE }, names: ["scene"] }),
  placeEncounter: referees({ options: { ...AN_OGRE, count: 1 }, names: ["monster", "scene"] }),
  encounterSurprise: ofEncounter("startled"),
  encounterReaction: ofEncounter("greeted"),
  startFight: referees({ actors: [token("beside1")] }),
  searchBodies: referees({ given: { status: ["beside1", "dead"] }, actors: [token("beside1")] }),
  appraise: {
    given: { prop: { name: "Garnet", type: "gear", system: { treasure: "gem", price: 10_000, appraised: false } } },
    actors: [],
    options: { holder: HERO },
    names: ["item", "holder"],
  },
  buy: {
    actors: [],
    options: { customer: HERO, item: packItem("equipment", "torch") },
    names: ["customer", "item", "into"],
  },
  sell: { actors: [], options: { customer: HERO, item: own("oil"), quantity: 1 }, names: ["customer", "item"] },
  changeMoney: { actors: [], options: { customer: HERO }, names: ["customer", "item"] },
  visitTemple: {
    given: { hero: { purse: { gp: 5000 }, hp: { value: 1 } } },
    actors: [],
    options: { customer: HERO, service: "cureLightWounds" },
    names: ["customer", "patient"],
    may: "heal",
  },
  divideLoot: referees({ names: ["party", "from", "whole", "half", "none"] }),
  hire: { names: ["who", "party"] },
  promote: { given: SERVING, names: ["party"] },
  dismissFollower: { given: SERVING, names: ["party"] },
  studyLanguage: { given: { hero: { purse: { gp: 5000 } } }, options: { language: "Orc" } },
  stopStudy: studying(null),
  resumeStudy: studying(0),
  orderWork: { given: { hero: { purse: { gp: 5000 } } }, options: SCROLL, names: ["crafter", "spells", "item"] },
  finishWork: { given: ORDERED },
  abandonWork: { given: ORDERED, options: { order: idOf("order") } },
  makeHolyWater: {
    given: {
      hero: CLERIC,
      ...holding("spells", "bless", { memorised: 1 }),
      also: { from: packItem("equipment", "font") },
    },
  },
};

/** Only the rows' plain settings are read, so anything may stand in for Foundry while the modules load. */
async function loadActions() {
  const anything = new Proxy(function () {}, {
    get: (self, key) => (key === "prototype" ? self.prototype : anything),
    apply: () => anything,
  });
  const { foundry: before } = globalThis;
  globalThis.foundry = before ?? anything;
  try {
    return (await import("../../../src/actions/index.ts")).actions;
  } finally {
    globalThis.foundry = before;
  }
}

/** Returns the row of a plain manoeuvre, which takes a target and may strike it. Any other action must have its own. */
function usualRow(id, { takes, isAttack, refereeOnly }) {
  if (takes || isAttack || refereeOnly) throw new Error(`The action "${id}" needs a row in every-action.js.`);
  return strikes;
}

/** Resolves to a row for each of the system's actions, by id. A plain manoeuvre needs none of its own. */
export async function everyAction() {
  const actions = await loadActions();
  const stale = Object.keys(ROWS).filter((id) => !(id in actions));
  if (stale.length > 0) throw new Error(`These rows are for no action: ${stale.join(", ")}.`);
  return Object.fromEntries(Object.entries(actions).map(([id, action]) => [id, ROWS[id] ?? usualRow(id, action)]));
}

/** Returns a row's request. */
export function requestOf(action, { actors = [token("hero1")], targets = [token("hero2")], options = {} }) {
  return { action, actors, targets, options };
}

/** Resolves to the ids of the attacks that need nothing but an actor and a target. */
export async function plainAttacks() {
  return Object.entries(await everyAction()).flatMap(([id, row]) => (row === strikes ? id : []));
}
