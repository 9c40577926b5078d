_id: characters000000
name: Characters
ownership: { default: 2 }
pages:
  - _id: classesAndRaces0
    name: Classes and Races
    type: text
    sort: 100
    text:
      content: >-
        <p>The Class tab of a character's sheet shows what follows from class and level: title, experience, skills,
        spells a day, traits and languages. The referee can override the title, attack numbers, saves, spells a
        day and skills at its foot.</p> <table> <tr><th>Class</th><th>Prime requisite</th><th>Hit
        die</th><th>Level 2 at</th></tr> <tr><td>Fighter</td><td>Strength</td><td>d8</td><td>2,000</td></tr>
        <tr><td>Magic-user</td><td>Intelligence</td><td>d4</td><td>2,500</td></tr>
        <tr><td>Cleric</td><td>Wisdom</td><td>d6</td><td>1,500</td></tr>
        <tr><td>Thief</td><td>Dexterity</td><td>d4</td><td>1,200</td></tr> </table> <p>Dwarves and halflings are
        fighters with saves 2 better; a halfling rolls d6 for hit points. An elf is a fighter and a magic-user at
        once, with d6 for hit points.</p> <p>Each point of Intelligence over 10 allows one more language. Charisma
        under 13 allows five followers.</p> <p><strong>This system's ruling:</strong></p> <ul> <li>The book stops at
        level 3. Later levels follow the original game and its Greyhawk supplement, with BLUEHOLME's experience steps
        past name level. Some of these figures are unconfirmed.</li> <li>No race has a level limit.</li> <li>Each
        point of Charisma over 12 allows one more follower.</li> </ul>
  - _id: experience000000
    name: Experience and Levels
    type: text
    sort: 200
    text:
      content: >-
        <p>A gold piece won is worth 1 experience, and a monster is worth what its hit dice and special abilities say.
        The referee opens the window from the Actors sidebar or with
        @UUID[Compendium.holmes.macros.Macro.awardExperience0]{Award Experience}, ticks characters and foes, and sees
        each share before awarding it.</p> <p>The prime requisite adjusts a share: -20% at 3-6, -10% at 7-8, +5% at
        13-14 and +10% from 15. As an option, a foe of a lower level is worth its hit dice divided by the character's
        level.</p> <p>Once the experience is there, the Class tab has a button to rise a level, as does
        @UUID[Compendium.holmes.macros.Macro.levelUp000000000]{Level Up}. It rolls a hit die, adds Constitution (-1 at
        3-6, +1 at 15-16, +2 at 17, +3 at 18) and lists what changed. A die gives at least 1. Correcting Constitution on the sheet changes hit points by the difference for each hit die, and says so.</p> <p><strong>This
        system's ruling:</strong></p> <ul> <li>Shares are even, and fractions are dropped. For treasure that one
        character kept, award it to that one.</li> <li>Each half of an elf's share takes its own class's adjustment.
        An elf rolls a d6 only when the higher of the two levels rises.</li> <li>Past name level, Constitution no
        longer counts: a fighter gains 2 hit points a level, a magic-user 1, and a cleric or thief 1 every second
        level.</li> <li>Each special ability earns the table's bonus. Values past 5+1 hit dice follow the original
        game.</li> <li>A character who is a foe is worth a monster of as many hit dice as they have levels, and spells
        count as one special ability.</li> </ul>
  - _id: thiefSkills00000
    name: Thief Skills
    type: text
    sort: 300
    text:
      content: >-
        <p>Roll d100 at or under the chance on the Class tab. Hearing is rolled on a d6, and anyone can try: humans
        hear on 1, other races on 1-2, and thieves by level.</p> <p>Macros:
        @UUID[Compendium.holmes.macros.Macro.openLock00000000]{Open Lock},
        @UUID[Compendium.holmes.macros.Macro.removeTrap000000]{Remove Trap},
        @UUID[Compendium.holmes.macros.Macro.pickPocket000000]{Pick Pocket},
        @UUID[Compendium.holmes.macros.Macro.moveSilently0000]{Move Silently},
        @UUID[Compendium.holmes.macros.Macro.hide000000000000]{Hide in Shadows},
        @UUID[Compendium.holmes.macros.Macro.climb00000000000]{Climb Sheer Surfaces},
        @UUID[Compendium.holmes.macros.Macro.readLanguages000]{Read Languages},
        @UUID[Compendium.holmes.macros.Macro.hearNoise0000000]{Hear Noise}</p> <p>A backstab is at +4 to hit. Its
        damage is doubled at levels 1-4, tripled at 5-8, and so on.</p> <p><strong>This system's ruling:</strong></p>
        <ul> <li>Removing a trap, moving silently, hiding and hearing are rolled blind: only the referee sees the
        result.</li> <li>Chances past level 3, and reading languages at 80% from level 4, follow Greyhawk and are
        unconfirmed. No chance is over 100%.</li> </ul>
  - _id: nonhumanThieves0
    name: Nonhuman Thieves [E]
    type: text
    sort: 400
    flags:
      holmes: { rule: nonhuman-thieves }
    text:
      content: >-
        <p>A dwarf thief has +10% to open locks and remove traps, and a halfling +10% to pick pockets. Both climb at
        -15%. An elf is better at moving silently and hiding. With the rule off, every race uses the same chances,
        and only humans are rolled up as thieves.</p>
        <p><strong>This system's ruling:</strong> the rule's category, and the elf's bonus of 10%, which can be
        changed in the House Rules window.</p>
  - _id: turningUndead000
    name: Turning Undead
    type: text
    sort: 500
    text:
      content: >-
        <p>Select the cleric, target the undead, and use @UUID[Compendium.holmes.macros.Macro.turnUndead000000]{Turn
        Undead} or the button on the Class tab, which shows the cleric's row of the table and the odds against the
        weakest target. It takes the round.</p> <p>A number must be reached on 2d6. T turns and D destroys without
        that roll. Up to 2d6 creatures give way: the turned flee, and the destroyed lose all their hit points. A
        monster's sheet says which column it is turned as.</p> <p><strong>This system's ruling:</strong></p> <ul>
        <li>One roll is read against every kind of undead targeted, and the weakest give way first.</li> <li>The
        turned flee for one turn.</li> <li>A wall shields the undead. Range and second tries are left to the
        referee.</li> <li>Rows past level 3
        follow later editions of the table.</li> </ul>
  - _id: learnLanguages00
    name: Learning Languages [C]
    type: text
    sort: 9000
    flags: { holmes: { rule: learning-languages } }
    text:
      content: >-
        <p>A teacher asks 100 gold pieces a month or more. A language takes 6 + d6 months, and a complex one 6 + 3d6,
        less one for each language already known besides Common and the alignment's. A dialect of a known language takes
        half as long. A break of a month or more loses a month's study.</p> <p>Press <strong>Learn a language</strong>
        on the Class tab, or run @UUID[Compendium.holmes.macros.Macro.learnALanguage00]{Learn a Language}. Each month is
        paid as it begins, and at the end the language is written on the sheet.</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>A month is 28 days. Half a month rounds up, and the least is one month. Boomtown
        raises the fee.</li> <li>A character learns one language at a time, whatever their Intelligence.</li> <li>A
        journey is a break, as the teacher stays in town. The lessons stop for a student who cannot pay or cannot work,
        until they are resumed.</li> </ul>
