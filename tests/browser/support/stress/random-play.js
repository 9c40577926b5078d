/**
 * Runs in a page of the small world: this user takes one action for each list of draws, which are numbers from 0 to 1.
 * Resolves to each request and what the user was told of it.
 */
export async function playAtRandom(turns) {
  // A test may name more attacks that need only an actor and a target, and keep the users off the tracker.
  const { plainAttacks = [], leavesTracker = false } = globalThis;
  const { isGM } = game.user;
  const told = [];
  const hook = Hooks.on("holmes.action", (request, { done, refusal }) => told.push({ request, done, refusal }));
  const useTracker = async (combat, pick) => {
    const reroll = () => combat.rollInitiative([pick(combat.turns).id]);
    const passTurn = () => combat.nextTurn();
    const use = isGM ? pick([passTurn, passTurn, passTurn, () => combat.nextRound(), reroll]) : passTurn;
    await use().catch((error) => {
      // The fight may have been ended, or the turn passed, while this was on its way.
      if (!/does not exist|lacks permission/.test(error.message)) throw error;
    });
  };
  for (const draws of turns) {
    const pick = (list) => list[Math.floor(draws.pop() * list.length)];
    const tokens = canvas.scene.tokens.contents;
    const able = tokens.filter(({ isOwner, actor }) => isOwner && !actor.statuses.has("dead"));
    const heroes = game.users.contents.flatMap(({ character }) => character ?? []);
    const hero = game.user.character ?? pick(heroes);
    const self = tokens.find(({ actor }) => actor === hero);
    const { combat } = game;
    const fighter = pick([able.find((token) => token === combat?.combatant?.token), null]) ?? pick(able) ?? self;
    const nearest = (from) => {
      const gap = ({ x, y }) => Math.hypot(x - from.x, y - from.y);
      return pick(
        tokens
          .filter((token) => token !== from)
          .sort((a, b) => gap(a) - gap(b))
          .slice(0, 3),
      );
    };
    const [melee, aimed] = [fighter, self].map((token) => ({ actors: token, targets: nearest(token) }));
    const [party, chest] = ["party00000000000", "chest00000000000"].map((id) => game.actors.get(id));
    const other = pick([party, chest, ...heroes]);
    const source = pick([hero, hero, chest]);
    const own = (start, holder = hero) => pick(holder.items.filter(({ name }) => name.startsWith(start)))?.uuid ?? "";
    const ware = () => `Compendium.holmes.equipment.Item.${pick(["torch", "oil", "salt"]).padEnd(16, "0")}`;
    const anyones = {
      ...Object.fromEntries(plainAttacks.map((id) => [id, () => melee])),
      attack: () => melee,
      punch: () => melee,
      trip: () => melee,
      shove: () => melee,
      wrestle: () => ({ ...melee, goal: pick(["pinned", "disarmed", "escape"]) }),
      groupAttack: () => ({ ...melee, actors: [fighter, pick(able) ?? fighter] }),
      closeIn: () => ({ actors: fighter, targets: pick(tokens) }),
      keepBalance: () => ({ actors: fighter }),
      applyDamage: () => ({ targets: fighter, dice: "1d6" }),
      applyHealing: () => ({ targets: fighter, dice: "1d6" }),
      strewCaltrops: () => aimed,
      throwSalt: () => aimed,
      throwFlask: () => aimed,
      standUp: () => ({ actors: fighter }),
      pickUpWeapon: () => ({ actors: fighter }),
      rest: () => ({ actors: fighter }),
      cast: () => ({ ...aimed, item: own("Magic Missile") }),
      useMagic: () =>
        pick([
          { ...aimed, item: own("Wand") },
          { actors: self, targets: [], item: own("Potion") },
        ]),
      light: () => ({ actors: self }),
      moveItem: () =>
        pick([
          { item: own("Marbles", source), to: other, quantity: 1 },
          { item: own(pick(["Marbles", "Torch", "Pouch"]), source), to: other },
          // Only buttons go to ogres, so that a gift lost with its token holds up the undoing of nothing else.
          { item: own("Buttons"), to: pick(tokens.filter(({ actorLink }) => !actorLink)), quantity: 1 },
          { item: own("Marbles"), into: own("Pouch") },
          { item: own(pick(["Ring", "Dagger"])), carried: pick(["worn", "held", "stowed"]) },
        ]),
      splitStack: () => ({ item: own("Marbles"), quantity: 1 }),
      moveCoins: () => ({ from: source, to: pick([other, own("Pouch") || other]), gp: pick([1, 2, 7]) }),
      buy: () => ({ customer: hero, item: ware() }),
      sell: () => ({ customer: hero, item: own("Oil"), quantity: 1 }),
    };
    const referees = {
      passTime: () => ({ rounds: pick([1, 3, 20]) }),
      nextTurn: () => ({ party }),
      nextHour: () => ({ party }),
      placeTrap: () => ({ actors: self, trap: "pit" }),
      awardExperience: () => ({ actors: self, xp: 10 }),
    };
    const fighters = {
      holdAction: () => ({ actors: fighter, targets: pick(combat.turns)?.token }),
      feint: () => melee,
      parry: () => melee,
      flee: () => ({ actors: fighter, targets: [] }),
    };
    const orders = { ...anyones, ...(isGM && referees), ...(combat && fighters) };
    const often = [
      "moveItem",
      "moveItem",
      "moveCoins",
      "standUp",
      ...(isGM ? ["passTime", "passTime", "nextTurn"] : []),
    ];
    const action = pick([...Object.keys(orders), ...often]);
    // A step that waits is answered from its card, as a user would, and not waited for.
    if (draws.pop() < 0.5) pick([...document.querySelectorAll(".chat-log [data-choice]:not([data-joins])")])?.click();
    await game.holmes[action](orders[action]());
    if (!leavesTracker && game.combat?.combatant?.isOwner && draws.pop() < 0.8) await useTracker(game.combat, pick);
  }
  Hooks.off("holmes.action", hook);
  return told;
}

/**
 * Runs in a referee's page. Three ogres fight these heroes, or with none named all whom "Start the fight" brings in. The
 * first in the order waits for the second, and a hero throws salt. Resolves to the time at which it began.
 */
export async function beginFight(names) {
  const time = game.time.worldTime;
  const heroes = names.map((name) => canvas.scene.tokens.getName(name));
  const ogres = canvas.scene.tokens
    .filter(({ actorLink, actor }) => !actorLink && !actor.statuses.has("dead"))
    .slice(0, 3);
  if (names.length === 0) await game.holmes.startFight({ actors: ogres });
  else {
    const combat = await Combat.implementation.create({ active: true });
    await TokenDocument.createCombatants([...heroes, ...ogres], { combat });
    await combat.startCombat();
  }
  const [first, second] = game.combat.turns;
  await game.holmes.holdAction({ actors: first.token, targets: second.token });
  await game.holmes.throwSalt({ actors: heroes[0] ?? canvas.scene.tokens.getName("Hero 1"), targets: ogres[0] });
  return { time };
}

/** Draws enough random numbers for any one action. */
export const drawsFrom = (random) => Array.from({ length: 32 }, random);

/** Returns a source of numbers from 0 to 1, made by the minimal standard generator. */
export function seeded(seed) {
  let state = ((seed * 7919) % 2147483646) + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
