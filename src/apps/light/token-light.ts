import { membersOf } from "../../engine/lookups/party.ts";
import { feetPerUnit } from "../../engine/snapshots/battlefield.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { snapshotBody } from "../../engine/snapshots/battlefield.ts";
import { centre } from "../../rules/core/index.ts";
import { lightRadiusOf, snapshotLighting } from "../../engine/snapshots/lighting.ts";
import { addDetectionMode, isSameValue, levelOf, resetInPlace } from "../../platform/index.ts";
import type { GameState } from "../../rules/core/index.ts";
import { allLightsOf, type ActiveLight } from "../../rules/light/flame.ts";
import { currentDarkSight, isInLight, type Lighting } from "../../rules/light/lighting.ts";
import { containsPower } from "../../rules/powers/power.ts";
import { invisibleSightOf } from "../../rules/senses/creatures.ts";

/** The light and sight that the rules add to a token's own settings, in its scene's units. */
interface Senses {
  light: number;
  flickers: boolean;
  sight: number;
  /** How far the token sees the invisible. */
  unseen: number;
}

const NONE: Senses = { light: 0, flickers: false, sight: 0, unseen: 0 };
const FLAME = { color: "#ff9b45", alpha: 0.2, animation: { type: "torch", speed: 3, intensity: 3 } };

/**
 * Each token's senses, by UUID so that the copy being dragged shares them. They are worked out beforehand because they
 * depend on other documents, which a token cannot safely read while it is being prepared.
 */
const sensesByToken = new Map<string, Senses>();

/** Raises a token's prepared light and sight. Its stored settings never change, and win where they reach farther. */
export function applySenses(token: TokenDocument.Implementation): void {
  const { uuid, light, sight } = token;
  const senses = sensesByToken.get(uuid) ?? NONE;
  if (!light.negative && senses.light > lightRadiusOf(light)) {
    Object.assign(light, { dim: senses.light, bright: Math.max(light.bright, senses.light / 2), angle: 360 });
    if (senses.flickers) {
      Object.assign(light, { color: foundry.utils.Color.from(FLAME.color), alpha: FLAME.alpha });
      Object.assign(light.animation, FLAME.animation);
    }
  }
  if (senses.unseen > 0) addDetectionMode(token, "seeInvisibility", senses.unseen);
  if (senses.sight > (sight.range ?? Infinity)) {
    sight.range = senses.sight;
    if (sight.visionMode === "basic") Object.assign(sight, { visionMode: "darkvision", saturation: -1 });
  }
}

/** Stores a token's new senses and redraws them. Returns whether anything changed. */
function updateSenses(token: TokenDocument.Implementation, changes: Partial<Senses>): boolean {
  const was = sensesByToken.get(token.uuid) ?? NONE;
  const now = { ...was, ...changes };
  if (isSameValue(now, was)) return false;
  sensesByToken.set(token.uuid, now);
  resetInPlace(token);
  token.object?.initializeSources();
  return true;
}

/** Whether an actor might shed light. This runs for every token after every change, so it takes no snapshot. */
function mayShine({ type, items, effects }: Actor.Implementation): boolean {
  const shedsLight = ({ model }: Item.Implementation): boolean =>
    model !== null && (containsPower(model.powers, "light") || containsPower(model.powers, "glow"));
  return type === "party" || items.some(shedsLight) || effects.some((effect) => !!effect.model?.terms.boon);
}

/** Returns a token's brightest light. A party's token has the lights of members with no token on its scene. */
function brightestOn(token: TokenDocument.Implementation, state: GameState): ActiveLight | undefined {
  const { actor, parent } = token;
  if (!actor || !mayShine(actor)) return undefined;
  const members = actor.type === "party" ? membersOf(actor, state) : [];
  const absent = members.filter((member) => !parent?.tokens.some((other) => other.actor?.uuid === member.actor));
  return [state.holder(token.uuid) ?? [], absent]
    .flat()
    .flatMap((holder) => allLightsOf(holder, state))
    .toSorted((a, b) => b.feet - a.feet)[0];
}

/** Updates a scene's tokens for what they carry and where they stand. Only the tokens that change are redrawn. */
export function refreshSenses(scene: Scene.Implementation): void {
  const [state, feet] = [snapshotGame(), feetPerUnit(scene)];
  const lit = scene.tokens.filter((token) => {
    const shine = brightestOn(token, state);
    return updateSenses(token, { light: (shine?.feet ?? 0) / feet, flickers: shine?.flickers ?? false });
  });

  // Sight comes second, as it depends on everyone's light.
  const lightingByLevel = new Map<string, Lighting>();
  const standsInLight = (token: TokenDocument.Implementation): boolean => {
    const lighting = lightingByLevel.get(levelOf(token)) ?? snapshotLighting(scene, levelOf(token));
    lightingByLevel.set(levelOf(token), lighting);
    return lightRadiusOf(token.light) > 0 || isInLight(centre(snapshotBody(token)), lighting);
  };
  const sighted = scene.tokens.filter((token) => {
    const creature = token.sight.enabled && state.find(token.uuid);
    const sight = creature ? currentDarkSight(creature, state.rules, () => standsInLight(token)) : 0;
    return updateSenses(token, { sight: sight / feet, unseen: (creature ? invisibleSightOf(creature) : 0) / feet });
  });
  if (lit.length + sighted.length > 0) canvas.perception.update({ refreshLighting: true, refreshVision: true });
}
