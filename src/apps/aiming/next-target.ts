import { selectedActors } from "../../actions/selection.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { tokenAt } from "../../platform/index.ts";
import { pixelsApart, refuse, type Creature } from "../../rules/core/index.ts";
import { hideIfInvisibleFoe } from "../../rules/identify/hidden-tokens.ts";

/** Whether this user can see a creature's token. */
export function isShown({ uuid, hidden }: Creature): boolean {
  return (game.user.isGM || !hidden) && tokenAt(uuid)?.object?.visible === true;
}

/** Targets the nearest creature in sight, and at each further call the next nearest. Foundry's own key needs the mouse. */
export function targetNext(): void {
  const own = tokenAt(selectedActors()[0] ?? "")?.object ?? refuse("HOLMES.Key.noToken");
  const state = snapshotGame();
  const seen = (canvas.tokens?.placeables ?? [])
    .filter((token) => {
      const creature = token === own ? undefined : state.find(token.document.uuid);
      return creature && isShown(game.user.isGM ? creature : hideIfInvisibleFoe(creature, state));
    })
    .toSorted((a, b) => pixelsApart(own.center, a.center) - pixelsApart(own.center, b.center));
  const next = seen[seen.findLastIndex((token) => game.user.targets.has(token)) + 1] ?? seen[0];
  (next ?? refuse("HOLMES.Key.nobodyInSight")).setTarget(true, { releaseOthers: true });
}
