import { uuidSteps } from "../../data/utils.js";
import { worldCollections } from "./document-collection.js";

function descend(root, steps) {
  let document = root;
  for (const [documentName, id] of steps) {
    if (!document) break;
    const synthetic = document.documentName === "Token" && documentName === "Actor" && !document.actorLink;
    document = synthetic ? document.actor : document.getEmbeddedDocument(documentName, id);
  }
  return document ?? null;
}

/** For a pack's document that is not loaded, this gives only its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { pack, steps } = uuidSteps(uuid);
  const [[documentName, id] = [], ...rest] = steps;
  if (!pack) return descend(worldCollections.get(documentName)?.get(id), rest);
  if (rest.length && strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium.`);
  const collection = game.packs.get(pack);
  return rest.length ? null : (collection?.get(id) ?? collection?.index.get(id) ?? null);
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { pack, steps } = uuidSteps(uuid);
  return pack ? descend(await game.packs.get(pack)?.getDocument(steps[0]?.[1]), steps.slice(1)) : fromUuidSync(uuid);
}

export function parseUuid(uuid) {
  const { pack, steps } = uuidSteps(uuid);
  if (!steps[0]?.[1]) return null;
  const [[primaryType, primaryId], [type, id]] = [steps[0], steps.at(-1)];
  const collection = pack ? game.packs.get(pack) : worldCollections.get(primaryType);
  return { uuid, type, id, collection, embedded: steps.slice(1).flat(), ...(steps[1] && { primaryType, primaryId }) };
}
