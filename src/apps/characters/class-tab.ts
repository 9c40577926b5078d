import type { Tab } from "../sheets/tab.ts";

export const classTab: Tab = {
  view: ({ field }) => ({ languages: field("languages") }),
};
