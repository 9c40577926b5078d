import { valueAt } from "../../platform/index.ts";
import { classIds, raceIds } from "../../rules/core/index.ts";
import type { CallingId } from "../../rules/creation/callings.ts";

/** A portrait, with its token's picture and, for a character, its token's picture as one of the referee's. */
export interface Artwork {
  img: string;
  token: string;
  foe?: string;
}

/** What a character is drawn as. */
export type LookId = CallingId | "normal-man";

export const CLASS_ARTWORK: Record<LookId, Required<Artwork>> = {
  fighter: {
    img: "systems/holmes/icons/visored-helm.svg",
    token: "systems/holmes/icons/tokens/visored-helm.svg",
    foe: "systems/holmes/icons/foes/visored-helm.svg",
  },
  "magic-user": {
    img: "systems/holmes/icons/wizard-face.svg",
    token: "systems/holmes/icons/tokens/wizard-face.svg",
    foe: "systems/holmes/icons/foes/wizard-face.svg",
  },
  cleric: {
    img: "systems/holmes/icons/monk-face.svg",
    token: "systems/holmes/icons/tokens/monk-face.svg",
    foe: "systems/holmes/icons/foes/monk-face.svg",
  },
  thief: {
    img: "systems/holmes/icons/cowled.svg",
    token: "systems/holmes/icons/tokens/cowled.svg",
    foe: "systems/holmes/icons/foes/cowled.svg",
  },
  dwarf: {
    img: "systems/holmes/icons/dwarf-face.svg",
    token: "systems/holmes/icons/tokens/dwarf-face.svg",
    foe: "systems/holmes/icons/foes/dwarf-face.svg",
  },
  elf: {
    img: "systems/holmes/icons/woman-elf-face.svg",
    token: "systems/holmes/icons/tokens/woman-elf-face.svg",
    foe: "systems/holmes/icons/foes/woman-elf-face.svg",
  },
  halfling: {
    img: "systems/holmes/icons/robin-hood-hat.svg",
    token: "systems/holmes/icons/tokens/robin-hood-hat.svg",
    foe: "systems/holmes/icons/foes/robin-hood-hat.svg",
  },
  "dwarf-thief": {
    img: "systems/holmes/icons/dwarf-helmet.svg",
    token: "systems/holmes/icons/tokens/dwarf-helmet.svg",
    foe: "systems/holmes/icons/foes/dwarf-helmet.svg",
  },
  "elf-thief": {
    img: "systems/holmes/icons/cloak-dagger.svg",
    token: "systems/holmes/icons/tokens/cloak-dagger.svg",
    foe: "systems/holmes/icons/foes/cloak-dagger.svg",
  },
  "halfling-thief": {
    img: "systems/holmes/icons/robber.svg",
    token: "systems/holmes/icons/tokens/robber.svg",
    foe: "systems/holmes/icons/foes/robber.svg",
  },
  "normal-man": {
    img: "systems/holmes/icons/pikeman.svg",
    token: "systems/holmes/icons/tokens/pikeman.svg",
    foe: "systems/holmes/icons/foes/pikeman.svg",
  },
};

/** Returns the look for a character's system data, which may be partial. A race outranks every class but the thief. */
export function lookOf(system: unknown): LookId {
  const race = raceIds.find((id) => id === valueAt(system, "race")) ?? "human";
  const classId = classIds.find((id) => id === valueAt(system, "class")) ?? "fighter";
  if (race === "human") return classId;
  return classId === "thief" ? `${race}-thief` : race;
}

/** Returns the picture of `now` that takes the place of one of `was`. Any other is a user's choice, and has none. */
export function replacementFor(picture: unknown, was: Artwork, now: Artwork): string | undefined {
  const use = (["img", "token", "foe"] as const).find((each) => picture && was[each] === picture);
  return use && now[use] !== picture ? now[use] : undefined;
}
