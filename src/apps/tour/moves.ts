// What the tour plays for the referee, since Foundry blocks the mouse while a tour is running.
import { perform } from "../../actions/perform.ts";
import type { Receipt } from "../../engine/requests/ask.ts";
import { refuse } from "../../rules/core/index.ts";
import { propFlags } from "./stage.ts";

/** One thing that the tour does on its scene. `last` is the card of the move before. */
export type TourMove = (scene: Scene.Implementation, last: Receipt["card"]) => Promise<Receipt>;

export const JINX = "staffJinx0000000";
export const PHENSTER = "staffPhenster000";
export const MANDYKIN = "staffMandykin000";
export const LOOKOUT = "staffSorter10000";

/** The options that keep a card from the players, and keep the selection and the targets out of it. */
const PRIVATELY = { mode: "self", targets: [] } as const;

export function tokenOn(scene: Scene.Implementation, id: string): TokenDocument.Implementation {
  return scene.tokens.get(id) ?? refuse("HOLMES.Refusal.gone");
}

export function livingKobolds(scene: Scene.Implementation): TokenDocument.Implementation[] {
  return scene.tokens.filter(({ actor }) => actor?.type === "monster" && !actor.statuses.has("dead"));
}

function casting(spell: string, at: { x: number; y: number }): TourMove {
  return (scene) => {
    const phenster = tokenOn(scene, PHENSTER);
    return perform("cast", { ...PRIVATELY, actors: phenster, item: phenster.actor?.items.get(spell), at });
  };
}

/** Starts a fight, and goes to the kobolds' turn. */
const fight: TourMove = async (scene) => {
  // An active fight would put aside one that the referee is running.
  const source = { scene: scene.id, active: game.combats.size === 0, flags: propFlags() };
  const combat = await CONFIG.Combat.documentClass.create(source);
  const kobolds = livingKobolds(scene);
  const receipt = await perform("startFight", { ...PRIVATELY, actors: kobolds });
  if (receipt.done)
    await combat?.update({ turn: combat.turns.findIndex(({ token }) => token && kobolds.includes(token)) });
  return receipt;
};

export const moves = {
  attack: (scene) =>
    perform("attack", { ...PRIVATELY, actors: tokenOn(scene, JINX), targets: tokenOn(scene, LOOKOUT) }),
  fight,
  closeIn: (scene) => perform("closeIn", { ...PRIVATELY, actors: livingKobolds(scene) }),
  groupAttack: (scene) => perform("groupAttack", { ...PRIVATELY, actors: livingKobolds(scene) }),
  fireBall: casting("fireBall00000000", { x: 1300, y: 550 }),
  undo: (_scene, last) => perform("undo", { card: last?.id }),
  web: casting("web0000000000000", { x: 950, y: 650 }),
  trap: (scene) =>
    perform("triggerTrap", {
      ...PRIVATELY,
      actors: tokenOn(scene, MANDYKIN),
      trap: scene.regions.get("staffTrapdoor000"),
    }),
} satisfies Record<string, TourMove>;
