import { createCharacter, randomCharacter } from "./create-character.ts";

export const creationActions = { createCharacter, randomCharacter };
