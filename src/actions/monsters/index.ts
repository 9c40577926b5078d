import { importMonsters } from "./import-monsters.ts";

export const monsterActions = { importMonsters };
