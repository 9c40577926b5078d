import { loadCatalogue, type Catalogue } from "../../actions/creation/catalogue.ts";
import { creationActions } from "../../actions/creation/index.ts";
import { perform, type ActionOptions } from "../../actions/perform.ts";
import { currentRules } from "../../data/settings.ts";
import { FoundryDice } from "../../engine/dice.ts";
import { isNamedOwner, mayChooseHeir } from "../../engine/lookups/heirs.ts";
import { localizeText, report } from "../../engine/messages.ts";
import type { Receipt } from "../../engine/requests/ask.ts";
import { actorAt, asAnyDocument, localize, parseJson, storedValue } from "../../platform/index.ts";
import { Refusal } from "../../rules/core/index.ts";
import { blankDraft, HIGHEST_STARTING_LEVEL, isDraft, type CharacterDraft } from "../../rules/creation/draft.ts";
import { nextCreationStep, withLegalChoices } from "../../rules/creation/review.ts";
import { startingStudiesOf } from "../../rules/creation/spells.ts";
import type { Context, RenderOptions } from "../application.ts";
import { confirm } from "../dialogs.ts";
import type { Control } from "../inputs.ts";
import { openSheet } from "../links.ts";
import { HolmesWindow } from "../window.ts";
import { viewDetails, viewScores, viewShop, viewSpells } from "./creation-view.ts";
import { EDITS } from "./edits.ts";

/**
 * Where the draft is kept on the user, to outlast the window and a reload. It is JSON there, so that nothing merges.
 */
const PATH = "flags.holmes.draft";

/** Returns the user's stored draft, or a blank one if there is none or it has become a character. */
function loadDraft(): CharacterDraft {
  const user = asAnyDocument(game.user);
  const stored = parseJson(user && storedValue(user, PATH));
  return isDraft(stored) && !game.actors.has(stored.id) ? stored : blankDraft(foundry.utils.randomID());
}

async function storeDraft(draft: CharacterDraft): Promise<void> {
  await asAnyDocument(game.user)?.update({ [PATH]: JSON.stringify(draft) });
}

const PAGES = ["scores", "details", "shop", "spells"] as const;

/** Returns the card's roll mode. The table is to see a player's rolls, whatever mode was left selected. */
export function cardMode(): "public" | undefined {
  return game.user.isGM ? undefined : "public";
}

/** The dead character whom a new one is to succeed, and whether the new one inherits. */
interface Succession {
  dead: Actor.Implementation;
  inherit: boolean;
}

/** Rolls up a character. Nothing but the user's own draft changes until the referee's client accepts it. */
export class CreationWindow extends HolmesWindow<Succession> {
  static override DEFAULT_OPTIONS = {
    id: "holmes-creation",
    classes: ["holmes-desk", "holmes-creation"],
    position: { width: 760, height: 680 },
    window: { title: "HOLMES.Creation.title" },
    actions: {
      turnPage: CreationWindow.#turnPage,
      read: CreationWindow.#read,
      step: CreationWindow.#step,
      startAgain: CreationWindow.#startAgain,
      random: CreationWindow.#random,
      create: CreationWindow.#create,
    },
  };

  static override PARTS = {
    draft: { template: "systems/holmes/templates/creation/window.hbs", scrollable: [".holmes-desk-page"] },
  };

  /** The wares and spells on offer, which `_preOpen` loads. */
  #shelves!: Catalogue;
  #draft = loadDraft();
  #page: (typeof PAGES)[number] = "scores";
  #asked: Succession | undefined;
  /** Dice take a moment, and each gesture must see what the one before it did. */
  readonly #gestures = new foundry.utils.Semaphore(1);

  /** The draft, less any choice that a change of house rules has since forbidden. */
  get #legalDraft(): CharacterDraft {
    return withLegalChoices(this.#draft, this.#shelves, currentRules());
  }

  /** The succession that the window was opened for, until the dead have an heir or live again. */
  get #succession(): Succession | undefined {
    return this.#asked && mayChooseHeir(game.user, this.#asked.dead) ? this.#asked : undefined;
  }

  protected override async _preOpen(asked?: Succession): Promise<void> {
    const { character } = game.user;
    this.#asked = asked ?? this.#succession ?? (character ? { dead: character, inherit: true } : undefined);
    this.#shelves = await loadCatalogue();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const [draft, catalogue, rules] = [this.#legalDraft, this.#shelves, currentRules()];
    const studies = startingStudiesOf(draft, catalogue.spells, rules);
    const pages = PAGES.filter((id) => id !== "spells" || studies.length > 0);
    const page = draft.calling && pages.includes(this.#page) ? this.#page : "scores";
    const views = {
      scores: () => viewScores(draft, rules),
      details: () => viewDetails(draft),
      shop: () => viewShop(draft, catalogue),
      spells: () => viewSpells(studies, draft, catalogue),
    };
    const step = nextCreationStep(draft, catalogue, rules);
    const needsLeave = draft.level > 1 && !game.user.isGM;
    const ready = Object.keys(draft.cart).length > 0 ? "HOLMES.Creation.ready" : "HOLMES.Creation.readyEmptyHanded";
    return {
      ...(await super._prepareContext(options)),
      [page]: views[page](),
      level: String(draft.level),
      levels: Array.from({ length: HIGHEST_STARTING_LEVEL }, (_, at) => ({ value: `${at + 1}`, label: `${at + 1}` })),
      pages: pages.map((id) => ({
        id,
        label: localize(`HOLMES.Creation.Page.${id}`),
        current: id === page,
        barred: id !== "scores" && !draft.calling,
      })),
      following: draft.calling ? pages[pages.indexOf(page) + 1] : undefined,
      needsLeave,
      succeeds: this.#succession && localize("HOLMES.Heir.willSucceed", { name: this.#succession.dead.name }),
      unfinished: step !== null,
      status: step ? localizeText(step) : localize(needsLeave ? "HOLMES.Creation.needsReferee" : ready),
    };
  }

  protected override _onEdit(name: string, value: unknown, control: Control): Promise<void> {
    if (name === "name") return this.#gestures.add(() => this.#keep({ ...this.#draft, name: String(value) }));
    const by = "checked" in control && !control.checked ? -1 : 1;
    return this.#edit(control.dataset.editDraft ?? name, control.value, by);
  }

  /** Takes a new draft. The window does not wait for the server, so that it answers at once. */
  #keep(draft: CharacterDraft): void {
    this.#draft = draft;
    storeDraft(draft).catch(report);
  }

  /** Makes one of the `EDITS`, and drops whatever the rules then forbid. */
  async #edit(edit: string, value = "", by = 1): Promise<void> {
    await this.#gestures.add(async () => {
      const [stock, rules] = [this.#shelves, currentRules()];
      const edited = await EDITS[edit]?.(this.#legalDraft, { value, by, stock, rules, dice: new FoundryDice() });
      if (edited) this.#keep(withLegalChoices(edited, stock, rules));
    });
  }

  /** Asks for a character, who takes the place of the dead if there is a succession. */
  #make(action: keyof typeof creationActions, options: ActionOptions): Promise<Receipt> {
    const succession = this.#succession;
    return perform(succession ? "playOn" : action, { ...options, ...succession, mode: cardMode() });
  }

  static async #step(
    this: CreationWindow,
    _event: PointerEvent,
    { dataset, ariaDisabled }: HTMLElement,
  ): Promise<void> {
    if (ariaDisabled === "true") return;
    await this.#edit(dataset.editDraft ?? "", dataset.value, Number(dataset.by ?? 1));
    await this.render();
  }

  static async #turnPage(this: CreationWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    this.#page = PAGES.find((id) => id === dataset.page) ?? this.#page;
    await this.render();
    this.element.querySelector(".holmes-desk-page")?.scrollTo({ top: 0 });
    this.element.querySelector<HTMLElement>('[data-page][aria-pressed="true"]')?.focus();
  }

  static async #read(this: CreationWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await openSheet(this.#shelves.items.get(dataset.uuid ?? ""));
  }

  static async #startAgain(this: CreationWindow): Promise<void> {
    if (!(await confirm("HOLMES.Creation.again", "HOLMES.Creation.againWarning"))) return;
    await this.#edit("again");
    await this.render();
  }

  static async #random(this: CreationWindow): Promise<void> {
    await this.#gestures.add(() => this.#make("randomCharacter", { level: this.#draft.level }));
  }

  static async #create(this: CreationWindow): Promise<void> {
    await this.#gestures.add(async () => {
      const draft = this.#legalDraft;
      const step = nextCreationStep(draft, this.#shelves, currentRules());
      if (step) throw new Refusal(step);
      const { done } = await this.#make("createCharacter", { draft: JSON.stringify(draft) });
      if (!done) return;
      // A draft that waits for the referee is kept, in case the answer is no.
      if (game.actors.has(draft.id)) this.#keep(blankDraft(foundry.utils.randomID()));
      await this.close();
    });
  }
}

/** Assigns and opens a new character. A referee makes characters for others, and so is never assigned one. */
async function welcome(actor: Actor.Implementation): Promise<void> {
  if (!game.user.isGM && !game.user.character) await game.user.update({ character: actor.id });
  await openSheet(actor);
}

function bringsCharacter(action: string): boolean {
  return Object.hasOwn(creationActions, action) || action === "playOn";
}

export function welcomeNewCharacters(): void {
  Hooks.on("holmes.action", ({ action }, { card }) => {
    const actor = bringsCharacter(action) ? actorAt(card?.card?.record.by?.uuid ?? "") : null;
    if (actor) welcome(actor).catch(report);
  });
  // A character whom the referee allowed is made at the referee's asking, and not this player's.
  Hooks.on("createChatMessage", ({ card }) => {
    if (!card || !bringsCharacter(card.action) || card.asker === game.user.id) return;
    const actor = actorAt(card.record.by?.uuid ?? "");
    if (actor && isNamedOwner(game.user, actor) && !game.user.isGM) welcome(actor).catch(report);
  });
}
