import { CardData } from "./card.ts";
import { CharacterData } from "./character.ts";
import { ArmorData, ContainerData, GearData, SpellData, WeaponData } from "./items.ts";
import { MonsterData } from "./monster.ts";

export const dataModels = {
  Actor: { character: CharacterData, monster: MonsterData },
  Item: { weapon: WeaponData, armor: ArmorData, gear: GearData, container: ContainerData, spell: SpellData },
  ChatMessage: { card: CardData },
};
