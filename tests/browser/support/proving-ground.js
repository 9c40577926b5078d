// The proving ground is a hero among foes of every kind. An item is dropped on the hero, tried and undone.
import { expect } from "vitest";
import { sendToBackground } from "./background.js";
import { differences, effectOf, FIRST_DIE, observe, STRICT } from "./item-readings.js";
import * as screen from "./screen.js";
import { openTable } from "./table.js";

const BESIDE = ["ogre", "troll", "goblin", "kobold", "orc", "skeleton", "werewolf", "whiteDragon", "gargoyle", "mule"];
const FIFTY_FEET_OFF = ["hillGiant", "gnoll"];
const PACKS = ["magic-items", "equipment", "spells"];

async function populate({ beside, off }) {
  const fromPack = async (pack, id) => (await fromUuid(`Compendium.holmes.${pack}.${id.padEnd(16, "0")}`)).toObject();
  const hp = { value: 150, max: 200 };
  const fireBall = foundry.utils.mergeObject(await fromPack("spells.Item", "fireBall"), { "system.memorised": 1 });
  const dagger = { name: "Dagger +1", type: "weapon", system: { powers: [{ type: "bonus", to: "attack", value: 1 }] } };
  const person = (name, system, items) => ({ name, type: "character", system, items });
  const cast = [
    [person("Hero", { alignment: "lawful-good" }, []), 200],
    [person("Wizard", { class: "magic-user", level: 6 }, [fireBall, dagger]), 300],
  ];
  for (const id of [...beside, ...off])
    cast.push([await fromPack("monsters.Actor", id), off.includes(id) ? 1200 : 300]);
  for (const [source, x] of cast) {
    const isHero = source.name === "Hero";
    const actor = await Actor.create(source);
    const place = {
      x,
      y: 200,
      width: 1,
      height: 1,
      actorLink: isHero,
      disposition: isHero || source.name === "Mule" ? 1 : -1,
    };
    const draft = await actor.getTokenDocument(place, { parent: canvas.scene });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    await token.actor.update({ "system.hp": hp });
  }
}

export async function openProvingGround() {
  const table = await openTable({ generation: 14 });
  const page = await table.join("Referee");
  page.setDefaultTimeout(10_000);
  await screen.createScene(page, { grid: { distance: 5, units: "ft" } });
  await page.evaluate(populate, { beside: BESIDE, off: FIFTY_FEET_OFF });
  const packs = {};
  for (const id of PACKS) packs[id] = await screen.openCompendium(page, `holmes.${id}`);
  await screen.openTab(page, "chat");
  const sheet = await screen.openSheet(page, "Hero");
  await sheet.locator('.tabs [data-tab="gear"]').dispatchEvent("click");
  await screen.selectTokens(page, ["Hero"]);
  const entries = await page.evaluate(
    (ids) => ids.flatMap((pack) => game.packs.get(`holmes.${pack}`).index.map((entry) => ({ ...entry, pack }))),
    PACKS,
  );
  await screen.skipPainting(page);
  await sendToBackground(page);
  return new ProvingGround({ table, page, sheet, packs, entries });
}

class ProvingGround {
  #now;
  #calling;
  /** The ids of the hero's items, by the name that they were dropped under. */
  #held = new Map();

  constructor(parts) {
    Object.assign(this, parts);
  }

  async #observe() {
    return (this.#now = await this.page.evaluate(observe));
  }

  /** Returns the source of a call in the page, which is handed the hero, the named item and `argument`. */
  #call(run, argument, name) {
    const hero = 'game.actors.getName("Hero")';
    const item = `${hero}.items.get(${JSON.stringify(this.#held.get(name) ?? "")})`;
    return `(${run})(${hero}, ${item}, ${JSON.stringify(argument)})`;
  }

  script(...call) {
    return this.page.evaluate(`Promise.resolve(${this.#call(...call)}).then(() => undefined)`);
  }

  until(...call) {
    return this.page.waitForFunction(this.#call(...call), null, { polling: 10 });
  }

  row(name) {
    return this.sheet.locator(`.holmes-row[data-item-id="${this.#held.get(name)}"]`).first();
  }

  /** Sets the targets and the dice. An attack's d20 shows `first`, and others their best face, or worst if `low`. */
  aim({ at = [], low = false, first = FIRST_DIE, attack = false }) {
    return this.page.evaluate(
      ([names, uniform, script]) => {
        canvas.tokens.setTargets(names.map((name) => canvas.scene.tokens.getName(name, { strict: true }).id));
        CONFIG.Dice.randomUniform = () => uniform;
        globalThis.standIn.dice.script = script;
      },
      [[at].flat(), low ? 0.999 : 0, attack ? [first] : []],
    );
  }

  /** Waits for a gesture to bring a card, a notification or a dialog. */
  async answered(gesture) {
    await gesture;
    const isAnswered = (known) =>
      // An area asks for a place, and its first button takes the target instead.
      document.querySelector(".holmes-aim-bar button:not([hidden])")?.click() ||
      game.messages.some(({ id }) => !known.includes(id)) ||
      globalThis.standIn.notifications.length > 0 ||
      document.querySelector("dialog.application") !== null;
    const known = this.#now.cards.map(({ id }) => id);
    await this.page.waitForFunction(isAnswered, known, { polling: 10 });
  }

  /** Drags entries from their compendium, and returns what takes them away again. */
  async drop(entries) {
    const had = this.#now.items.map(({ id }) => id);
    for (const { _id, pack } of entries) {
      await screen.dragTo(this.packs[pack].locator(`[data-entry-id="${_id}"]`), this.sheet.locator(".window-content"));
    }
    await this.until((hero, item, count) => hero.items.size >= count, had.length + entries.length);
    const arrived = (await this.#observe()).items.filter(({ id }) => !had.includes(id));
    for (const { id, name } of arrived) this.#held.set(name, id);
    const ids = arrived.map(({ id }) => id);
    return () => this.script((hero, item, gone) => hero.deleteEmbeddedDocuments("Item", gone), ids);
  }

  async #become(calling) {
    if (calling === this.#calling) return;
    this.#calling = calling;
    const [race, level] = [calling === "dwarf" ? "dwarf" : "human", calling === "fighter" ? 1 : 14];
    const system = { race, class: calling === "dwarf" ? "fighter" : calling, level: race === "dwarf" ? 1 : level };
    await this.script((hero, item, changes) => hero.update({ system: changes }), system);
    await this.#observe();
  }

  /**
   * Each step is `{ act, expected }`, and `on` says which of several entries it tries.
   * It is taken back by its cards' Undo buttons, and by whatever function `act`
   * returns: what makes no card, such as putting on a ring, has no Undo. A step that stands `alone` is taken
   * back at once, and may do more than is expected of it.
   */
  async prove(entries, calling, steps) {
    await this.#become(calling);
    const trail = [];
    const names = entries.map(({ name }) => name).sort();
    const dropping = { act: () => this.drop(entries), expected: { gained: names } };
    try {
      for (const [index, { act, expected = {}, alone, on = names[0] }] of [dropping, ...steps].entries()) {
        const [before, label] = [this.#now, `${on}, step ${index}`];
        const reverse = await act(this, on);
        const after = await this.#observe();
        const cards = after.cards.filter(({ id }) => !before.cards.some((card) => card.id === id));
        trail.unshift({ before, label, reverse, cards });
        const effect = Object.entries(effectOf(before, after, cards));
        const checked = effect.filter(([key]) => key in expected || (alone ? key === "told" : STRICT.test(key)));
        expect.soft(Object.fromEntries(checked), label).toEqual(expected);
        if (alone) await this.#takeBack(trail.shift());
      }
    } finally {
      for (const step of trail) await this.#takeBack(step);
      if (this.#now.cards.length > 10) await this.script(() => ChatMessage.deleteDocuments([...game.messages.keys()]));
    }
  }

  async #takeBack({ before, label, reverse, cards }) {
    for (const { id } of cards.toReversed()) {
      const undo = this.page.locator(`.chat-log [data-message-id="${id}"] [data-revise="undo"]`);
      if (await undo.evaluateAll((buttons) => buttons.map((button) => button.click()).length)) {
        const isOver = (card) =>
          !document.querySelector(`[data-message-id="${card}"] [data-revise="undo"]`) ||
          globalThis.standIn.notifications.length > 0;
        await this.page.waitForFunction(isOver, id, { polling: 10 });
      }
    }
    if (typeof reverse === "function") await reverse();
    const { world, told } = await this.#observe();
    expect.soft(told, `${label}, undone`).toEqual([]);
    expect.soft(await this.page.evaluate(differences, [before.world, world]), `${label}, undone`).toEqual([]);
  }
}
