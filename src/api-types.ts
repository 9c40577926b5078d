/** The types of `game.holmes` and the hooks. The build writes holmes.d.ts from this file and the types that it names. */
import type { ActionId, ActionTable } from "./actions/index.ts";
import type { Who } from "./actions/selection.ts";
import type { WindowApi } from "./apps/launchers.ts";
import type { Receipt } from "./engine/requests/ask.ts";
import type { Request } from "./engine/requests/request.ts";
import type { RollMode } from "./platform/index.ts";
import type { skillIds } from "./rules/characters/thief-skills.ts";
import type { positionIds } from "./rules/combat/hit-roll.ts";
import type { carriedIds } from "./rules/core/item.ts";
import type { abilityIds, alignmentIds, classIds, coinIds, saveIds } from "./rules/core/terms.ts";
import type { CallingId } from "./rules/creation/callings.ts";
import type { contestAbilities } from "./rules/dirty-fighting/contest.ts";
import type { wrestlingGoals } from "./rules/dirty-fighting/wrestling.ts";
import type { damageTypeIds } from "./rules/combat/direct-damage.ts";
import type { rivalPartyIds } from "./rules/people/rival-party.ts";
import type { paceIds } from "./rules/expedition/expedition.ts";
import type { terrainIds } from "./rules/expedition/terrain.ts";
import type * as rules from "./rules/index.ts";
import type { StockTrapId } from "./rules/traps/stock.ts";

/** What an action resolves to. */
export type HolmesReceipt = Receipt;
/** What the hooks are told of an action. */
export type HolmesRequest = Request;

/** A document, or its UUID. */
type DocumentOrUuid = string | { uuid: string };
/** One token or actor, or the UUIDs of several joined by commas. */
type Several = Who;
type Coin = (typeof coinIds)[number];

interface ImportOptions {
  /** What to import, of up to 25 MB. Several files are joined with `"\u001e"`. */
  text: string;
  /** The name of the folders. The default is the dungeon's own name, or "Imported actors". */
  name?: string;
}

interface ModeOption {
  /** Who sees the card. The default is the user's roll mode. */
  mode?: RollMode;
}

interface ActorsOption extends ModeOption {
  /** Who acts. The default is the selected tokens, or else the user's own character. */
  actors?: Who | readonly Who[];
}

interface TargetsOption extends ActorsOption {
  /** Who is acted on. The default is the targeted tokens. */
  targets?: Who | readonly Who[];
}

interface AimOption extends TargetsOption {
  /** The point at which an area or a place is aimed, in pixels on the scene of whoever acts. */
  at?: { x: number; y: number };
  /** Whether to let the user place the area on the map, whoever is targeted on the screen. */
  ask?: boolean;
}

interface ItemOption {
  /** The item to act with or on. */
  item: DocumentOrUuid;
}

interface TrapOption extends ModeOption {
  /** The trap's behavior, or its region. */
  trap: DocumentOrUuid;
}

interface PartyOption {
  /** The party, which a world with only one party can leave out. */
  party?: Who;
}

interface RollersOption extends ActorsOption {
  /** A party, whose members roll in place of `actors` if the asker owns them. */
  party?: Who;
}

interface NpcOptions {
  /** The disposition of the tokens. The default is "hostile". */
  side?: "hostile" | "neutral";
  /** The alignment. The default is a random one. */
  alignment?: (typeof alignmentIds)[number];
}

interface PushOptions extends TargetsOption {
  /** Whether to post a card that others can join, and not roll yet. */
  askForHelp?: boolean;
}

interface BlowOptions extends TargetsOption {
  /** Where the attacker stands. The default is "front". */
  position?: (typeof positionIds)[number];
  /** Whether the target has cover. */
  cover?: boolean;
  /** Whether the blow is a thief's backstab. */
  backstab?: boolean;
  /** A bonus or penalty to hit, from -20 to 20. */
  modifier?: number;
}

interface AskOption {
  /** Whether to open the dialog first. */
  ask?: boolean;
}

interface PaceOptions extends ModeOption, PartyOption {
  /** How the party moves. "wilderness" and "town" need Movement Rates. The default is the party's own pace. */
  pace?: (typeof paceIds)[number];
}

interface DaysOptions extends ModeOption, PartyOption {
  /** The number of days, from 1 to 100. The default is 1. */
  days?: number;
  /** Whether rations are eaten. The default is true on a journey, and otherwise false. */
  rations?: boolean;
}

interface AmountOptions extends ModeOption {
  /** Who takes it, whom the user must own. The default is the targeted tokens, or else the selected ones. */
  targets?: Who | readonly Who[];
  /** Another name for `targets`. */
  actors?: Who | readonly Who[];
  /** What to roll, such as "2d6+1", "1-6" or 3. */
  dice?: string | number;
  /** A chat message, or its id, whose roll is taken in place of `dice`. */
  roll?: DocumentOrUuid;
}

interface StrikeOptions extends ModeOption {
  /** The item that was aimed. With no `item` or `strike`, the strike that lands first is meant. */
  item?: DocumentOrUuid;
  /** The `id` in the item's `system.launch`. */
  strike?: string;
}

interface ShopCounterOptions extends ModeOption {
  /** Who deals. The default is the user's own character. */
  customer?: Who;
  /** The ware to buy, the item to sell, or the coin (such as "sp") or stack to change. */
  item?: DocumentOrUuid;
  /** How many. The default is one bundle when buying, and otherwise all. */
  quantity?: number;
  /** JSON text that maps several items to their quantities, in place of `item`. */
  basket?: string;
}

/** An action's call. Its options may be left out unless one of them is required. */
type ActionCall<Given> = (...options: object extends Given ? [options?: Given] : [options: Given]) => Promise<Receipt>;

/** The actions that have a comment or options of their own. A new action needs no entry until it takes an option. */
interface DescribedActions {
  /** Trips the target, in a contest of hit dice. */
  trip: ActionCall<TargetsOption>;
  /** Feints at the target. */
  feint: ActionCall<TargetsOption>;
  /** Throws sand in the target's eyes. */
  throwSand: ActionCall<TargetsOption>;
  /** Throws salt in the target's eyes. The default `item` is the first with the `blinding` power. */
  throwSalt: ActionCall<TargetsOption & Partial<ItemOption>>;
  /** Has all the actors shove all the targets. */
  shove: ActionCall<PushOptions>;
  /** Has the actors push the targets as a shield wall. */
  shieldWallPush: ActionCall<PushOptions>;
  /** Wrestles the target. */
  wrestle: ActionCall<
    TargetsOption & {
      /** The ability to wrestle with. The default is the ability with the better odds. */
      ability?: (typeof contestAbilities)[number];
      /** What the wrestler is after. With no goal, a dialog asks. */
      goal?: (typeof wrestlingGoals)[number];
      /** The words for the goal "other". */
      text?: string;
    }
  >;
  /** Attacks the target with a weapon, or only rolls when there is no target. */
  attack: ActionCall<
    BlowOptions &
      AskOption & {
        /** The weapon. The default is the weapon in hand. */
        item?: DocumentOrUuid;
        /** The ammunition to shoot. */
        ammunition?: DocumentOrUuid;
        /** Whether a battle axe is swung with both hands. */
        twoHanded?: boolean;
      }
  >;
  /** Has each actor make all its attacks, spread over the targets. With none, each keeps its last foe or takes one. */
  groupAttack: ActionCall<TargetsOption>;
  /** Attacks the target with a fist. */
  punch: ActionCall<BlowOptions & AskOption>;
  /** Attacks the target with a makeshift weapon. */
  makeshift: ActionCall<BlowOptions & AskOption>;
  /** Attacks the target with the bite that a power gives. */
  bite: ActionCall<BlowOptions>;
  /** Declares a parry against the target. The default `item` is the first weapon that will do. */
  parry: ActionCall<TargetsOption & Partial<ItemOption>>;
  /** Throws a flask at the target. The default `item` is the first that will do. */
  throwFlask: ActionCall<TargetsOption & Partial<ItemOption>>;
  /** Throws salt at a zombie. The default `item` is the first that will do. */
  saltZombie: ActionCall<TargetsOption & Partial<ItemOption>>;
  /** Uses a special ability, such as a breath. */
  useAbility: ActionCall<AimOption & ItemOption>;
  /** Holds the actor's action, to wait for the target. */
  holdAction: ActionCall<TargetsOption>;
  /** Readies a counter-spell against the target. */
  counterSpell: ActionCall<TargetsOption>;
  /** Flees from a melee. */
  flee: ActionCall<TargetsOption>;
  /** Steps one space in melee, facing the target. The default `direction` is "back". */
  maneuver: ActionCall<TargetsOption & { direction?: "back" | "left" | "right" }>;
  /** Gives the foes beside an actor that turns its back, or is distracted, a free attack. */
  dropGuard: ActionCall<TargetsOption>;
  /** Rolls for each actor to keep its feet. */
  keepBalance: ActionCall<ActorsOption>;
  /** Sets an oiled target alight. */
  ignite: ActionCall<TargetsOption>;
  /** Checks the actors' morale. */
  morale: ActionCall<ActorsOption>;
  /** Moves the actors up to a round's move toward the targets or, for a referee with none, their nearest foes. */
  closeIn: ActionCall<ActorsOption & TargetsOption>;
  /** Rolls whether dropped food or treasure distracts the actors from a pursuit. */
  distraction: ActionCall<ActorsOption>;
  /** Has a prone actor stand up. */
  standUp: ActionCall<ActorsOption>;
  /** Has a disarmed actor pick up its weapon. */
  pickUpWeapon: ActionCall<ActorsOption>;
  /** Picks up a thrown weapon, or with no `item` every thrown weapon. */
  retrieve: ActionCall<ActorsOption & Partial<ItemOption>>;
  /** Rolls the reaction of the first actor, or else of the first target, that no player owns. */
  reaction: ActionCall<
    TargetsOption & {
      /** A bonus or penalty, from -20 to 20. */
      modifier?: number;
    }
  >;
  /** Rolls surprise for the actors and for the targets. Only a referee may. */
  surprise: ActionCall<
    TargetsOption & {
      /** The actors' chance in 6. The default is 2. */
      chance?: number;
      /** The targets' chance in 6. The default is 2. */
      targetChance?: number;
    }
  >;

  /** Makes actors from stat blocks, index cards or another system's export, in one new folder. Only a referee may. */
  importActors: ActionCall<ImportOptions>;

  /** Makes a scene from a map file, or a journal from a room key, in new folders of one name. Only a referee may. */
  importDungeon: ActionCall<
    ImportOptions & {
      /** The scene by whose pins a room key's monsters are placed. */
      scene?: DocumentOrUuid;
    }
  >;

  /** Fills a scene's empty rooms by the dice, and gives the scene a wandering table. Only a referee may. */
  stockDungeon: ActionCall<{
    /** The scene, whose numbered pins are its rooms. The default is the one in view. */
    scene?: DocumentOrUuid;
    /** The dungeon level, from 1 to 20. The default is the level that the scene's map file gave, or else 1. */
    level?: number;
    /** Whether to ask the referee for the scene and the level. */
    ask?: boolean;
  }>;

  /** Puts a group of monsters on free spaces, hidden, each with its own hit points. Only a referee may. */
  placeEncounter: ActionCall<
    ModeOption & {
      /** The monster, in the world or a compendium, or a character of the referee's that is not friendly. */
      monster: Several;
      /** How many, from 1 to 500. The default is a roll of the monster's number appearing. */
      count?: number;
      /** The point to stand round, in pixels. The default is 30 feet from the party, or the middle of the map. */
      at?: { x: number; y: number };
      /** The scene. The default is the one in view. */
      scene?: DocumentOrUuid;
      /** Whether to ask the referee for the number and a click on the map, where they are left out. */
      ask?: boolean;
    }
  >;
  /** Reveals the actors, puts them in a fight with the party, and rolls initiative. Only a referee may. */
  startFight: ActionCall<ActorsOption>;
  /** Gathers what the dead actors carried, or all dead foes in the party's sight, into one stash. Only a referee may. */
  searchBodies: ActionCall<ActorsOption>;

  /** Rolls a saving throw for each actor. */
  save: ActionCall<ActorsOption & { save: (typeof saveIds)[number] }>;
  /** Rolls an ability check for each actor. */
  check: ActionCall<ActorsOption & { ability: (typeof abilityIds)[number] }>;
  /** Rolls each actor's hit dice. */
  hitDice: ActionCall<ActorsOption>;
  /** Has a cleric turn the targeted undead. */
  turnUndead: ActionCall<TargetsOption>;
  /** Rolls a thief's skill. Of a party, those with the skill roll. */
  thiefSkill: ActionCall<RollersOption & { skill: (typeof skillIds)[number] }>;
  /** Shares experience among the actors, or with no amount opens the window. Only a referee may. */
  awardExperience: ActionCall<
    ActorsOption & {
      /** Experience points. */
      xp?: number;
      /** Treasure, in gold pieces. */
      gold?: number;
      /** The monsters that were overcome. */
      monsters?: Several;
      /** Whether the experience for weaker monsters is scaled down. */
      scale?: boolean;
    }
  >;
  /** Raises the actor a level. A referee may do so without the experience. */
  levelUp: ActionCall<
    ActorsOption & {
      /** The class to raise. The default is the first that has the experience. */
      class?: (typeof classIds)[number];
    }
  >;
  /** Rolls one of the referee's characters, with kit, magic, spells and a spell book. Only the referee may. */
  rollNpc: ActionCall<
    NpcOptions & {
      /** The race and class. The default is one that suits the scores rolled. */
      calling?: CallingId;
      /** The level, from 1 to 14. The default is 1. */
      level?: number;
      /** The name. The default is a random name. */
      name?: string;
    }
  >;
  /** Rolls a party of the referee's characters. Only the referee may. */
  rollRivalParty: ActionCall<
    NpcOptions & {
      /** The party's level, or the class of its leader. The default is "low". */
      kind?: (typeof rivalPartyIds)[number];
    }
  >;
  /** Has an heir take the place of a player's dead character. */
  playOn: ActionCall<
    ModeOption & {
      /** The dead character. The default is the user's own. */
      dead?: Who;
      /** A follower, or another of the player's characters. The default is a new random character. */
      heir?: Who;
      /** Whether the heir gets what the dead carried, less the tax. The default is true. */
      inherit?: boolean;
      /** A new character's level. Above 1, a player's call asks the referee. */
      level?: number;
      /** A new character's name. The default is a random name. */
      name?: string;
    }
  >;
  /** Makes a random character. Above level 1, a player's call asks the referee. */
  randomCharacter: ActionCall<
    ModeOption & {
      /** The level, from 1 to 14. The default is 1. */
      level?: number;
      /** The name. The default is a random name. */
      name?: string;
    }
  >;

  /** Casts a known spell, a scroll, or for an elf's gift the compendium's spell. */
  cast: ActionCall<
    AimOption &
      ItemOption & {
        /** The spell that an elf gives up to read magic. */
        inPlaceOf?: DocumentOrUuid;
      }
  >;
  /** Sets how often a spell is memorised each day. */
  memorise: ActionCall<
    ActorsOption &
      ItemOption & {
        /** The castings each day. The default is one more than now. */
        count?: number;
        /** Whether the default is one casting less, and not one more. */
        fewer?: boolean;
      }
  >;
  /** Learns a spell from a scroll, book or wall at hand, or the compendium's spell. */
  learnSpell: ActionCall<
    ActorsOption &
      ItemOption & {
        /** Which of its spells to learn, from 1, if `item` is a spell book. */
        spell?: number;
      }
  >;
  /** Gives a cleric the spells of the cleric's list. */
  learnClericSpells: ActionCall<ActorsOption>;
  /** Uses a magic item. */
  useMagic: ActionCall<
    AimOption &
      ItemOption & {
        /** Which of the item's spells to use, counted from 1. */
        spell?: number;
      }
  >;
  /** Tries an unidentified item. */
  sip: ActionCall<ActorsOption & ItemOption>;
  /** Identifies an item. Only a referee may. */
  reveal: ActionCall<ModeOption & ItemOption>;
  /** Makes an item unidentified. Only a referee may. */
  conceal: ActionCall<ModeOption & ItemOption>;
  /** Lifts an item's curse. Only a referee may. */
  liftCurse: ActionCall<ModeOption & ItemOption>;
  /** Casts a spell through a relic. */
  castThrough: ActionCall<
    AimOption &
      ItemOption & {
        /** The caster's spell. With no spell, a dialog asks. */
        spell?: DocumentOrUuid;
      }
  >;
  /** Aims a relic's strike. With no `place` or `token`, a dialog asks. */
  aimStrike: ActionCall<
    ActorsOption &
      ItemOption & {
        /** The name of the place to strike. */
        place?: string;
        /** A token that marks the ground to strike. */
        token?: Who;
      }
  >;
  /** Launches a strike that has been aimed. Only a referee may. */
  confirmStrike: ActionCall<StrikeOptions>;
  /** Calls a strike off. Once the strike is confirmed, only a referee may. */
  callOffStrike: ActionCall<StrikeOptions>;
  /** Lands a strike. With no `inner` or `outer`, a window shows the rings first. Only a referee may. */
  landStrike: ActionCall<
    StrikeOptions & {
      /** The creatures in the inner ring. */
      inner?: Several;
      /** The creatures in the outer ring. */
      outer?: Several;
      /** Whether to show the rings first. With false, they are taken as measured. */
      review?: boolean;
    }
  >;

  /** Moves an item on its holder, or gives the item to another holder. */
  moveItem: ActionCall<
    ModeOption &
      ItemOption & {
        /** The holder that takes the item. */
        to?: Who;
        /** A container or a like stack. The default is the top level. */
        into?: DocumentOrUuid;
        /** How the item is then carried. */
        carried?: (typeof carriedIds)[number];
        /** How many of a stack move. The default is all. */
        quantity?: number;
      }
  >;
  /** Splits `quantity` items off a stack, as a new stack. */
  splitStack: ActionCall<ModeOption & ItemOption & { quantity: number }>;
  /** Moves coins. `from` and `to` are each a holder or a container. */
  moveCoins: ActionCall<ModeOption & { from: Who; to: Who } & Partial<Record<Coin, number>>>;
  /** Discards a container, and keeps its items and coins. */
  removeContainer: ActionCall<ModeOption & ItemOption>;
  /** Lights a light or puts it out. With no `item`, the light is chosen as the token HUD chooses it. */
  light: ActionCall<ActorsOption & Partial<ItemOption>>;

  /** Forces the door beside the actor. */
  forceDoor: ActionCall<ActorsOption>;
  /** Uses the detections that are working on the actor. `seeks` names an object to locate, and "" asks for the name. */
  sense: ActionCall<ActorsOption & { seeks?: string }>;
  /** Listens for noise, in a blind roll. */
  listen: ActionCall<RollersOption>;
  /** Searches for secret doors, in a blind roll. */
  search: ActionCall<RollersOption>;
  /** Looks for traps, in a blind roll. */
  findTraps: ActionCall<RollersOption>;
  /** Rolls whether elves notice a secret door in passing. Only a referee may. */
  noticeSecretDoors: ActionCall<RollersOption>;
  /** Rolls whether each actor springs a trap. Only a referee may. */
  springTrap: ActionCall<RollersOption>;
  /** Makes a secret door an ordinary one. Only a referee may. */
  revealDoor: ActionCall<ModeOption & { door: DocumentOrUuid }>;
  /** Lays a stock trap, hidden, under the actor's token. Only a referee may. */
  placeTrap: ActionCall<ActorsOption & { trap: StockTrapId }>;
  /** Springs a trap on the actors, with no roll. `trap` may also be a stock trap's id. Only a referee may. */
  triggerTrap: ActionCall<ActorsOption & { trap: DocumentOrUuid }>;
  /** Rolls a thief's try at the found trap within reach. */
  removeTrap: ActionCall<RollersOption>;
  /** Shows a trap to the players. Only a referee may. */
  revealTrap: ActionCall<TrapOption>;
  /** Disarms a trap with no roll. Only a referee may. */
  disarmTrap: ActionCall<TrapOption>;
  /** Arms a trap and hides it again. Only a referee may. */
  resetTrap: ActionCall<TrapOption>;
  /** Strews a bag of caltrops toward the target. */
  strewCaltrops: ActionCall<TargetsOption & Partial<ItemOption>>;
  /** Rolls for crossing caltrops too fast. Only a referee may. */
  crossCaltrops: ActionCall<ActorsOption>;

  /** Adds `member`, or else the actors, to a party. */
  joinParty: ActionCall<
    ActorsOption &
      PartyOption & {
        member?: Who;
        /** The member to go ahead of. The default is the end of the marching order. */
        before?: Who;
      }
  >;
  /** Takes a member out of a party. */
  leaveParty: ActionCall<ModeOption & PartyOption & { member: Who }>;
  /** Moves `member` to the place in the marching order that the member `to` has. */
  marchingOrder: ActionCall<ModeOption & PartyOption & { member: Who; to: Who }>;
  /** Passes turns for a party, with light, rest and wandering monsters. Only a referee may. */
  nextTurn: ActionCall<
    PaceOptions & {
      /** The number of turns, from 1 to 144. The default is 1. */
      turns?: number;
    }
  >;
  /** Passes an hour for a party, with its rest. Only a referee may. */
  nextHour: ActionCall<PaceOptions>;
  /** Passes a night for a party. Only a referee may. */
  passNight: ActionCall<ModeOption & PartyOption>;
  /** Checks for wandering monsters out of turn. Only a referee may. */
  wanderingCheck: ActionCall<ModeOption & PartyOption>;
  /** Has a party stay and rest for days. Only a referee may. */
  passDays: ActionCall<DaysOptions>;
  /** Takes a party on a journey, which needs Movement Rates. Only a referee may. */
  journey: ActionCall<
    DaysOptions & {
      /** Whether the march is forced. */
      forced?: boolean;
      /** Whether each day is checked for getting lost and for an encounter. The default is the party's setting. */
      checks?: boolean;
      /** The ground that is crossed. The default is "clear". */
      terrain?: (typeof terrainIds)[number];
    }
  >;
  /** Deals damage that comes from no attack or power. */
  applyDamage: ActionCall<
    AmountOptions & {
      /** Whether the damage is halved, rounding down. */
      half?: boolean;
      /** The type of the damage, for resistances and wards. */
      element?: (typeof damageTypeIds)[number];
    }
  >;
  /** Gives back hit points. */
  applyHealing: ActionCall<AmountOptions>;
  /** Moves the clock on, outside the turn tracker. Only a referee may. */
  passTime: ActionCall<ModeOption & { rounds?: number; turns?: number }>;
  /** Rests the actors for a turn. A player's call asks the referee. */
  rest: ActionCall<ActorsOption>;
  /** Rests the actors for a night. A player's call asks the referee. */
  nightsRest: ActionCall<
    ActorsOption & {
      /** Days of full rest, up to 100, in place of one night. */
      days?: number;
    }
  >;

  /** Rolls a hoard into a new stash, from a `type` or a `monster`. Only a referee may. */
  rollHoard: ActionCall<
    ModeOption & {
      /** The treasure type, such as "C". */
      type?: string;
      /** The monster whose treasure type is rolled. */
      monster?: Who;
      /** The dungeon level, from 1 to 100. */
      level?: number;
      /** The number of creatures, from 1 to 1,000. */
      count?: number;
      /** The stash's name. */
      name?: string;
    }
  >;
  /** Gives every player Observer rights to a stash. Only a referee may. */
  openHoard: ActionCall<
    ModeOption & {
      /** The stash. */
      hoard: Who;
      /** A token on whose space the stash is placed. */
      at?: Who;
    }
  >;
  /** Appraises one stack, the `item`, or all that a `holder` has. */
  appraise: ActionCall<ModeOption & Partial<ItemOption> & { holder?: Who }>;
  /** Divides loot among a party's members. A member that no option names has the usual share. Only a referee may. */
  divideLoot: ActionCall<
    ModeOption &
      PartyOption & {
        /** The party or stash that holds the loot. The default is the party. */
        from?: Who;
        /** The members who have a whole share. */
        whole?: Several;
        /** The members who have half a share. */
        half?: Several;
        /** The members who have no share. */
        none?: Several;
        /** Whether coins are changed to come out even. */
        change?: boolean;
        /** Whether gems, jewelry and art are dealt out. */
        deal?: boolean;
        /** Whether the loot gives experience. The default is true. */
        experience?: boolean;
        /** The gold pieces that have given experience already, in place of the count that is kept. */
        counted?: number;
      }
  >;
  /** Has the actor hire a follower. */
  hire: ActionCall<
    ActorsOption &
      PartyOption & {
        /** An existing character to hire, in place of a new character. */
        who?: Who;
        /** The new follower's calling. The default is "man-at-arms". */
        calling?: CallingId | "man-at-arms";
        /** The new follower's level. The default is 1. */
        level?: number;
        /** The new follower's name. The default is a random name. */
        name?: string;
        /** The rate of pay. The default is "chain", the usual fee. */
        rate?: "plate" | "chain" | "leather" | "jack";
        /** Whether a bonus is paid on top of the rate. */
        shield?: boolean;
      }
  >;
  /** Promotes the actor from hireling to henchman. */
  promote: ActionCall<ActorsOption>;
  /** Ends the actor's service as a follower. */
  dismissFollower: ActionCall<ActorsOption>;
  /** Has the actor begin to learn a language. */
  studyLanguage: ActionCall<
    ActorsOption & {
      language: string;
      complex?: boolean;
      /** Whether the language is a dialect of one that the actor knows. */
      dialect?: boolean;
      /** The teacher's fee for a month in gold pieces, before Boomtown. The default and the least is 100. */
      fee?: number;
    }
  >;
  /** Breaks off the actor's lessons, or with `giveUp` ends them for good. */
  stopStudy: ActionCall<ActorsOption & { giveUp?: boolean }>;
  /** Takes up the actor's lessons again. */
  resumeStudy: ActionCall<ActorsOption>;

  /** Buys from the shop. */
  buy: ActionCall<ShopCounterOptions>;
  /** Sells to the shop. */
  sell: ActionCall<ShopCounterOptions>;
  /** Changes coins, or with no `item` all of the customer's coins. */
  changeMoney: ActionCall<
    ShopCounterOptions & {
      /** The coin to change into. The default is "fewest". */
      into?: Coin | "fewest";
    }
  >;
  /** Pays the temple to cast a spell. One that would do nothing for the patient is refused. */
  visitTemple: ActionCall<
    ModeOption & {
      service: "cureLightWounds" | "cureSeriousWounds" | "cureDisease" | "removeCurse" | "raiseDead";
      /** Who pays. The default is the user's own character. */
      customer?: Who;
      /** Whom the spell is for. The default is the customer. */
      patient?: Who;
    }
  >;
  /** Turns an animal or a vehicle that is held as gear into its actor. */
  takeDelivery: ActionCall<ModeOption & ItemOption>;
  /** Orders work from the workshop, or with no `kind` opens the window. */
  orderWork: ActionCall<
    ActorsOption &
      Partial<Pick<rules.CraftingOrder, "kind" | "maker" | "charges">> & {
        /** The spells: one spell, or the UUIDs of several joined by commas. */
        spells?: DocumentOrUuid;
        /** The weapon or armor to enchant. */
        item?: DocumentOrUuid;
        /** The plus, or a new spell's level. */
        level?: number;
        /** The actor that is hired to do the work. */
        crafter?: Who;
        /** The product's name. */
        name?: string;
        /** Special components, in words. Only a referee may give them. */
        components?: string;
        /** The components' cost in gold pieces. Only a referee may give it. */
        componentCost?: number;
      }
  >;
  /** Finishes the work whose id is `order`, or else the first that is ready. */
  finishWork: ActionCall<ActorsOption & { order?: string }>;
  /** Abandons the work whose id is `order`. */
  abandonWork: ActionCall<ActorsOption & { order: string }>;
  /** Has a cleric make holy water. */
  makeHolyWater: ActionCall<ActorsOption>;
}

/** The id of each action that `game.holmes` offers. */
export type HolmesActionId = { [Id in ActionId]: ActionTable[Id] extends { internal: true } ? never : Id }[ActionId];

/** The actions of `game.holmes`. Each posts a card, or tells the user why not. */
export interface HolmesActions
  extends DescribedActions, Record<Exclude<HolmesActionId, keyof DescribedActions>, ActionCall<TargetsOption>> {}

/** Hit dice as text, or as `parseHitDice` returns them. */
type HitDiceGiven = string | rules.DiceSpec;

/** The pure rules. Bad input throws an `Error` that names the cause. */
export interface HolmesRules {
  /** Reads hit dice such as "4+1", "1-1", "1/2" or "9d8+2", up to 1,000 dice. */
  parseHitDice: (text: string | number) => rules.DiceSpec;
  /** Returns the exact chances that the attackers' hit dice total more than, as much as or less than the defenders'. */
  contestOdds: (attackers: readonly HitDiceGiven[], defenders: readonly HitDiceGiven[]) => rules.ContestOdds;
  /** Returns the chance that a feint succeeds. */
  feintOdds: (figures: rules.FeintFigures) => number;
  /** Reads the stat blocks in a paste of up to 1 MB. The list is empty when the text has no stat block. */
  parseStatBlocks: (text: string) => rules.StatBlock[];
  /** Returns the cost and time of a piece of work. */
  craftingQuote: (order: rules.CraftingOrder) => rules.Quote;
  /** Every house rule of the series. */
  houseRules: readonly rules.HouseRule[];
}

/** A chat message, or its id. */
type CardOrId = string | { id: string | null };

/** `game.holmes`. */
export interface HolmesApi extends HolmesActions, WindowApi {
  rules: HolmesRules;
  /** Returns an action's chance from 0 to 1, or null when the action has none, is secret or would be refused. */
  odds<Id extends HolmesActionId>(action: Id, options?: Parameters<HolmesActions[Id]>[0]): number | null;
  /** Does what a click on the item does. A compendium or sidebar item stands for the selected token's copy. */
  use(item: DocumentOrUuid, options?: TargetsOption & Record<string, unknown>): Promise<Receipt>;
  /** Undoes a card. With `later`, the later cards that depend on the card are undone too. */
  undo(card: CardOrId, options?: { later?: boolean }): Promise<Receipt>;
  /** Applies the results on a card that waits for the referee. */
  apply(card: CardOrId): Promise<Receipt>;
  /** Starts the five-minute tour from its first step. Only a referee may. */
  startTour(): Promise<void>;
}

/** The hooks that the system calls. */
export interface HolmesHooks {
  /** Fires on the asker's client before an action. A listener may change the request, or return false to cancel. */
  "holmes.preAction": (request: Request) => unknown;
  /** Fires on the asker's client once an action is done or refused. */
  "holmes.action": (request: Request, receipt: Receipt) => void;
  /** Fires on every client when a house rule, a ruling's figure or another setting of play changes. */
  "holmes.rulesChanged": () => void;
}
