import { CharacterData } from "../data/character.ts";
import { MonsterData } from "../data/monster.ts";
import type { Statistics } from "../rules/world/creature.ts";

const ARTWORK = {
  character: { img: "systems/holmes/icons/cowled.svg", token: "systems/holmes/icons/tokens/cowled.svg" },
  monster: { img: "systems/holmes/icons/monster-grasp.svg", token: "systems/holmes/icons/foes/monster-grasp.svg" },
};

export class HolmesActor<out SubType extends Actor.SubType = Actor.SubType> extends foundry.documents.Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const { img, token } = ARTWORK[data?.type === "monster" ? "monster" : "character"];
    return { img, texture: { src: token } };
  }

  /** What the rules read. An actor of another module's type has none. */
  get statistics(): Statistics | null {
    const system: unknown = this.system;
    return system instanceof CharacterData || system instanceof MonsterData ? system.statistics : null;
  }

  /** A character is one person wherever their token goes; each token of a monster is another monster. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "character" && !foundry.utils.hasProperty(data, "prototypeToken.actorLink")) {
      const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
      this.updateSource({ prototypeToken: { actorLink: true, disposition, sight: { enabled: true } } });
    }
    return undefined;
  }
}
