import { armorKindIds, carriedIds, spellListIds, weaponLengthIds } from "../rules/characters/items.ts";
import type { Armor, ArmorKind, Gear, Spell, Weapon, WeaponLength } from "../rules/characters/items.ts";
import { choice, dice, entrySchema, flag, optionalWhole, prose, text, whole } from "./fields.ts";
import type { ChoiceField, EntrySchema, FlagField, OptionalWholeField, ProseField, TextField } from "./fields.ts";
import type { WholeField } from "./fields.ts";
import { powers, type PowersField } from "./powers.ts";

const { SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

/** An item as the rules see it, but for what its document says. */
type Figures<Snapshot> = Omit<Snapshot, "uuid" | "name">;

interface ItemSchema extends EntrySchema {
  description: ProseField;
  powers: PowersField;
}

function itemSchema(): ItemSchema {
  return { ...entrySchema(), description: prose(), powers: powers() };
}

interface CarriedSchema extends ItemSchema {
  carried: ChoiceField<(typeof carriedIds)[number]>;
  quantity: WholeField;
  /** Of one, in coins; `null` leaves it to the kind of item. */
  weight: OptionalWholeField;
  /** Of one bundle, in copper pieces; `null` has no set price. */
  price: OptionalWholeField;
  /** How many the price buys. */
  bundle: WholeField;
  /** `null` for an item that has no charges. */
  charges: OptionalWholeField;
}

function carriedSchema(): CarriedSchema {
  return {
    ...itemSchema(),
    carried: choice(carriedIds, "stowed"),
    quantity: whole(1),
    weight: optionalWhole({ min: 0 }),
    price: optionalWhole({ min: 0 }),
    bundle: whole(1, { min: 1 }),
    charges: optionalWhole({ min: 0 }),
  };
}

interface WeaponSchema extends CarriedSchema {
  /** Blank leaves it to the rules. */
  damage: TextField;
  attacks: WholeField;
  melee: FlagField;
  range: foundry.data.fields.SchemaField<{ short: WholeField; medium: WholeField; long: WholeField }>;
  length: ChoiceField<WeaponLength>;
  /** Claws and teeth, which cannot be wrested away. */
  natural: FlagField;
}

export class WeaponData extends TypeDataModel<WeaponSchema, Item.Implementation> {
  static override defineSchema(): WeaponSchema {
    return {
      ...carriedSchema(),
      damage: dice(""),
      attacks: whole(1, { min: 1 }),
      melee: flag(true),
      range: new SchemaField({ short: whole(0), medium: whole(0), long: whole(0) }),
      length: choice(weaponLengthIds, "medium"),
      natural: flag(false),
    };
  }

  get figures(): Figures<Weapon> {
    const { powers, carried, quantity, damage, attacks, melee, range, length, natural } = this;
    return { type: "weapon", powers, carried, quantity, damage, attacks, melee, range, length, natural };
  }
}

interface ArmorSchema extends CarriedSchema {
  kind: ChoiceField<ArmorKind>;
}

export class ArmorData extends TypeDataModel<ArmorSchema, Item.Implementation> {
  static override defineSchema(): ArmorSchema {
    return { ...carriedSchema(), kind: choice(armorKindIds, "leather") };
  }

  get figures(): Figures<Armor> {
    return { type: "armor", powers: this.powers, carried: this.carried, quantity: this.quantity, kind: this.kind };
  }
}

export class GearData extends TypeDataModel<CarriedSchema, Item.Implementation> {
  static override defineSchema(): CarriedSchema {
    return carriedSchema();
  }

  get figures(): Figures<Gear> {
    return { type: "gear", powers: this.powers, carried: this.carried, quantity: this.quantity };
  }
}

interface ContainerSchema extends CarriedSchema {
  /** In coins. */
  capacity: WholeField;
}

export class ContainerData extends TypeDataModel<ContainerSchema, Item.Implementation> {
  static override defineSchema(): ContainerSchema {
    return { ...carriedSchema(), capacity: whole(100) };
  }

  get figures(): Figures<Gear> {
    return { type: "container", powers: this.powers, carried: this.carried, quantity: this.quantity };
  }
}

interface SpellSchema extends ItemSchema {
  list: ChoiceField<(typeof spellListIds)[number]>;
  level: WholeField;
  /** In feet; 0 is touch or self. */
  range: WholeField;
  /** For the reader. What the system times is on the spell's powers. */
  duration: TextField;
  /** Castings left. */
  memorised: WholeField;
}

export class SpellData extends TypeDataModel<SpellSchema, Item.Implementation> {
  static override defineSchema(): SpellSchema {
    return {
      ...itemSchema(),
      list: choice(spellListIds, "magic-user"),
      level: whole(1, { min: 1, max: 9 }),
      range: whole(0),
      duration: text(),
      memorised: whole(0),
    };
  }

  get figures(): Figures<Spell> {
    const { powers, list, level, range, memorised } = this;
    return { type: "spell", powers, list, level, range, memorised };
  }
}
