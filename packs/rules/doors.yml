_id: holmesDoors00000
name: Doors and Traps
ownership: { default: 2 }
pages:
  - _id: forceDoors000000
    name: Force Doors [E]
    flags: { holmes: { rule: force-doors } }
    type: text
    sort: 100
    text:
      content: >-
        <p>Stand beside a shut door and press <strong>Force door</strong> on the token's HUD, or use
        @UUID[Compendium.holmes.macros.Macro.forceDoor0000000]{Force Door}. With no door in reach it is only rolled.</p>
        <p>Roll a d6 and take off the Strength modifier. On 2 or less the door opens. On 6 or more it holds, and only
        someone stronger may try. Between the two it is loosened: it still blocks sight, and opens without another roll.</p>
        <p>With the rule off, a door opens on 1-2 whoever tries, and may be tried again.</p>
        <p>The referee locks a door that is stuck, since anyone opens an unlocked one with a click. The wall's settings
        have <strong>Cannot be forced</strong>, and the Strength that it has held against.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A door is in reach when it is less than 5 feet from the
        token. A secret door is never forced until the referee has made it an ordinary one.</li> <li>In a fight, forcing
        takes the round.</li> <li>A loosened door is unlocked. Locking it makes it stuck again.</li> <li>A creature with
        no scores counts as Strength 10.</li> </ul>
  - _id: listenSearch0000
    name: Listening and Secret Doors
    type: text
    sort: 200
    text:
      content: >-
        <p>@UUID[Compendium.holmes.macros.Macro.listen0000000000]{Listen} succeeds on 1 in 6, or 1-2 for a dwarf, elf or
        halfling. A thief has the chance to hear noise. The undead make no sound.</p>
        <p>@UUID[Compendium.holmes.macros.Macro.search0000000000]{Search} finds a secret door on 1-2, or 1-4 for an elf.
        An elf who only walks by notices one on 1-2, which the referee rolls unannounced with
        @UUID[Compendium.holmes.macros.Macro.elvesInPassing00]{Elves in Passing}. The referee's card says who has a
        secret door within reach, and has <strong>Reveal the door</strong> for one that is found.</p>
        <p>All who are selected roll on one card.</p>
        <p><strong>This system's ruling:</strong> these rolls are blind, and do not move the clock.</p>
  - _id: findTraps0000000
    name: Find Traps [E]
    flags: { holmes: { rule: find-traps } }
    type: text
    sort: 300
    text:
      content: >-
        <p>A player who says how and where they search finds a trap that is there to be seen, with no roll. A concealed
        one takes a thief, who finds it as often as they would remove it. A dwarf notices a trap in stonework on 1-2,
        with or without this rule.</p>
        <p>Macros: @UUID[Compendium.holmes.macros.Macro.findTraps0000000]{Find Traps} and
        @UUID[Compendium.holmes.macros.Macro.removeTrap000000]{Remove Trap}</p>
        <p>The referee's card says which traps were within reach, and has a button to reveal each that was found.</p>
        <p><strong>This system's ruling:</strong> these rolls are blind, and a dwarven thief rolls both ways. A search
        reaches less than 10 feet from the token, and prodding with a pole is a described search.</p>
  - _id: traps00000000000
    name: Traps
    type: text
    sort: 350
    text:
      content: >-
        <p>Anyone who passes a trap springs it on 1-2, and a pit does 1d6 damage. The referee draws a region, gives it the
        behavior <strong>Trap</strong>, and fills it in from a stock trap or adds its effects. The roll is then made automatically,
        in secret, and a token that is caught stops there.</p>
        <p>For a trap on a chest, or one that is not on the map, the referee selects those at risk and runs
        @UUID[Compendium.holmes.macros.Macro.springTrap000000]{Spring a Trap}. If it springs, the card has a button for
        each trap beside them, or else for each stock trap.</p>
        <p>A thief beside a found trap disarms it with
        @UUID[Compendium.holmes.macros.Macro.removeTrap000000]{Remove Trap}.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Every stock trap's figures, but for the pit's damage. A
        trap or a lasting area rolls to hit as a first-level fighter.</li> <li>Whoever flies, levitates, jumps right over
        or has no solid form does not spring a trap. The referee's creatures know the way past, unless they are friendly
        or are shoved in.</li> <li>A sprung trap is found. A found trap is still rolled for until it is disarmed.</li>
        <li>A thief removes a trap from less than 5 feet away, in an open roll. One who fails rolls to spring it as a
        passer does, and may try again.</li> </ul>
  - _id: caltrops00000000
    name: Caltrops [E]
    flags: { holmes: { rule: caltrops } }
    type: text
    sort: 400
    text:
      content: >-
        <p>@UUID[Compendium.holmes.macros.Macro.strewCaltrops000]{Strew Caltrops} spends a bag and marks 10 by 10 feet of
        the scene. Crossing at half speed is safe. Anyone faster has an even chance of 1 damage, and limps at half speed
        until it is healed. The roll is made automatically as the token crosses.</p>
        <p>With the rule off there is no strewing, and caltrops on the scene do nothing.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>They fall beside the token, toward its target or else
        behind it, on a side with no wall. In a fight, strewing takes the round.</li> <li>In a fight, too fast is more
        than half the round's move. Outside one, a party that is exploring or resting is safe, and anyone else is too
        fast.</li> <li>Whoever is <strong>Treading warily</strong> or <strong>Limping</strong> is at half speed.</li> <li>There is at
        most one roll a crossing, and none for flying, jumping, teleporting or being shoved. The referee can still call
        for one with @UUID[Compendium.holmes.macros.Macro.crossCaltrops000]{Cross Caltrops}.</li> <li>The wound is healed
        when hit points are back to what they were before it.</li> </ul>
