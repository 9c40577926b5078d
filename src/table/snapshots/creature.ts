import { statusIds } from "../../rules/characters/terms.ts";
import type { Item as ItemSnapshot } from "../../rules/characters/items.ts";
import { stepKinds, type Step } from "../../rules/steps/step.ts";
import type { Condition, Creature } from "../../rules/world/creature.ts";

type Token = TokenDocument.Implementation;

/** A player can write anything on their own token, and it must not stop the referee's client. */
function isStep(value: unknown): value is Step {
  const at = (path: string): unknown => (value instanceof Object ? foundry.utils.getProperty(value, path) : undefined);
  const kind = stepKinds.find((known) => known === at("kind"));
  if (!kind || typeof at("other.uuid") !== "string" || typeof at("other.name") !== "string") return false;
  if (kind === "rally") return Array.isArray(at("defenders"));
  return kind !== "casting" || Array.isArray(at("targets"));
}

export function stepsOn(token: Token): Step[] {
  const stored = token.getFlag("holmes", "steps");
  return Array.isArray(stored) ? stored.filter(isStep) : [];
}

function conditionsOf(actor: Actor.Implementation): Condition[] {
  return actor.effects.contents.flatMap((effect) =>
    statusIds
      .filter((status) => effect.statuses.has(status))
      .map((status) => ({ ...effect.getFlag("holmes", "terms"), id: effect.id ?? "", status })),
  );
}

/** Items of other modules' types have no figures, and the rules never see them. */
export function itemsOf(actor: Actor.Implementation): ItemSnapshot[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => item.snapshot ?? []);
}

export function snapshotCreature(actor: Actor.Implementation, token: Token | null): Creature | undefined {
  const { statistics } = actor;
  if (!statistics) return undefined;
  return {
    ...statistics,
    uuid: (token ?? actor).uuid,
    name: (token ?? actor).name,
    refereeRun: !actor.hasPlayerOwner,
    hidden: token?.hidden ?? false,
    actor: actor.uuid,
    monster: actor.type === "monster",
    hostile: (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
    statuses: new Set(actor.statuses),
    conditions: conditionsOf(actor),
    items: itemsOf(actor),
    steps: token ? stepsOn(token) : [],
  };
}
