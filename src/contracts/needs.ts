import { isWorldNewer } from "../data/format.ts";
import { isWriter } from "../engine/writer/lease.ts";
import { isAtLeast14, type TokenObject } from "../platform/index.ts";
import { read } from "./check.ts";
import { findPlayerFixtures } from "./player-fixtures.ts";

export function otherUser(): User.Implementation | undefined {
  return game.users.find((user) => !user.isSelf);
}

export function otherReferee(): User.Implementation | undefined {
  return game.users.find((user) => user.isGM && !user.isSelf);
}

export function tokenOnView(): TokenObject | undefined {
  return canvas.ready ? canvas.tokens?.placeables.find(({ document }) => !document.hidden) : undefined;
}

/** The conditions that a check can require. An unmet one is reported with `HOLMES.Contracts.Need.<id>`. */
export const needs = {
  referee: () => game.user.isGM,
  /** This tab must be the writer, because only the tab that posts the cards can keep them from the players. */
  writer: () => isWriter() && !isWorldNewer(),
  player: () => !game.user.isGM,
  loan: () => findPlayerFixtures() !== null,
  otherUser: () => otherUser() !== undefined,
  otherReferee: () => otherReferee() !== undefined,
  /** The world must be empty, because moving the clock even for a moment could end somebody's spell. */
  idleClock: () => game.actors.size === 0 && game.combats.size === 0,
  scripts: () => game.user.can("MACRO_SCRIPT"),
  fightOnView: () => game.combat?.turns.some(({ visible }) => visible) ?? false,
  tokenOnView: () => tokenOnView() !== undefined,
  foundry14: isAtLeast14,
  diceSoNice: () => read(game, "dice3d") !== null,
} satisfies Record<string, () => boolean>;

export type Need = keyof typeof needs;
