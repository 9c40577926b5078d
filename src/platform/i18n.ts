import { on14 } from "./generation.ts";

/** Foundry 14 folds `format` into `localize`. */
export function localize(key: string, values?: Record<string, string>): string {
  if (!values) return game.i18n.localize(key);
  return on14("i18n", game.i18n)?.localize(key, values) ?? game.i18n.format(key, values);
}
