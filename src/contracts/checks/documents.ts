import { findByUuid } from "../../platform/index.ts";
import { apiUrl, issueUrl, read, rejects, required, type ContractCheck } from "../check.ts";
import { createEmbedded, fixtureName, PROBE_FLAG, write } from "../fixtures.ts";

const UPDATE_HOOK = apiUrl("functions/hookEvents.updateDocument");
const UPDATE_OPERATION = apiUrl("interfaces/foundry.abstract.types.DatabaseUpdateOperation");

/** The checks of Foundry's document operations. Most use a chat message, which every user may create. */
export const documentChecks: ContractCheck[] = [
  {
    id: "keepIdReplaces",
    source: issueUrl(9223),
    async observe(fixtures) {
      const _id = foundry.utils.randomID();
      const { id } = await fixtures.message({ _id }, { keepId: true });
      // A macro is replaced here, because a replaced message might leave its old element in the chat log.
      for (const command of ["first", "second"]) {
        await fixtures.create("Macro", { _id, name: fixtureName(), type: "chat", command }, { keepId: true });
      }
      return { kept: id === _id, stored: game.macros.get(_id)?.command };
    },
    expected: { kept: true, stored: "second" },
  },
  {
    id: "keepIdEmbedded",
    source: null,
    needs: ["referee"],
    async observe(fixtures) {
      const actor = await fixtures.actor();
      const _id = foundry.utils.randomID();
      const add = (name: string): Promise<unknown> =>
        createEmbedded(actor, "ActiveEffect", [{ _id, name }], { keepId: true });
      await add("first");
      return { refused: await rejects(add("second")), stored: actor.effects.get(_id)?.name, count: actor.effects.size };
    },
    expected: { refused: true, stored: "first", count: 1 },
  },
  {
    id: "dottedKeys",
    source: null,
    async observe(fixtures) {
      const message = await fixtures.message();
      await write(message, { [PROBE_FLAG]: { "outer.inner": 1 } });
      return { stored: read(message._source, PROBE_FLAG) };
    },
    expected: { stored: { outer: { inner: 1 } } },
  },
  {
    id: "objectsMerge",
    source: UPDATE_OPERATION,
    async observe(fixtures) {
      const message = await fixtures.message({ [PROBE_FLAG]: { kept: 1, changed: 1, emptied: 1 } });
      await write(message, { [PROBE_FLAG]: { changed: 2, emptied: null } });
      return Object.fromEntries(
        ["kept", "changed", "emptied"].map((key) => [key, read(message, `${PROBE_FLAG}.${key}`)]),
      );
    },
    expected: { kept: 1, changed: 2, emptied: null },
  },
  {
    id: "arraysReplace",
    source: null,
    async observe(fixtures) {
      const message = await fixtures.message({ [PROBE_FLAG]: [{ a: 1 }, { b: 2 }] });
      await write(message, { [PROBE_FLAG]: [{ c: 3 }] });
      const shortened = read(message.toObject(), PROBE_FLAG);
      await write(message, { [PROBE_FLAG]: [] });
      return { shortened, emptied: read(message, PROBE_FLAG) };
    },
    expected: { shortened: [{ c: 3 }], emptied: [] },
  },
  {
    id: "optionsReachHooks",
    source: UPDATE_HOOK,
    async observe(fixtures) {
      const message = await fixtures.message();
      const [updates, deletes] = [
        fixtures.hear("updateChatMessage", message),
        fixtures.hear("deleteChatMessage", message),
      ];
      await write(message, { [PROBE_FLAG]: 1 }, { holmesProbe: "update" });
      const options: object = { holmesProbe: "delete" };
      await message.delete(options);
      return {
        options: [read(updates[0]?.[2], "holmesProbe"), read(deletes[0]?.[1], "holmesProbe")],
        byThisUser: [updates[0]?.[3] === game.user.id, deletes[0]?.[2] === game.user.id],
      };
    },
    expected: { options: ["update", "delete"], byThisUser: [true, true] },
  },
  {
    id: "onlyChangesSent",
    source: UPDATE_OPERATION,
    async observe(fixtures) {
      const message = await fixtures.message({ [PROBE_FLAG]: { same: 1, changed: 1 } });
      const heard = fixtures.hear("updateChatMessage", message);
      await write(message, { [PROBE_FLAG]: { same: 1 } });
      await write(message, { [PROBE_FLAG]: { same: 1, changed: 2 } });
      return { heard: heard.map(([, changes]) => read(changes, PROBE_FLAG)) };
    },
    expected: { heard: [{ changed: 2 }] },
  },
  {
    id: "vetoIsSilent",
    source: null,
    async observe(fixtures) {
      const message = await fixtures.message({ [PROBE_FLAG]: "before" });
      fixtures.on("preUpdateChatMessage", (document) => document !== message);
      return { rejected: await rejects(write(message, { [PROBE_FLAG]: "after" })), stored: read(message, PROBE_FLAG) };
    },
    expected: { rejected: false, stored: "before" },
  },
  {
    id: "optionsTravel",
    source: apiUrl("functions/hookEvents.preUpdateDocument"),
    async observe(fixtures) {
      const message = await fixtures.message({ [PROBE_FLAG]: "before" });
      const heard: unknown[] = [];
      fixtures.on("preUpdateChatMessage", (document, _changes, options) => {
        if (document === message && options instanceof Object) Reflect.set(options, "holmesProbe", "noted");
      });
      fixtures.on("updateChatMessage", (document, _changes, options) => {
        if (document === message) heard.push(read(options, "holmesProbe"));
      });
      await write(message, { [PROBE_FLAG]: "after" });
      return { heard };
    },
    expected: { heard: ["noted"] },
  },
  {
    id: "batchedUpdates",
    source: apiUrl("functions/hookEvents.preUpdateDocument"),
    needs: ["referee"],
    async observe(fixtures) {
      const actors = [await fixtures.actor(), await fixtures.actor(), await fixtures.actor()];
      fixtures.on("preUpdateActor", (actor) => actor !== actors[1]);
      const updates = actors.map(({ id }, index) => ({ _id: id, sort: index + 1 }));
      const written = await CONFIG.Actor.documentClass.updateDocuments(updates);
      return { stored: actors.map(({ sort }) => sort), returned: written.map(({ sort }) => sort) };
    },
    expected: { stored: [1, 0, 3], returned: [1, 3] },
  },
  {
    id: "integerSort",
    source: apiUrl("functions/foundry.utils.performIntegerSort"),
    observe() {
      const orderAfter = (sorts: number[]): string => {
        const [moved, ...siblings] = sorts.map((sort, index) => ({ index, sort }));
        const options = { target: required(siblings[1], "target"), siblings: [...siblings], sortBefore: true };
        const source = required(moved, "source");
        for (const { target, update } of foundry.utils.performIntegerSort(source, options)) {
          Object.assign(target, update);
        }
        const sorted = [source, ...siblings].toSorted((a, b) => a.sort - b.sort);
        return sorted.map(({ index }) => index).join("");
      };
      return { withGap: orderAfter([0, 100, 200]), withoutGap: orderAfter([0, 1, 2]) };
    },
    expected: { withGap: "102", withoutGap: "102" },
  },
  {
    id: "uuidsResolve",
    source: null,
    needs: ["referee"],
    async observe(fixtures) {
      const actor = await fixtures.actor({ items: [{ name: fixtureName(), type: "gear" }] });
      const [item] = actor.items;
      const uuid = item?.uuid ?? "";
      const found = findByUuid(uuid) === item;
      await actor.delete();
      return { found, foundOnceDeleted: Boolean(findByUuid(uuid)) };
    },
    expected: { found: true, foundOnceDeleted: false },
  },
];
