_id: holmesExpedition
name: The Expedition
ownership: { default: 2 }
pages:
  - _id: turnTracker00000
    name: The Turn Tracker
    type: text
    sort: 100
    text:
      content: >-
        <p>Open the @UUID[Compendium.holmes.macros.Macro.turnTracker00000]{Turn Tracker} from its macro, the Actors
        sidebar or the party's sheet. The referee picks a pace and presses <strong>Next turn</strong>. Ten minutes go by
        on the world's clock: lights burn, spells run out, rest comes nearer, and wandering monsters are checked for.
        One card tells of it all, and one Undo takes it back.</p>
        <p>Macros, for the referee: @UUID[Compendium.holmes.macros.Macro.nextTurn00000000]{Next Turn},
        @UUID[Compendium.holmes.macros.Macro.nextHour00000000]{Next Hour} and
        @UUID[Compendium.holmes.macros.Macro.passNight0000000]{Camp for the Night}</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>An hour includes its rest, taken as soon as someone
        needs it.</li> <li>A night is eight hours, and is a night's rest for every member. Each day of staying put also
        heals 1-3 hit points.</li> <li>The helpless are carried. They neither tire nor set the pace.</li>
        <li>An hour stops at the turn in which the last light goes out.</li> <li>Putting the clock back to before the last
        action only changes the date.</li> </ul>
  - _id: resting000000000
    name: Resting [E]
    type: text
    sort: 200
    flags: { holmes: { rule: resting } }
    text:
      content: >-
        <p>A turn's rest is due after five turns of exploring, after running and after a fight. Whoever goes on without
        it is fatigued: −1 to hit and to damage, one load step slower, and −1 to a hireling's morale. Each further five
        turns, run or fight without rest makes it one worse. The unencumbered need no rest while slower fellows hold
        them below their own rate.</p>
        <p>Double time can be kept up for three turns unencumbered, two half armored and one fully armored. Nobody runs
        under a heavy load.</p>
        <p>A fight in the combat tracker counts by itself. The Fatigued status counts when it is put on by hand, and
        taking it off by hand leaves the creature rested.</p>
        <p>With this off, the tracker reminds the party to rest one turn in six, and two turns after running.
        Nothing comes of not doing so.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>One turn's rest clears every step of fatigue, and
        nonlethal damage. The fatigue of a forced march takes a whole day.</li> <li>The normal and wilderness paces tire
        as exploring does. Nobody tires in town.</li> <li>A fight begun while rest is due is fought fatigued. Hostile
        monsters are not tracked.</li> <li>Time that passes off the tracker is neither effort nor rest, but eight hours
        since the last effort are a rest.</li> </ul>
  - _id: wanderers0000000
    name: Wandering Monsters
    type: text
    sort: 300
    text:
      content: >-
        <p>After every third turn the tracker rolls a d6 in secret, and on a 6 something comes. The referee's card gives
        its kind and number, who is surprised, the distance and its reaction. The players' card shows none of this.</p>
        <p>The party is surprised on 1-2 when exploring, 1-3 at the normal rate and 1-4 at double time; without Movement
        Rates, always on 1-2. Monsters are surprised on 1-2. They are 2d6 × 10 feet away, or 1d3 × 10 when either side
        is surprised.</p>
        <p>Choose the table for the dungeon level on the tracker, or drop any roll table on it. A result's number is the
        first dice in its name or description. For a noise, there is the
        @UUID[Compendium.holmes.macros.Macro.wanderingCheck00]{Wandering Check} macro.</p>
        <p>A party that runs can drop food for mindless pursuers, or treasure for clever ones. Select the pursuers and
        roll @UUID[Compendium.holmes.macros.Macro.distraction00000]{Distraction}: half the time, a figure that is
        unconfirmed, they stop for it.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>An hour stops at the turn when something comes.</li>
        <li>A night has one check, and is not cut short. Turns in town and days of rest have none, and a journey has
        its own.</li>
        <li>A party that is resting or in the wilderness is surprised on 1-2.</li> </ul>
  - _id: encounters000000
    name: Encounters
    type: text
    sort: 350
    text:
      content: >-
        <p>The referee presses <strong>Place</strong> on a wandering monster's card, or on any monster's sheet, and
        clicks the map. The group stands there hidden, and its card has buttons for surprise, reaction and the fight.</p>
        <p>For foes who are on the map already, select them and run
        @UUID[Compendium.holmes.macros.Macro.startTheFight000]{Start the Fight}. Afterwards,
        @UUID[Compendium.holmes.macros.Macro.searchTheBodies0]{Search the Bodies} gathers what the fallen carried into
        one stash. Their lair's hoard is another roll.</p>
        <p>Holmes gives neither number appearing nor morale. Each monster's citation says where its own come from.</p>
  - _id: journeys00000000
    name: Journeys and Rations
    type: text
    sort: 400
    text:
      content: >-
        <p>With Movement Rates, a party travels at its slowest member's miles a day. An extra heavy load or worse cannot
        travel at all. A forced march adds half a day's miles, and the next day must be spent resting, or the marchers
        are fatigued. The tracker shows the miles and the rations before you go.</p>
        <p>With <strong>Daily checks</strong> on, a d6 is rolled in secret each morning for getting lost, and another
        each evening for an encounter. A lost party spends the day going a random way. What it meets is 40-240 yards
        off, or 10-30 when either side is surprised. Holmes has no wilderness, so these rules and odds are from 1974.</p>
        <table><thead><tr><th>Terrain</th><th>Lost on</th><th>Encounter on</th><th>Miles</th></tr></thead><tbody>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildClear0000000]{Open country}</td>
        <td>1</td><td>6</td><td>×1</td></tr>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildWoods0000000]{Woods}</td>
        <td>1-2</td><td>5-6</td><td>×⅔</td></tr>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildRiver0000000]{River}</td>
        <td>1</td><td>5-6</td><td>×1</td></tr>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildSwamp0000000]{Swamp}</td>
        <td>1-3</td><td>4-6</td><td>×½</td></tr>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildMountains000]{Mountains}</td>
        <td>1-2</td><td>4-6</td><td>×½</td></tr>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildDesert000000]{Desert}</td>
        <td>1-3</td><td>5-6</td><td>×⅔</td></tr>
        <tr><td>@UUID[Compendium.holmes.tables.RollTable.wildCity00000000]{City}</td>
        <td>Never</td><td>6</td><td>×1</td></tr>
        </tbody></table>
        <p><strong>This system's ruling:</strong></p> <ul> <li>The factors on the miles. A road is ×1½, and is open
        country where nobody gets lost. Other rough ground counts as woods, and other hard going as mountains.</li>
        <li>A journey stops at the end of a day on which the party is lost or meets something. A lost party leaves its
        hex by any of the five wrong sides.</li> <li>It is a journey's last day that is forced. Its nights bring back spells, but heal
        nothing.</li> <li>A spell that ends before the journey does does not change its miles.</li>
        <li>Everyone eats their own rations, opened ones first and then the cheapest, and then shares evenly
        in the party's and their fellows'. Beasts graze.</li> <li>The card names those who go hungry. What that does to
        them is for the referee.</li> </ul>
