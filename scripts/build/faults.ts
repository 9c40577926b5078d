import { Refusal } from "../command.ts";

/** Gathers what is wrong, so that one run reports all of it. */
export class Faults {
  readonly #lines = new Set<string>();

  /** `where` is a file, with a line or a path inside it when one is known. */
  add(where: string, ...causes: string[]): void {
    for (const cause of causes) this.#lines.add(`${where}: ${cause}`);
  }

  throwIfAny(heading: string): void {
    if (this.#lines.size === 0) return;
    const count = this.#lines.size === 1 ? "1 fault" : `${this.#lines.size} faults`;
    throw new Refusal([`${heading} with ${count}:`, ...this.#lines].join("\n  "));
  }
}
