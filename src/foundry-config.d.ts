/** This file tells the Foundry types what this system registers. */
import type { HolmesApi, HolmesHooks } from "./api-types.ts";
import type { ShelvedMacro } from "./apps/house-rules/hotbar-shelf.ts";
import type { LostCoins } from "./apps/inventory/lost-coins.ts";
import type { dataModels } from "./data/index.ts";
import type { HolmesActiveEffect } from "./documents/active-effect.ts";
import type { HolmesActor } from "./documents/actor.ts";
import type { HolmesChatMessage } from "./documents/chat-message.ts";
import type { HolmesCombat } from "./documents/combat.ts";
import type { HolmesItem } from "./documents/item.ts";
import type { HolmesToken } from "./documents/token.ts";
import type { KeptSummons } from "./engine/lookups/summoned.ts";
import type { Dice3d, Dice3dInterception, ItemPiles, PileHooks } from "./platform/index.ts";
import type { Acted, AuraRecord } from "./rules/core/index.ts";
import type { DoorHold, DoorMemory } from "./rules/doors/door.ts";
import type { FloorRectangle } from "./rules/rooms/floor.ts";
import type { Step } from "./rules/steps/step.ts";
import type { Recruitment } from "./rules/hirelings/finding.ts";
import type { Summons } from "./rules/summoning/summons.ts";

type DataModels = typeof dataModels;
type JsonField = foundry.data.fields.ObjectField<{ required: true }>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface DataModelConfig {
    Actor: DataModels["Actor"];
    Item: DataModels["Item"];
    ChatMessage: DataModels["ChatMessage"];
  }

  interface DocumentClassConfig {
    ActiveEffect: typeof HolmesActiveEffect;
    Actor: typeof HolmesActor;
    Item: typeof HolmesItem;
    ChatMessage: typeof HolmesChatMessage;
    Combat: typeof HolmesCombat;
    Token: typeof HolmesToken;
  }

  interface ConfiguredActiveEffect<SubType extends ActiveEffect.SubType> {
    document: HolmesActiveEffect<SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: HolmesActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: HolmesItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: HolmesChatMessage<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: HolmesCombat<SubType>;
  }

  interface SettingConfig {
    "holmes.houseRules": JsonField;
    "holmes.ownRules": JsonField;
    "holmes.ruleFigures": JsonField;
    "holmes.coinNames": JsonField;
    "holmes.shop": JsonField;
    "holmes.clock": JsonField;
    "holmes.formatVersion": number;
    "holmes.secretFigures": boolean;
    "holmes.waitForReferee": boolean;
    "holmes.authorUndo": boolean;
    "holmes.monstersReply": boolean;
    "holmes.sharedDexterity": boolean;
    "holmes.welcomed": boolean;
  }

  interface FlagConfig {
    Actor: { holmes: { recruited?: Recruitment } };
    ChatMessage: { holmes: { welcome?: boolean; lostCoins?: LostCoins } };
    Combat: { holmes: { tour?: string } };
    Combatant: {
      holmes: {
        acted: Acted | null;
        calledOn: number | null;
        regenerated: number | null;
        auras: AuraRecord | null;
        behind: number;
        dexterity: number | null;
        die: number | null;
      };
    };
    Item: { holmes: { sisters?: string[] } };
    Note: { holmes: { room?: { floor: FloorRectangle[]; stocked: boolean } } };
    Region: { holmes: { struck?: number | null } };
    Scene: {
      holmes: {
        steps?: Record<string, Step[] | undefined>;
        summons?: KeptSummons[];
        wanderingTable?: string | null;
        dungeonLevel?: number;
      };
    };
    Token: {
      holmes: { lastFoe?: string | null; memory: unknown; encounter?: string; numbered?: string; summoned?: Summons };
    };
    Wall: {
      holmes: { door?: Partial<DoorMemory> | null; barred?: boolean; otherLeaf?: string; hold?: DoorHold | null };
    };
    User: {
      holmes: {
        request?: string;
        tab?: string;
        journal?: string;
        answers?: string;
        closed?: number;
        stocked?: boolean;
        mourned?: string;
        shelved?: ShelvedMacro[];
        term?: number;
        spare?: boolean;
        withdrawn?: string[];
      };
    };
  }

  namespace Hooks {
    interface HookConfig extends HolmesHooks, PileHooks {
      /** This hook is new in Foundry 14. */
      openDetachedWindow: (id: string, popped: Window) => void;
      /** The Foundry types lack this hook's name. An entry's shape differs between 13 and 14. */
      getChatMessageContextOptions: (log: object, menuItems: object[]) => void;
      diceSoNiceReady: (dice3d: Dice3d) => void;
      diceSoNiceMessagePreProcess: (messageId: string, interception: Dice3dInterception) => void;
      diceSoNiceMessageProcessed: (messageId: string, interception: Dice3dInterception) => void;
    }
  }

  interface ReadyGame {
    holmes: HolmesApi;
    itempiles?: ItemPiles;
  }
}
