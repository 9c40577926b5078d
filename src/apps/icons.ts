import type { ActionId } from "../actions/index.ts";

const ACTION_ICONS: Record<ActionId, string> = {
  shove: "systems/holmes/icons/push.svg",
  shieldWallPush: "systems/holmes/icons/shield-bash.svg",
  trip: "systems/holmes/icons/foot-trip.svg",
  wrestle: "systems/holmes/icons/grab.svg",
  throwSand: "systems/holmes/icons/dust-cloud.svg",
  throwSalt: "systems/holmes/icons/salt-shaker.svg",
  feint: "systems/holmes/icons/sword-clash.svg",
  attack: "systems/holmes/icons/crossed-swords.svg",
  punch: "systems/holmes/icons/punch.svg",
  makeshift: "systems/holmes/icons/broken-bottle.svg",
  standUp: "systems/holmes/icons/person.svg",
  pickUpWeapon: "systems/holmes/icons/drop-weapon.svg",
  rest: "systems/holmes/icons/campfire.svg",
  holdAction: "systems/holmes/icons/hourglass.svg",
  cast: "systems/holmes/icons/spell-book.svg",
  counterSpell: "systems/holmes/icons/magic-shield.svg",
  save: "systems/holmes/icons/dice-twenty-faces-twenty.svg",
  check: "systems/holmes/icons/dice-twenty-faces-twenty.svg",
  hitDice: "systems/holmes/icons/dice-eight-faces-eight.svg",
  initiative: "systems/holmes/icons/sprint.svg",
  answer: "systems/holmes/icons/return-arrow.svg",
  passTime: "systems/holmes/icons/sands-of-time.svg",
};

/** A card that nobody asked for has the clock's. */
export function iconOf(action: string): string {
  return Object.entries(ACTION_ICONS).find(([id]) => id === action)?.[1] ?? ACTION_ICONS.passTime;
}
