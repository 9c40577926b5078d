import type { Creature } from "../../rules/world/creature.ts";
import type { World } from "../../rules/world/world.ts";
import type { FieldMaker } from "../field-view.ts";
import type { ItemRow } from "./actor-items.ts";

/** What a page of an actor's sheet is drawn from. */
export interface Sitter {
  actor: Actor.Implementation;
  creature: Creature;
  world: World;
  field: FieldMaker;
  items: readonly ItemRow[];
}

/** A page with a subject of its own. Its template finds the view under the page's id. */
export interface Tab {
  view(sitter: Sitter): object | Promise<object>;
  /** For what is more than a roll, an item's tool or a field. */
  activate?(page: HTMLElement, actor: Actor.Implementation): void;
}
