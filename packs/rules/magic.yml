_id: holmesMagic00000
name: Magic
ownership: { default: 2 }
pages:
  - _id: memorising000000
    name: Memorising, Casting and Rest
    type: text
    sort: 100
    text:
      content: >-
        <p>A caster has so many slots for each spell level. On the Spells tab, + gives a slot to a known spell and −
        takes it back. A monster has no limit. Click a spell's name to cast it, which spends one casting.</p>
        <p>A night's rest brings back what was chosen, and every ability that is used by the day. Each day of full
        rest also heals 1-3 hit points. Rest moves the clock, so the referee must allow a player's.</p>
        <p>Macros, for all who are selected: @UUID[Compendium.holmes.macros.Macro.nightsRest000000]{Night's Rest} and
        @UUID[Compendium.holmes.macros.Macro.dayOfRest0000000]{Day of Rest}</p>
        <p>A cleric knows the whole list. On reaching a new spell level, one button on the Spells tab takes its spells.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Spells can be chosen anew until the day's first casting,
        though not in a fight. After that a change waits for the next night's rest.</li> <li>A night's rest clears
        nonlethal damage, and lets burns regenerate.</li> </ul>
  - _id: spellLists000000
    name: The Spell Lists
    type: text
    sort: 150
    text:
      content: >-
        <p>The book has 66 spells: the magic-user's of levels 1 to 3, and the cleric's of levels 1 and 2. The 1974 game
        gives the rest of the lists, to level 6 for a magic-user and level 5 for a cleric. They are learned, researched
        and found on scrolls as the book's are. Above those levels there is only lost lore.</p>
        <p>Many of the cleric's spells have a reverse, such as Cause Light Wounds or Finger of Death. Each is a spell of
        its own in the compendium.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>An evil cleric knows both forms, and no other cleric
        learns a reverse.</li> <li>A neutral cleric may cast one from a scroll. A good one needs the referee to cast it
        for them, and the card says so.</li> <li>A magic-user's reverse, such as Flesh to Stone, is learned like any
        other spell.</li> </ul>
  - _id: raisingTheDead00
    name: Death, Curses and Food
    type: text
    sort: 160
    text:
      content: >-
        <p>@UUID[Compendium.holmes.spells.Item.raiseDead0000000]{Raise Dead} counts the days since a death on the
        world's clock. If it cannot work, it is refused with the reason and stays memorised.
        @UUID[Compendium.holmes.spells.Item.reincarnation000]{Reincarnation} works where it does not.</p>
        <p>@UUID[Compendium.holmes.spells.Item.removeCurseCler0]{Remove Curse} lifts one curse at each casting.</p>
        <p>Rations that are ticked <strong>Spoiled</strong> are not eaten, and no shop buys them.
        @UUID[Compendium.holmes.spells.Item.purifyFoodAndWat]{Purify Food and Water} mends those that its target
        carries.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A death that was marked by hand has only just
        happened.</li> <li>A monster can be raised if it is a man-type, and no goblin, giant, enchanted or undead thing.
        It makes no Constitution roll.</li> <li>Food spoils only by magic, or when the referee ticks the box.</li> </ul>
  - _id: scrolls000000000
    name: Scrolls, Books and Walls
    type: text
    sort: 200
    text:
      content: >-
        <p>A spell on a scroll, in another's book or on a wall is at hand, but not known. Only a scroll can be cast
        from, once for each spell on it, and the casting can be countered like any other.</p>
        <p>The referee presses <strong>Make a scroll</strong>, in the Items sidebar or on a Spells tab, and picks the
        spell. Spells given the same title are on one scroll, book or wall; a scroll holds seven at most. Whoever owns both
        sheets drags one across to hand it over, with all that is on it.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A magic-user reads magic-users' scrolls and a cleric
        clerics', of any spell level and at the reader's own level.</li> <li>Scrolls and books are used without read
        magic, which identifies another class's scroll and helps in copying.</li> </ul>
  - _id: spellBooks000000
    name: Spell Books [E]
    type: text
    sort: 300
    flags: { holmes: { rule: spell-books } }
    text:
      content: >-
        <p>A new spell enters a magic-user's book by research, when the referee drops it on the sheet, or by being
        copied from a scroll, a book or a wall.
        Press <strong>Copy</strong> beside it on the Spells tab. Intelligence sets the chance to know it, and the most
        that can be known of each level.</p>
        <p>With this off, the magic-user rolls for each spell on the list of a level they can cast, with nothing to
        copy from. One who has tried them all and is short of the least for their Intelligence tries the failures again.</p>
        <p><strong>This system's ruling:</strong> copying is free and leaves the source as it was. With this off,
        only lost lore is copied.</p>
  - _id: unknownSpells000
    name: Unknown Spells [E]
    type: text
    sort: 400
    flags: { holmes: { rule: unknown-spells } }
    text:
      content: >-
        <p>A failed roll to know a spell closes only that scroll, book or wall. The same spell found elsewhere gives a
        new roll.</p> <p>With this off, one failure bars the spell for good.</p> <p>Failures
        are listed on the Spells tab. Delete one to allow a new roll.</p>
  - _id: elvenMagic000000
    name: Elven Magic [C]
    type: text
    sort: 500
    flags: { holmes: { rule: elven-magic } }
    text:
      content: >-
        <p>An elven magic-user has no book and makes no roll. The elf knows as many spells of each level as there are
        slots, and the Spells tab offers new picks whenever the slots grow. Read magic is always known, and is cast by
        giving up a memorised spell of any level.</p> <p>With this off, an elf learns as any magic-user does.</p>
        <p><strong>This system's ruling:</strong> read magic does not count among the spells known, and a pick may be
        spent on a spell that has been found.</p>
  - _id: realElvenMagic00
    name: Real Elven Magic [P]
    type: text
    sort: 600
    flags: { holmes: { rule: real-elven-magic } }
    text:
      content: >-
        <p>Every elf, of whatever class, has one casting a day of each of read magic, detect magic and protection from
        magic, and they take no slot. They are on the elf's Spells tab with nothing to set up, and a night's rest
        brings them back.</p>
  - _id: lostLore00000000
    name: Lost Lore [C]
    type: text
    sort: 700
    flags: { holmes: { rule: lost-lore } }
    text:
      content: >-
        <p>Only the book's spells and the 1974 game's are common knowledge, and starting spells. The rest are marked as
        lost lore, and must be found or researched. The deeper the dungeon level, the more of them turn up.</p>
        <p>With this off, they are on the lists like any other.</p>
        <p><strong>This system's ruling:</strong> lost lore is no free pick for an elf or a cleric either, but both
        learn it without a roll once it is found.</p>
