/** The ledger lists every plan that the referees carried out, in order, from the stored transactions. */
export class Ledger {
  plans = [];
  /** The number of times that the tracker has moved the clock on. */
  roundsFought = 0;
  #open = new Map();

  constructor(table) {
    table.onWrite(({ documentName, entries, options }) => {
      if (documentName === "Combat" && options.worldTime?.delta > 0) this.roundsFought += 1;
      if (documentName === "User") for (const { _id, flags } of entries) this.#note(_id, flags?.holmes ?? {});
    });
  }

  get unfinished() {
    return [...this.#open.values()];
  }

  /** A transaction that is emptied without being counted as closed was overtaken before it began. */
  #note(keeper, { journal, closed }) {
    if (journal === undefined) return;
    const open = this.#open.get(keeper);
    if (journal) this.#open.set(keeper, JSON.parse(journal));
    else this.#open.delete(keeper);
    if (!journal && closed && open && !open.retreat) this.plans.push(open);
  }

  /** Returns the amounts that plans of the given actions, or of any action, were to add. */
  adjustments(actions) {
    return this.plans
      .filter(({ cards }) => !actions || actions.includes(cards[0]?.action))
      .flatMap(({ writes }) => writes.filter(({ type }) => type === "adjust"));
  }
}
