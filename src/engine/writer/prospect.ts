import { documentAt, tokenAt } from "../../platform/index.ts";
import type { Point, Source } from "../../rules/core/index.ts";
import type { Step } from "../../rules/steps/step.ts";
import { stepsOn } from "../snapshots/creature.ts";
import { kindOfWrite } from "../writes/index.ts";
import type { Write } from "../writes/write.ts";
import { pathOf, readField, type WritableField } from "./fields.ts";
import { valueInSource } from "./item-source.ts";

/** The documents as they will be once some writes are made, for planning or checking the next write. */
export class Prospect {
  readonly #values = new Map<string, Map<WritableField, unknown>>();
  /** The documents that will have been created or deleted, by UUID. A created item has its data. */
  readonly #documents = new Map<string, { exists: boolean; item?: Source }>();
  readonly #steps = new Map<string, Step[]>();
  readonly #places = new Map<string, Point>();
  #time: number | undefined;

  /** Adds one more write to those that will have been made. */
  note(write: Write): void {
    kindOfWrite(write).foresee(write, this);
  }

  read(uuid: string, field: WritableField): unknown {
    const values = this.#values.get(uuid);
    if (values?.has(field)) return values.get(field);
    const noted = this.#documents.get(uuid);
    if (!noted) return readField(uuid, field);
    return noted.item && noted.exists ? valueInSource(noted.item, pathOf(field)) : null;
  }

  /** Returns the fields of a document that will have been written, with their values. */
  writtenTo(uuid: string): [WritableField, unknown][] {
    return [...(this.#values.get(uuid) ?? [])];
  }

  setField(uuid: string, field: WritableField, value: unknown): void {
    this.#values.set(uuid, (this.#values.get(uuid) ?? new Map<WritableField, unknown>()).set(field, value));
  }

  exists(uuid: string): boolean {
    return this.#documents.get(uuid)?.exists ?? documentAt(uuid) !== null;
  }

  setExists(uuid: string, exists: boolean, item?: Source): void {
    this.#documents.set(uuid, { exists, item });
    this.#values.delete(uuid);
  }

  stepsOn(uuid: string): Step[] {
    const token = tokenAt(uuid);
    return this.#steps.get(uuid) ?? (token ? stepsOn(token) : []);
  }

  setSteps(uuid: string, steps: Step[]): void {
    this.#steps.set(uuid, steps);
  }

  placeOf(uuid: string): Point | undefined {
    return this.#places.get(uuid) ?? tokenAt(uuid)?._source;
  }

  isAt(uuid: string, point: Point): boolean {
    const place = this.placeOf(uuid);
    return place?.x === point.x && place.y === point.y;
  }

  setPlace(uuid: string, point: Point): void {
    this.#places.set(uuid, point);
  }

  get time(): number {
    return this.#time ?? game.time.worldTime;
  }

  setTime(time: number): void {
    this.#time = time;
  }
}
