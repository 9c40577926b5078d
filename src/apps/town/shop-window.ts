import { loadEquipment, type EquipmentCatalogue } from "../../actions/creation/catalogue.ts";
import { perform } from "../../actions/perform.ts";
import { selectedActors, uuidOf, type Who } from "../../actions/selection.ts";
import { shopSetting, withStock, type StockedGoods } from "../../actions/town/stock.ts";
import { transportOf } from "../../actions/town/transport.ts";
import { currentRules } from "../../data/settings.ts";
import { highestLevel, priceFactor } from "../../engine/lookups/boomtown.ts";
import { localizeText } from "../../engine/messages.ts";
import { mayTakeFrom } from "../../engine/rights.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { isByWriter } from "../../engine/writer/lease.ts";
import { actorAt, isItem, localize } from "../../platform/index.ts";
import { refuse, say, type Holder } from "../../rules/core/index.ts";
import type { Ruleset } from "../../rules/house-rules/ruleset.ts";
import { LEVELS_PER_DOUBLING } from "../../rules/money/boomtown.ts";
import { changeTargetIds } from "../../rules/town/changer.ts";
import { acceptDrops, scrolling, type Context, type RenderOptions } from "../application.ts";
import { byName } from "../fields.ts";
import { acceptAll } from "../inputs.ts";
import { openSheet } from "../links.ts";
import { HolmesWindow } from "../window.ts";
import { ShopCounter, tradeIds, type CounterChoices } from "./counter.ts";
import { addStock, removeStock, shutShop, viewStock } from "./stock-page.ts";
import { viewTemple } from "./temple-page.ts";
import { viewTill } from "./till-view.ts";

type ShopPage = (typeof tradeIds)[number] | "temple" | "stock";

const SHIFT_CLICK_COUNT = 10;

function shopPages(): ShopPage[] {
  return game.user.isGM ? [...tradeIds, "temple", "stock"] : [...tradeIds, "temple"];
}

function pageNamed(name: string | undefined): ShopPage {
  const pages = shopPages();
  return pages.find((id) => id === name) ?? refuse("HOLMES.Refusal.badChoice", { name: "page", ids: pages.join(", ") });
}

function maySpend({ uuid }: Actor.Implementation): boolean {
  return mayTakeFrom(game.user, uuid);
}

/** Returns the characters and parties whose money this user may spend, and whoever else is being served. */
function customers(served: string): Actor.Implementation[] {
  const regulars = ["character", "party"].flatMap((kind) => game.actors.filter(({ type }) => type === kind));
  return [...new Set([...regulars, actorAt(served) ?? []].flat())].filter(maySpend);
}

/** Returns the UUID of the actor named, or else of the selected token's actor or the user's own. */
function customerFor(who: Who | undefined): string | undefined {
  if (who === undefined) {
    const selected = selectedActors().flatMap((uuid) => actorAt(uuid) ?? []);
    return selected.find(maySpend)?.uuid;
  }
  const actor = actorAt(uuidOf(who)) ?? refuse("HOLMES.Refusal.gone");
  return maySpend(actor) ? actor.uuid : refuse("HOLMES.Packing.Refusal.mayNotTake", { who: actor.name });
}

function boomtownNotice(counter: ShopCounter | undefined): string {
  if (!counter || !currentRules().on("boomtown")) return "";
  const [level, factor] = [highestLevel(counter.customer), priceFactor(counter.customer)];
  const next = (Math.floor(level / LEVELS_PER_DOUBLING) + 1) * LEVELS_PER_DOUBLING;
  return localizeText(say(factor > 1 ? "HOLMES.Town.booming" : "HOLMES.Town.quiet", { level, factor, next }));
}

function hintFor(page: ShopPage, counter: ShopCounter | undefined): string {
  if (page === "buy") return boomtownNotice(counter);
  if (page === "sell") return localize("HOLMES.Town.sellHint");
  if (page === "temple") return localize("HOLMES.Temple.hint");
  if (page === "stock") return localize("HOLMES.Town.Stock.hint");
  return localize(currentRules().on("coin-of-the-realm") ? "HOLMES.Town.feeHint" : "HOLMES.Town.changeHint");
}

/** Buying, selling, the money changer, the temple, and the referee's stock. */
export class ShopWindow extends HolmesWindow<{ customer?: Who; page?: string }> {
  static override DEFAULT_OPTIONS = {
    id: "holmes-shop",
    classes: ["holmes-desk", "holmes-shop"],
    position: { width: 800, height: 680 },
    window: { title: "HOLMES.Town.title" },
    actions: {
      turnPage: ShopWindow.#turnPage,
      read: ShopWindow.#read,
      step: ShopWindow.#step,
      putTreasure: ShopWindow.#putTreasure,
      empty: ShopWindow.#empty,
      deal: ShopWindow.#deal,
      payTemple: ShopWindow.#payTemple,
      unstock: (_event: PointerEvent, { dataset }: HTMLElement) => removeStock(dataset.unstock),
    },
  };

  static override PARTS = {
    bar: { template: "systems/holmes/templates/town/bar.hbs" },
    page: scrolling("systems/holmes/templates/town/page.hbs"),
    till: { template: "systems/holmes/templates/town/till.hbs" },
  };

  #page: ShopPage = "buy";
  /** The UUID of the actor who was asked for. */
  #customer = "";
  /** The UUID of the temple's patient, who stays when another customer is to pay. */
  #patient = "";
  readonly #choices: CounterChoices = { baskets: {}, into: "fewest", search: "" };
  /** The equipment, and the rules under which it was read, as a house rule may take a ware off the shelves. */
  #shelves: { equipment: EquipmentCatalogue; rules: Ruleset } | undefined;
  /** The equipment and the referee's stock, as the window last found them. */
  #goods: StockedGoods | undefined;

  get #served(): Holder | undefined {
    const all = customers(this.#customer);
    const served = all.find(({ uuid }) => uuid === this.#customer) ?? all[0];
    return served && snapshotGame().holder(served.uuid);
  }

  /** The counter of the page in view. There is none at the temple, on the referee's page, or with nobody to serve. */
  get #counter(): ShopCounter | undefined {
    const [customer, trade] = [this.#served, tradeIds.find((id) => id === this.#page)];
    return customer && trade && this.#goods && new ShopCounter(customer, trade, this.#choices, this.#goods);
  }

  protected override _preOpen({ customer, page = this.#page }: { customer?: Who; page?: string } = {}): void {
    const served = customerFor(customer);
    this.#page = pageNamed(page);
    if (served) this.#serve(served);
    this.#patient = "";
  }

  /** Changes the customer. What one meant to buy is kept for the next, as it may be the party that pays. */
  #serve(customer: string): void {
    if (customer !== this.#customer) this.#choices.baskets = { buy: this.#choices.baskets.buy };
    this.#customer = customer;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const [context, rules] = [await super._prepareContext(options), currentRules()];
    if (this.#shelves?.rules !== rules) this.#shelves = { equipment: await loadEquipment(), rules };
    this.#goods = await withStock(this.#shelves.equipment);
    const [page, counter] = [this.#page, this.#counter];
    const customer = page === "temple" ? this.#served : counter?.customer;
    const temple = page === "temple" && customer ? await viewTemple(customer, this.#patient) : undefined;
    if (temple) this.#patient = temple.patient;
    return {
      ...context,
      bar: {
        pages: shopPages().map((id) => ({ id, label: localize(`HOLMES.Town.Page.${id}`), current: id === page })),
        customers: customer && customers(this.#customer).map(byName),
        customer: customer?.actor,
        hasSearch: counter && page !== "changeMoney",
        search: this.#choices.search,
        hint: hintFor(page, counter),
        shut: shopSetting().shut,
      },
      page: page === "stock" ? { stock: viewStock(this.#goods.consignments) } : { temple, counter: counter?.view() },
      till: counter ? viewTill(counter) : {},
    };
  }

  /** A control with any other name is one of the changer's heaps of coin. */
  protected override async _onEdit(name: string, value: unknown): Promise<void> {
    if (name === "search") this.#choices.search = String(value);
    else if (name === "customer") this.#serve(String(value));
    else if (name === "patient") this.#patient = String(value);
    else if (name === "into") this.#choices.into = changeTargetIds.find((id) => id === value) ?? "fewest";
    else if (name === "shut") await shutShop(value === true);
    else if (name !== "folder" && name !== "item") this.#counter?.put(name, Number(value));
    else if (value) await addStock(value);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    if (game.user.isGM) acceptDrops(this.element, ({ uuid }) => addStock(uuid));
  }

  static async #turnPage(this: ShopWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    this.#page = pageNamed(dataset.page);
    this.#choices.search = "";
    await this.render();
    this.parts.page?.scrollTo({ top: 0 });
  }

  static async #read(this: ShopWindow, _event: PointerEvent, { dataset: { uuid = "" } }: HTMLElement): Promise<void> {
    const item: unknown = this.#goods?.items.get(uuid) ?? (await foundry.utils.fromUuid(uuid));
    if (isItem(item)) await openSheet(item);
  }

  static async #step(this: ShopWindow, { shiftKey }: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    this.#counter?.add(dataset.value ?? "", Number(dataset.by) * (shiftKey ? SHIFT_CLICK_COUNT : 1));
    await this.render();
  }

  static async #putTreasure(this: ShopWindow): Promise<void> {
    this.#counter?.putTreasure();
    await this.render();
  }

  static async #empty(this: ShopWindow): Promise<void> {
    this.#counter?.empty();
    await this.render();
  }

  static async #payTemple(this: ShopWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await perform("visitTemple", { customer: this.#served?.actor, patient: this.#patient, service: dataset.service });
  }

  /** The counts are checked only now, or the click that left a bad count would change the rest of the coins. */
  static async #deal(this: ShopWindow): Promise<void> {
    const counter = this.#counter;
    if (!counter || !acceptAll(this.element)) return;
    if ((await perform(counter.trade, counter.actionOptions)).done) counter.startAgain();
    await this.render();
  }
}

/** Makes an actor of an animal or a vehicle that is dropped on a sheet, as of one that is bought. */
export function deliverDroppedTransport(): void {
  Hooks.on("createItem", (item, options, userId) => {
    const isDropped = userId === game.user.id && !isByWriter(options) && item.actor?.model && !item.pack;
    if (isDropped && transportOf(item)) void perform("takeDelivery", { item });
  });
}
