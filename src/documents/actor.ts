import { noteHitPoints } from "../apps/floating-damage.ts";
import { CLASS_ARTWORK, lookOf } from "../data/actors/artwork.ts";
import { CharacterData } from "../data/actors/character.ts";
import { MonsterData } from "../data/actors/monster.ts";
import { isActorModel, type ActorModel } from "../data/index.ts";
import { ownsMember } from "../engine/lookups/party.ts";
import { report } from "../engine/messages.ts";
import { noteActor } from "../engine/upkeep/watch-list.ts";
import { coinIds, type Statistics } from "../rules/core/index.ts";
import { redrawForClass, redrawPlacedTokens } from "./class-artwork.ts";

const ARTWORK = new Map([
  ["monster", { img: "systems/holmes/icons/monster-grasp.svg", token: "systems/holmes/icons/foes/monster-grasp.svg" }],
  ["party", { img: "systems/holmes/icons/three-friends.svg", token: "systems/holmes/icons/tokens/three-friends.svg" }],
  ["stash", { img: "systems/holmes/icons/chest.svg", token: "systems/holmes/icons/tokens/chest.svg" }],
]);

/** The values that no Active Effect may change, because coins that an effect added could be spent for ever. */
const SPENDABLE_PATHS = ["hp.value", "hp.nonlethal", ...coinIds.map((coin) => `purse.${coin}`)].map(
  (path) => `system.${path}`,
);

/** Returns a new actor's token settings. Only monsters are unlinked, since each token is another monster. */
function tokenDefaults(type: string): foundry.data.PrototypeToken.CreateData | undefined {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  if (type === "stash") return { actorLink: true, disposition: NEUTRAL, sight: { enabled: false } };
  const isFriend = type === "character" || type === "party";
  return isFriend ? { actorLink: true, disposition: FRIENDLY, sight: { enabled: true } } : undefined;
}

export class HolmesActor<out SubType extends Actor.SubType = Actor.SubType> extends foundry.documents.Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const { img, token } = ARTWORK.get(data?.type ?? "") ?? CLASS_ARTWORK[lookOf(data?.system)];
    return { img, texture: { src: token } };
  }

  /** The actor's typed system data, or `null` for an actor of another module's type. */
  get model(): ActorModel | null {
    const system: unknown = this.system;
    return isActorModel(system) ? system : null;
  }

  /** The values that the rules read of a character or a monster, or `null` for any other actor. */
  get statistics(): Statistics | null {
    const { model } = this;
    return model instanceof CharacterData || model instanceof MonsterData ? model.statistics : null;
  }

  /** A member's owner sees the whole of a party, so the referee need not keep the party's ownership in step. */
  override get limited(): boolean {
    return super.limited && !ownsMember(game.user, this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const path of SPENDABLE_PATHS) {
      const stored: unknown = foundry.utils.getProperty(this._source, path);
      if (stored !== undefined) foundry.utils.setProperty(this, path, stored);
    }
    noteActor(this);
  }

  /** Sets the default token and ownership, except where the creation data gives its own. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const isGiven = (path: string): boolean => foundry.utils.hasProperty(data, path);
    const prototypeToken = tokenDefaults(this.type);
    if (prototypeToken && !isGiven("prototypeToken.actorLink")) this.updateSource({ prototypeToken });
    if (this.statistics && !isGiven("prototypeToken.displayBars")) {
      this.updateSource({ prototypeToken: { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER } });
    }
    // Only a referee may grant rights.
    if (this.type === "party" && user.isGM && !isGiven("ownership.default")) {
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } });
    }
    return undefined;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    const { img, name, prototypeToken } = this._source;
    // A sheet submits the picture with every field, and Foundry would copy it over the token's default artwork.
    if (changes.img === img) delete changes.img;
    redrawForClass(this, changes, options);
    // The prototype token follows a renaming, unless it has a name of its own. Placed tokens keep their names.
    const tokenFollowsName = prototypeToken.name === name && !foundry.utils.hasProperty(changes, "prototypeToken.name");
    if (changes.name && tokenFollowsName && !this.isToken) {
      foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
    }
    noteHitPoints(this, changes, options);
    return (await super._preUpdate(changes, options, user)) !== false;
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (userId === game.userId) redrawPlacedTokens(this, options).catch(report);
  }
}
