_id: holmesArms000000
name: Magic Arms and Armor
ownership: { default: 2 }
pages:
  - _id: magicWeapons0000
    name: Magic Weapons
    type: text
    sort: 100
    text:
      content: >-
        <p>A sword's plus is for the roll to hit, but against a foe that the sword names the whole of it adds to damage
        too. A bow or an arrow adds only to the roll to hit. Any other weapon adds to both. A monster's kinds are on the
        Details tab of its sheet.</p>
        <p>A thrown weapon lies where it fell. Pick it up with the button on the card, on the sheet or on the HUD.</p>
        <p>Macros, for the selected token:
        @UUID[Compendium.holmes.macros.Macro.pickUpThrown0000]{Pick Up Thrown Weapons}, and
        @UUID[Compendium.holmes.macros.Macro.bite000000000000]{Bite} for someone whom magic has given fangs.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A foe of two kinds that a weapon names gives only the
        greater bonus.</li> <li>Picking weapons up takes the round in a fight. The referee says whether they can be
        reached. Ammunition is not recovered.</li> <li>A flaming weapon cuts like any other, but its wounds do not
        regenerate, and it sets oil alight.</li> <li>The dice of a mighty blow take the place of a weapon's in melee when
        they are better, and modifiers add as usual.</li> </ul>
  - _id: thingsWorn000000
    name: Armor, Rings and Amulets
    type: text
    sort: 200
    text:
      content: >-
        <p>These work while they are worn or held, and not while they are stowed.</p>
        <p>A ring of armor gives that armor's class, bettered by its plus, and adds the plus to saving throws. In equal
        or better armor it adds only to saving throws.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Armor is equal or better by its kind: a ring of leather
        +3 does nothing for the armor class of someone in chain mail.</li> <li>A ring's armor and a magic suit do not add
        up, and the better counts. A shield, Dexterity and a suit's curse still do.</li> <li>A ring of regeneration counts
        its turns from the wound, and the chat is told only when it has finished or has raised the dead. It does not heal
        burns, and whoever fire or acid kills stays dead.</li> <li>A ward leaves each die of damage at least 1.</li>
        <li>Two hastes are no better than one.</li> <li>A bonus against surprise helps only its bearer.</li> </ul>
  - _id: glowingSwords000
    name: Glowing Swords [C]
    type: text
    sort: 300
    flags: { holmes: { rule: glowing-swords } }
    text:
      content: >-
        <p>One magic sword in five lights a circle 10 feet across when it is drawn. A hoard rolls this for each sword in
        it. To make any other glow, add the Glow power on its sheet.</p>
        <p>With this off, no sword glows. A flaming sword still burns.</p>
        <p><strong>This system's ruling:</strong> a sword is drawn when it is held, and sheathed when it is worn. Its
        glow spoils dark sight like any light, but is too faint to count as the party's light on the turn tracker.</p>
  - _id: sisterSwords0000
    name: Sister Swords [E]
    type: text
    sort: 400
    flags: { holmes: { rule: sister-swords } }
    text:
      content: >-
        <p>The Bone Sword has four sisters, each +2 and casting a spell once a week: the
        @UUID[Compendium.holmes.magic-items.Item.obsidianSword000]{Obsidian Sword} casts Polymorph Others, the
        @UUID[Compendium.holmes.magic-items.Item.ashwoodSword0000]{Ashwood Sword} casts Contact Higher Plane, the
        @UUID[Compendium.holmes.magic-items.Item.ceramicSword0000]{Ceramic Sword} casts Conjure Elemental, the
        @UUID[Compendium.holmes.magic-items.Item.amethystSword000]{Amethyst Sword} casts Hallucinatory Terrain.</p>
        <p>With this off no hoard holds one, though the referee may still hand one out.</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>Where a hoard's table gives the Bone Sword, it is any of the five, each as likely
        as the others.</li> <li>The rule's category is Extra.</li> </ul>
