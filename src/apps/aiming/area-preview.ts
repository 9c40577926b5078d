import { wouldBeRefused } from "../../actions/odds.ts";
import { targetedTokens } from "../../actions/selection.ts";
import { localizeText } from "../../engine/messages.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { tokenAt } from "../../platform/index.ts";
import { bodyOf, ref, say, type Creature, type Point, type Text } from "../../rules/core/index.ts";
import { hideIfInvisibleFoe } from "../../rules/identify/hidden-tokens.ts";
import { aimAtPoint, isOver } from "../../rules/powers/aim-point.ts";
import { aimAtTargets, type EffectGroup } from "../../rules/powers/aim.ts";
import { hasArea } from "../../rules/powers/area.ts";
import { powersOf } from "../../rules/powers/power.ts";
import { onGameChange } from "../game-changes.ts";
import { AreaDrawing } from "./area-drawing.ts";
import { MapPointer } from "./map-pointer.ts";
import { isShown } from "./next-target.ts";
import { seenOutline } from "./seen-outline.ts";

/** The point or the token that the user chose. A choice of neither aims at the targeted tokens, or at the user. */
interface PlaceChoice {
  at?: Point;
  targets?: string | string[];
}

/** The most creatures that the bar names. It counts any more. */
const MOST_NAMED = 6;

function catchesText(caught: readonly Creature[]): Text {
  if (caught.length === 0) return say("HOLMES.Area.catchesNobody");
  if (caught.length > MOST_NAMED) return say("HOLMES.Area.catchesMany", { count: caught.length });
  return say("HOLMES.Area.catches", { who: caught.map(ref) });
}

/**
 * A preview of an area, which follows the mark until the user chooses or cancels. The rules work out what it shows,
 * so it is the same on Foundry 13 and 14, and is what the cast will do.
 */
export class AreaPreview {
  readonly #user: Creature;
  readonly #group: EffectGroup;
  readonly #pointer: MapPointer;
  readonly #drawing: AreaDrawing;
  #state = snapshotGame();
  /** What a click would choose, or `null` if this user may not aim there. */
  #allowed: PlaceChoice | null = null;
  /** What Enter and the bar's first button choose, or `null` if the use needs a point. */
  #withoutPoint: PlaceChoice | null = null;
  #resolve?: (choice: PlaceChoice | null) => void;

  constructor(user: Creature, group: EffectGroup) {
    this.#user = user;
    this.#group = group;
    const on = {
      move: () => this.#refresh(),
      choose: () => this.#take(this.#allowed),
      skip: () => this.#take(this.#withoutPoint),
      cancel: () => this.cancel(),
    };
    this.#drawing = new AreaDrawing(group.name, on);
    this.#pointer = new MapPointer(tokenAt(user.uuid)?.object?.center ?? { x: 0, y: 0 }, on);
  }

  /** Shows the preview, and resolves to the user's choice, or to `null` if they cancel. */
  async choose(): Promise<PlaceChoice | null> {
    const panHook = Hooks.on("canvasPan", () => this.#refresh());
    const stopWatching = onGameChange(() => {
      this.#state = snapshotGame();
      this.#refresh();
    });
    const choice = await new Promise<PlaceChoice | null>((resolve) => {
      this.#resolve = resolve;
      this.#refresh();
    });
    Hooks.off("canvasPan", panHook);
    stopWatching();
    return choice;
  }

  cancel(): void {
    this.#end(null);
  }

  #take(choice: PlaceChoice | null): void {
    if (choice) this.#end(choice);
  }

  #end(choice: PlaceChoice | null): void {
    this.#pointer.stop();
    this.#drawing.remove();
    this.#resolve?.(choice);
    this.#resolve = undefined;
  }

  /** Returns the choice of aiming at no point and its words, or `null` if the use cannot do without a point. */
  #skip(): { choice: PlaceChoice; text: Text } | null {
    const targeted = targetedTokens().flatMap((uuid) => this.#state.find(uuid) ?? []);
    const asTargeted = aimAtTargets(this.#user, this.#group, targeted, this.#state);
    // A foe who was left targeted from an attack must not keep a blessing from the party.
    const ignoresFoes = asTargeted.helpsFoes && asTargeted.checks.objections.length > 0;
    const { aimed, refusal } = ignoresFoes ? aimAtTargets(this.#user, this.#group, [], this.#state) : asTargeted;
    if (refusal) return null;
    const key = this.#group.bursts ? "HOLMES.Area.roundTargets" : "HOLMES.Area.onlyTargets";
    const isNearUser = aimed.every(({ uuid }) => uuid === this.#user.uuid);
    const text = isNearUser ? say("HOLMES.Area.nearUser", { who: ref(this.#user) }) : say(key, { who: aimed.map(ref) });
    return { choice: ignoresFoes ? { targets: [] } : {}, text };
  }

  /** Returns the creature under a point, if the area is one that would go with that creature, as a light does. */
  #bearerAt(at: Point): Creature | undefined {
    if (!this.#follows) return undefined;
    const battlefield = this.#state.battlefieldOf(this.#user.uuid);
    const floor = bodyOf(battlefield, this.#user.uuid)?.floor;
    const under = battlefield?.bodies.filter((body) => body.solid && body.floor === floor && isOver(body, at)) ?? [];
    const seen = under.flatMap(({ uuid }) => this.#state.find(uuid) ?? []);
    const shown = seen.filter((who) => isShown(hideIfInvisibleFoe(who, this.#state)));
    return aimAtTargets(this.#user, this.#group, shown, this.#state).aimed[0];
  }

  get #follows(): boolean {
    return powersOf({ powers: this.#group.effects }, "zone").some(({ follows }) => follows);
  }

  #statusOf(bearer: Creature | undefined, caught: readonly Creature[]): Text {
    if (bearer) return say("HOLMES.Area.follows", { who: ref(bearer) });
    if (this.#follows) return say("HOLMES.Area.chooseOrFollow");
    return hasArea(this.#group) ? catchesText(caught) : say("HOLMES.Area.choose");
  }

  #refresh(): void {
    if (!this.#resolve) return;
    if (!canvas.ready || tokenAt(this.#user.uuid)?.parent !== canvas.scene) {
      this.cancel();
      return;
    }
    // Enter cannot both skip the point and choose it.
    const skip = this.#pointer.isKeyed ? null : this.#skip();
    this.#withoutPoint = skip?.choice ?? null;
    this.#drawing.offer(skip && localizeText(skip.text));
    const { at } = this.#pointer;
    if (!at) return;

    const bearer = this.#bearerAt(at);
    const { targets, place, refusal, checks } = bearer
      ? aimAtTargets(this.#user, this.#group, [bearer], this.#state)
      : aimAtPoint(this.#user, this.#group, at, this.#state);
    const problem = refusal ?? checks.objections[0];
    this.#allowed = refusal || wouldBeRefused(checks) ? null : bearer ? { targets: bearer.uuid } : { at };
    const caught = this.#allowed ? targets.filter(isShown) : [];
    const battlefield = this.#state.battlefieldOf(this.#user.uuid);
    const status = problem ?? this.#statusOf(bearer, caught);
    this.#drawing.draw({
      at,
      outline: this.#allowed && place ? seenOutline(place, this.#user, this.#state) : [],
      caught: caught.flatMap(({ uuid }) => bodyOf(battlefield, uuid) ?? []),
      status: localizeText(status),
      hasProblem: problem !== undefined,
    });
  }
}
