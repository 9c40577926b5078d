import { MonsterData } from "../../data/actors/monster.ts";
import type { Call } from "../../engine/call.ts";
import { monsterAt } from "../../engine/lookups/bestiary.ts";
import { nameAt } from "../../engine/lookups/roll-tables.ts";
import { actorAt, enclosingTokenUuid, tokenAt } from "../../platform/index.ts";
import { combine, forReferee, note, outcome, refuse, say } from "../../rules/core/index.ts";
import type { Body, Change, Outcome, Result } from "../../rules/core/index.ts";
import { parseDice, sum } from "../../rules/dice/index.ts";
import { encounterOffers, placesForGroup, type Site } from "../../rules/encounters/placing.ts";
import { WANDERING_ROLLS } from "../../rules/expedition/wandering.ts";
import { rollTotals } from "../../rules/hoards/secret-dice.ts";
import { mapInSequence } from "../../rules/utils.ts";
import { readSite, sceneIn } from "./site.ts";
import { hiddenTokens, rollHitPoints } from "./tokens.ts";

/** A card lists the hit points of a group up to this size. */
const MOST_LISTED = 30;

/** Whether an actor can be met as an encounter: any monster, or a character who is no player's and no friend of theirs. */
function canBeEncountered({ type, hasPlayerOwner, prototypeToken }: Actor.Implementation): boolean {
  if (type === "monster") return true;
  return type === "character" && !hasPlayerOwner && prototypeToken.disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

async function actorToPlace(given: string): Promise<Actor.Implementation> {
  // A token stands for the actor that it came from.
  const base = tokenAt(enclosingTokenUuid(given) ?? "")?.actorId;
  const uuid = base ? `Actor.${base}` : given;
  const actor = (await monsterAt(uuid)) ?? actorAt(uuid);
  if (actor && canBeEncountered(actor)) return actor;
  const name = await nameAt(uuid);
  if (name === null) refuse("HOLMES.Encounter.Refusal.unknownMonster", { given });
  return refuse("HOLMES.Encounter.Refusal.notMonster", { name });
}

/** Returns the monsters, or the referee's characters, whose UUIDs are joined by commas. */
export async function actorsToPlace(given: string): Promise<Actor.Implementation[]> {
  const uuids = new Set(given.split(",").flatMap((uuid) => uuid.trim() || []));
  if (uuids.size === 0) refuse("HOLMES.Encounter.Refusal.noMonster");
  return [...new Set(await mapInSequence([...uuids], actorToPlace))];
}

/** Returns the dice for how many appear, or "" for a character or a linked monster, who is someone in particular. */
export function numberAppearingOf({ model, prototypeToken }: Actor.Implementation): string {
  return model instanceof MonsterData && !prototypeToken.actorLink ? model.numberAppearing || "1" : "";
}

async function countOf(actor: Actor.Implementation, call: Call): Promise<number> {
  if (call.has("count")) return call.number("count");
  return Math.max(sum(await rollTotals(call.state.dice, parseDice(numberAppearingOf(actor) || "1"), 1)), 1);
}

/** Puts an actor's tokens in their places, importing it if it is only in a compendium. */
async function placeKind(
  actor: Actor.Implementation,
  places: Body[],
  site: Site,
  call: Call,
): Promise<Partial<Result>> {
  const [scene, { name, prototypeToken }, count] = [sceneIn(call), actor, places.length];
  const actorLink = prototypeToken.actorLink && count === 1;
  const isThere = actorLink && scene.tokens.some((token) => token.actor === actor);
  if (isThere) refuse("HOLMES.Hoard.Refusal.placed", { name });
  const hitPoints = actorLink ? [] : await rollHitPoints(actor, count, call.state);

  const actorId = actor.pack ? call.state.newId() : (actor.id ?? "");
  const copy = { ...actor.toObject(), _id: actorId, folder: null, _stats: { compendiumSource: actor.uuid } };
  const importing: Change[] = actor.pack ? [{ type: "addActor", source: copy, undoable: true, shared: true }] : [];
  const given = { actorLink, flags: { holmes: { encounter: call.card } } };
  const tokens = (await hiddenTokens(actor, scene, places, hitPoints, given)).map((source): Change => ({
    type: "addToken",
    scene: scene.uuid,
    source: { ...source, actorId, elevation: site.elevation },
  }));
  const line =
    hitPoints.length > 0 && count <= MOST_LISTED
      ? note("HOLMES.Encounter.placedWith", { name, count, list: hitPoints.join(", ") })
      : note("HOLMES.Encounter.placed", { name, count });
  return { parts: [{ ...line, links: [`Actor.${actorId}`] }], changes: [...importing, ...tokens] };
}

export async function planPlaceEncounter(call: Call): Promise<Outcome> {
  const actors = await actorsToPlace(call.text("monster"));
  const site = readSite(call);
  const taken: Body[] = [];
  const kinds = await mapInSequence(actors, async (actor) => {
    const { width, height } = actor.prototypeToken;
    const places = placesForGroup(site, { name: actor.name, width, height }, await countOf(actor, call), taken);
    taken.push(...places);
    return placeKind(actor, places, site, call);
  });
  const { parts, changes } = combine(...kinds);
  const passedOn = WANDERING_ROLLS.filter((roll) => call.has(roll)).map((roll) => [roll, call.count(roll)] as const);
  const offers = encounterOffers({
    encounter: call.card,
    scene: site.battlefield.scene,
    ...Object.fromEntries(passedOn),
  });
  const next = { ...note("HOLMES.Encounter.hidden"), offers };
  return outcome(say("HOLMES.Encounter.title"), { parts: forReferee([...parts, next]), changes });
}
