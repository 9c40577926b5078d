// The tour plays on copies of the sample's Staff Room and its actors, so it changes nothing of the referee's.
import { propertiesOf, valueAt, viewScene } from "../../platform/index.ts";
import { refuse } from "../../rules/core/index.ts";
import { sampleAdventure } from "../sample.ts";

const STAFF_ROOM = "staffRoom0000000";

/** A document that the tour has made. */
interface Prop {
  flags: object;
  delete(): Promise<unknown>;
}

/** Returns the flags of what this user's tour makes, by which it is found again after a reload. */
export function propFlags(): { holmes: { tour: string } } {
  return { holmes: { tour: game.user.id } };
}

function isProp({ flags }: Prop): boolean {
  return valueAt(flags, "holmes.tour") === game.user.id;
}

/** Returns what this user's tour has made, in an order in which it can be deleted. */
export function props(): Prop[] {
  const scenes = game.scenes.filter(isProp);
  const cards = scenes.flatMap(({ uuid }) => game.messages.filter(({ card }) => JSON.stringify(card).includes(uuid)));
  return [...game.combats.filter(isProp), ...cards, ...scenes, ...game.actors.filter(isProp)];
}

export async function deleteProps(made = props()): Promise<void> {
  for (const prop of made) await prop.delete();
}

function asProp(source: Record<string, unknown>): Record<string, unknown> {
  return { ...source, folder: null, ownership: { default: 0 }, flags: propFlags() };
}

function recordsAt(source: unknown, path: string): Record<string, unknown>[] {
  return [valueAt(source, path)].flat().map(propertiesOf);
}

/** Makes a new copy of the room and shows it, in place of any earlier copy. */
export async function buildStage(): Promise<Scene.Implementation> {
  const [earlier, sample] = [props(), (await sampleAdventure()).toObject()];
  const { _id, ...room } = propertiesOf(recordsAt(sample, "scenes").find((scene) => scene._id === STAFF_ROOM));
  const ids = new Map(recordsAt(room, "tokens").map(({ actorId }) => [actorId, foundry.utils.randomID()]));
  const actors = recordsAt(sample, "actors")
    .filter((actor) => ids.has(actor._id))
    .map((actor) => ({ ...asProp(actor), name: String(actor.name), _id: ids.get(actor._id) }));
  const tokens = recordsAt(room, "tokens").map((token) => ({ ...token, actorId: ids.get(token.actorId) }));
  // The sources are the compendium's own, which the build has checked.
  await CONFIG.Actor.documentClass.createDocuments(actors as Actor.CreateData[], { keepId: true });
  const source = { ...asProp(room), name: String(room.name), navigation: false, journal: null, tokens };
  const scene = (await CONFIG.Scene.documentClass.create(source)) ?? refuse("HOLMES.Tour.notBuilt");
  await viewScene(scene);
  await deleteProps(earlier);
  return scene;
}
