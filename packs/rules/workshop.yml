_id: holmesWorkshop00
name: The Workshop
ownership: { default: 2 }
pages:
  - _id: crafting00000000
    name: Crafting Magic Items [E]
    type: text
    sort: 100
    flags: { holmes: { rule: crafting } }
    text:
      content: >-
        <p>A magic-user or cleric of any level can make a magic item, given a laboratory, the money, the time and spells
        that they can cast. The referee may ask for special components, and add their cost.</p>
        <table> <thead> <tr><th>Item</th><th>Gold pieces</th><th>Days</th></tr> </thead> <tbody>
        <tr><td>Scroll, of seven spells at most</td><td>100 a spell level</td><td>7 a spell level</td></tr>
        <tr><td>Potion</td><td>300 a spell level</td><td>7 a spell level</td></tr>
        <tr><td>Wand or staff, of 100 charges at most</td><td>500 a spell level for each charge</td><td>7 a spell level,
        and 1 a charge</td></tr>
        <tr><td>Anything else without charges</td><td>10,000 a spell level</td><td>28 a spell level</td></tr>
        <tr><td>Weapon or armor</td><td>10,000 a plus</td><td>28 a plus</td></tr>
        <tr><td>Ring</td><td>20,000 a spell level</td><td>56 a spell level</td></tr> </tbody> </table>
        <p>Open the @UUID[Compendium.holmes.macros.Macro.workshop00000000]{Workshop}, here, in the Items sidebar or on a
        Spells tab. It shows the cost and the time before you pay. A card says when the clock has run that far.</p>
        <p>With the rule off, a magic-user still writes scrolls at the same rate, and needs no laboratory.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>The referee grants a
        @UUID[Compendium.holmes.equipment.Item.laboratory000000]{Laboratory} by dropping it on the character, their party
        or a stash that their player owns.</li> <li>A maker works on one thing at a time, and not on a journey.</li>
        <li>Components cost what the
        referee says, whoever the maker and whatever the town's prices.</li> <li>A new plus is paid for in full, and takes
        the place of an old one. It does not bring back a dud's powers. The weapon or armor can be used meanwhile.</li> <li>Abandoning gives back the money for
        the days not worked, or all of it if the crafter, a spell or the thing to be enchanted is gone.</li> </ul>
  - _id: npcCrafters00000
    name: NPC Crafters [E]
    type: text
    sort: 200
    flags: { holmes: { rule: npc-crafters } }
    text:
      content: >-
        <p>Anyone can hire the work out. An NPC takes as long and asks twice the money; the referee adds any more as the
        cost of components. An alchemist asks as much for a potion, and takes half the time.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>The rule's letter, which the article does not give.</li>
        <li>Whoever is hired has a laboratory and a library.</li> <li>An NPC with a sheet must be able to cast the spells.
        An alchemist, or someone in town with no sheet, can use any spell but lost lore.</li>
        <li>An NPC who cannot do the work declines the order, and a player is not told why.</li> <li>Half of a week is three
        and a half days.</li> <li>An NPC also does research at twice the cost. The spell comes in a book, to be copied.</li>
        </ul>
  - _id: spellResearch000
    name: Spell Research [H]
    type: text
    sort: 300
    flags: { holmes: { rule: spell-research } }
    text:
      content: >-
        <p>A magic-user with a @UUID[Compendium.holmes.equipment.Item.library000000000]{Library} researches a spell for
        2,000 gold pieces and a week for each of its levels. It may be one from the compendium, lost lore included, one of
        the world's own, or a new one, which arrives blank for you and the referee to fill in.</p>
        <p>With the rule off, no library is needed.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>The spell is of a level that the researcher can cast, and
        counts toward the most that they can know.</li> <li>It needs no roll to know.</li> <li>A new spell is lost lore to
        everyone else.</li> </ul>
  - _id: chanceOfFailure0
    name: Chance of Failure [E]
    type: text
    sort: 400
    flags: { holmes: { rule: chance-of-failure } }
    text:
      content: >-
        <p>When the money and the time are spent, press <strong>Test it</strong>. On a 1 on d12 the item or the research
        has failed. A scroll never fails. Testing a wand or staff spends one of its charges.</p>
        <p>With the rule off, items never fail and are not tested, but research succeeds only 20% of the time.</p>
        <p><strong>This system's ruling:</strong> a failed enchantment leaves the weapon or armor as it was. The test
        never spends the last charge.</p>
  - _id: holyWaterRule000
    name: Holy Water [E]
    type: text
    sort: 500
    flags: { holmes: { rule: holy-water } }
    text:
      content: >-
        <p>A cleric casts bless over a @UUID[Compendium.holmes.equipment.Item.font000000000000]{Font} worth 500 gold pieces
        or more, and one turn later has a vial of holy water. Press
        @UUID[Compendium.holmes.macros.Macro.makeHolyWater000]{Make Holy Water}, here or in the workshop. For a temple's
        font, the referee presses it.</p>
        <p>With the rule off, holy water is only bought or found.</p>
        <p><strong>This system's ruling:</strong> the spell is spent at once, and the vial is ready when the referee has
        moved the clock on a turn.</p>
