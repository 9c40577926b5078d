import { CLASS_ARTWORK } from "../../data/actors/artwork.ts";
import type { Call } from "../../engine/call.ts";
import { isItem } from "../../platform/index.ts";
import { withGlow } from "../../rules/arms/magic-weapons.ts";
import {
  alignmentIds,
  forReferee,
  isPossession,
  listText,
  note,
  outcome,
  refuse,
  say,
} from "../../rules/core/index.ts";
import type { Change, GameState, NotePart, Outcome, Source, Text } from "../../rules/core/index.ts";
import { describeRank } from "../../rules/creation/announce.ts";
import { CALLINGS, callingsInPlay } from "../../rules/creation/callings.ts";
import { rollFoundItem } from "../../rules/hoards/found.ts";
import type { NpcMagic } from "../../rules/people/npc-magic.ts";
import { rollNpc, type Npc, type NpcOrder } from "../../rules/people/npc.ts";
import { rivalPartyIds, rollRivalParty } from "../../rules/people/rival-party.ts";
import { mapInSequence } from "../../rules/utils.ts";
import { characterSource, type CharacterSource } from "../creation/actor-source.ts";
import { loadCatalogue, ownedCopySource, type Catalogue } from "../creation/catalogue.ts";
import { freshName, nameIn, startingLevelIn } from "../creation/index.ts";
import { spellBookSource } from "../magic/written-spells.ts";

export const npcSideIds = ["hostile", "neutral"] as const;

/** Builds a magic item as a hoard would have it, so that whoever loots it has yet to identify it. */
async function magicSource({ uuid, carried }: NpcMagic, state: GameState): Promise<Source> {
  const entry: unknown = await foundry.utils.fromUuid(uuid);
  if (!isItem(entry) || !entry.snapshot || !isPossession(entry.snapshot)) {
    refuse("HOLMES.Creation.noPack", { pack: "holmes.magic-items" });
  }
  const found = await rollFoundItem(uuid, { item: entry.snapshot, isMagic: true }, state);
  const { identified, charges, dud, material } = found;
  const source = ownedCopySource(entry, { identified, charges, dud, material, carried });
  return found.glows ? withGlow(source) : source;
}

function npcSource(npc: Npc, magic: Source[], catalogue: Catalogue, call: Call): CharacterSource {
  const { draft, character, book } = npc;
  const source = characterSource(draft, character, catalogue, call.asker);
  const written = catalogue.spells.filter(({ uuid }) => book.includes(uuid));
  const extras = [...magic, ...(written.length > 0 ? [spellBookSource(draft.name, written)] : [])];
  const isNeutral = call.has("side") && call.choice("side", npcSideIds) === "neutral";
  return {
    ...source,
    prototypeToken: {
      ...source.prototypeToken,
      texture: { src: CLASS_ARTWORK[character.calling].foe },
      disposition: CONST.TOKEN_DISPOSITIONS[isNeutral ? "NEUTRAL" : "HOSTILE"],
      sight: { enabled: false },
    },
    items: [...source.items, ...extras.map((item) => ({ ...item, _id: call.state.newId() }))],
  };
}

function describeNpc({ draft, character }: Npc, magic: readonly Source[]): NotePart {
  const { calling, classes, hitPoints } = character;
  const values = { rank: describeRank(CALLINGS[calling].race, classes), hp: hitPoints.total };
  const items = magic.map(({ name }) => say("HOLMES.Npc.item", { name }));
  const line = items.length > 0 ? note("HOLMES.Npc.withMagic", { ...values, items: listText(items) }) : null;
  return { ...(line ?? note("HOLMES.Npc.line", values)), links: [`Actor.${draft.id}`] };
}

/** Creates NPCs of one alignment. Their card is the referee's alone, and has the button that places them all. */
async function createNpcs(title: Text, orders: readonly NpcOrder[], call: Call, given = ""): Promise<Outcome> {
  const [{ state }, catalogue] = [call, await loadCatalogue()];
  const names: string[] = [];
  const made = await mapInSequence(orders, async (order) => {
    const rolled = await rollNpc(order, catalogue, state);
    const name = given || (await freshName(call, names));
    names.push(name);
    const npc = { ...rolled, draft: { ...rolled.draft, name } };
    const magic = await mapInSequence(npc.magic, (item) => magicSource(item, state));
    return { npc, line: describeNpc(npc, magic), source: npcSource(npc, magic, catalogue, call) };
  });
  const monster = made.map(({ source }) => `Actor.${source._id}`).join();
  const alignment = say(`HOLMES.Alignment.${made[0]?.npc.draft.alignment ?? "neutral"}`);
  const offers = [{ label: say("HOLMES.Npc.place"), action: "placeEncounter", options: { monster, ask: true } }];
  return outcome(title, {
    parts: forReferee([...made.map(({ line }) => line), { ...note("HOLMES.Npc.alignment", { alignment }), offers }]),
    changes: made.map(({ source }): Change => ({ type: "addActor", source, undoable: true })),
  });
}

function alignmentIn(call: Call): NpcOrder["alignment"] {
  return call.has("alignment") ? call.choice("alignment", alignmentIds) : undefined;
}

export function planRollNpc(call: Call): Promise<Outcome> {
  const calling = call.has("calling") ? call.choice("calling", callingsInPlay(call.state.rules)) : undefined;
  const order = { calling, level: startingLevelIn(call), alignment: alignmentIn(call) };
  return createNpcs(say("HOLMES.Npc.card"), [order], call, nameIn(call));
}

export async function planRollRivalParty(call: Call): Promise<Outcome> {
  const kind = call.has("kind") ? call.choice("kind", rivalPartyIds) : "low";
  const members = await rollRivalParty(kind, call.state.dice, alignmentIn(call));
  return createNpcs(say(`HOLMES.Npc.Party.${kind}`), members, call);
}
