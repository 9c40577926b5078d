import type { Tab } from "../sheets/tab.ts";

export const spellsTab: Tab = {
  view: ({ items }) => ({ rows: items.filter(({ isSpell }) => isSpell).toSorted((a, b) => a.level - b.level) }),
};
