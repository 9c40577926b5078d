_id: holmesRules00000
name: Holmes and the House Rules
ownership: { default: 2 }
pages:
  - _id: howToPlay0000000
    name: How to Play
    type: text
    sort: 100
    text:
      content: >-
        <ol> <li><strong>Select</strong> the token that acts. For a shove, select as many as push.</li>
        <li><strong>Target</strong> the foe: point at it and press T, or Shift and T to add another.</li>
        <li><strong>Act</strong> with a macro, a button on the token's HUD (right-click the token) or a button on the
        sheet. A macro link in these pages runs the macro.</li> </ol> <p>Once there is a target, the HUD's and the
        sheet's buttons show the exact chance of success, unless the referee keeps monsters' figures secret.
        Shift-click an attack for cover, flanking and other choices. A new referee can
        @UUID[Compendium.holmes.macros.Macro.takeTheTour00000]{Take the Tour}.</p> <h2>Cards</h2> <p>A card in the
        chat says what happened, and a click on that line shows every die and modifier. The result is carried out: tokens move, hit points fall, and statuses appear and
        later expire. A setting makes results wait for the referee.</p> <p>Some actions wait on a card for an answer
        or for someone's turn: a return trip, a call for help, a feint, a counter-spell, a held action, a riposte, a morale check.
        The referee can answer for anyone or dismiss the action.</p> <p>When something stands in the way, such as range
        or whose turn it is, the system says so, and what to do next. The referee can go on regardless.</p> <h2>Undo</h2> <p>Undo on a
        card gives back what that action took, once: hit points, statuses, movement, salt and spells. It is the referee's,
        unless a setting lets players undo their own.</p> <h2>Time</h2> <p>A round is 10 seconds, and in a fight each combatant has a turn in it. On the clock, a turn is 10 minutes. In a combat the tracker
        keeps time. Outside one, the referee uses @UUID[Compendium.holmes.macros.Macro.passRound0000000]{Pass a Round}
        and @UUID[Compendium.holmes.macros.Macro.passTurn00000000]{Pass a Turn}.</p> <h2>Categories and rulings</h2>
        <p>Each house rule has a letter: [H] Holmes spells out the book, then come [E] Extra, [C] Campaign and [P]
        Pandemonium. The referee switches rules on and off in the House Rules window, singly or by letter.</p>
        <p>Where the articles and the book are silent, unclear or were not to hand, the gap is filled and marked as
        this system's ruling. Ability thresholds, reach and most other figures of that kind can be changed in the
        House Rules window.</p>
  - _id: basicCombat00000
    name: Basic Combat
    type: text
    sort: 200
    text:
      content: >-
        <p>Initiative, attacks, missiles, special attacks and the house rules for weapons are in
        @UUID[Compendium.holmes.rules.JournalEntry.combat0000000000]{Combat}.</p> <h2>Saving throws</h2> <p>Roll a d20
        and reach the number on the sheet. The five saves are against spells, wands, death ray or poison, being turned
        to stone, and dragon breath.</p> <p><strong>This system's ruling:</strong></p> <ul> <li>The book stops at
        level 3. Beyond it, attacks and saves follow the original game's tables.</li> <li>Thieves go on saving as
        fighters, dwarves and halflings save 2 better than their class, and elves take the better figure of their two
        classes.</li> <li>Monsters save as fighters of their hit dice, and as normal men below one die.</li> </ul>
        <h2>Death</h2> <p>A creature dies at 0 hit points. Healing does nothing for the dead.</p> <h2>Casting</h2>
        <p>Cast a memorised spell from the sheet. It takes the round and spends one casting. Damage, healing, statuses
        and bonuses are carried out on the targets, and a save halves damage, rounded down, or avoids a status. The
        referee judges any other effect.</p> <h2>Ability checks</h2> <p><strong>This system's ruling:</strong> the
        book has none, so they work like the feint's check. Roll a d20 strictly under the score.</p>
  - _id: hitDiceRoll00000
    name: The Hit Dice Roll
    type: text
    sort: 300
    text:
      content: >-
        <p>Shoves, trips and wrestling are settled by both sides rolling their hit dice. The higher total wins, and
        several on one side add their totals. Constitution never counts.</p> <table> <thead>
        <tr><th>Combatant</th><th>Rolls</th></tr> </thead> <tbody> <tr><td>Magic-user of level
        6</td><td>6d4</td></tr> <tr><td>Thief of level 7</td><td>7d4</td></tr> <tr><td>Fighter of level
        10</td><td>9d8+2</td></tr> <tr><td>Monster of 4+1 hit dice</td><td>4d8+1</td></tr> </tbody> </table> <p>A
        shove, a trip or a throw of sand replaces all the round's attacks, however many the combatant has.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A tie fails the attacker.</li>
        <li>The dead and the helpless roll nothing, and with nobody else to resist the attacker wins.</li>
        <li>Half a hit die is
        1d4, a quarter is 1d2, and a normal man rolls 1d6.</li> <li>An elf rolls d6s for the higher of their two
        levels.</li> <li>Dice stop at 9 for fighters, 11 for magic-users, 8 for clerics and 10 for thieves, as in
        Greyhawk. Each further level adds 2 points for a fighter, 1 for a magic-user and a half for the others,
        rounded down.</li> </ul>
  - _id: shove00000000000
    name: Shove [E]
    type: text
    sort: 400
    flags:
      holmes: { rule: shove }
    text:
      content: >-
        <p>Any number may push, and any number may be pushed. Both sides make a @UUID[.hitDiceRoll00000]{hit dice
        roll}, each combatant adding their Strength modifier.</p> <p>If the pushers win, the defenders go one space
        straight back and the pushers follow. Win or lose, all are in @UUID[.closeQuarters000]{close quarters}.</p>
        <p>To push with other players' characters, call for a shove. It waits on a card for them to join, and
        nobody's round is spent until it is rolled.</p> <p>Macros:
        @UUID[Compendium.holmes.macros.Macro.shove00000000000]{Shove}
        @UUID[Compendium.holmes.macros.Macro.callForShove0000]{Call for a Shove}</p> <p><strong>This system's
        ruling:</strong> a wall or an occupied space stops the move, and the card says so. A hidden token stops nobody. On a scene with no grid,
        the card only describes the move. A pusher with no room beside a foe is left out, and keeps their
        action.</p>
  - _id: shieldWallPush00
    name: Shield Wall Push [P]
    type: text
    sort: 500
    flags:
      holmes: { rule: shield-wall-push }
    text:
      content: >-
        <p>Two ranks lean on each other and make a @UUID[.hitDiceRoll00000]{hit dice roll}.</p> <p>Macros:
        @UUID[Compendium.holmes.macros.Macro.shieldWallPush00]{Shield Wall Push}
        @UUID[Compendium.holmes.macros.Macro.callShieldWall00]{Call for a Shield Wall Push}</p> <p><strong>This
        system's ruling:</strong> it is a @UUID[.shove00000000000]{shove} in which every pusher needs a shield. The
        whole losing rank gives one space, even if it began the push. On a tie nobody moves.</p>
  - _id: trip000000000000
    name: Trip [E]
    type: text
    sort: 600
    flags:
      holmes: { rule: trip }
    text:
      content: >-
        <p>The attacker steps into @UUID[.closeQuarters000]{close quarters}. Both make a
        @UUID[.hitDiceRoll00000]{hit dice roll}, adding both their Dexterity modifiers: the one to armor class and
        the one to missiles. Dexterity 17 adds 2 in all.</p> <p>If the attacker wins, the defender is
        @UUID[.prone00000000000]{prone}. If not, the defender may at once try a trip in return, and so on, all
        within the one action. Monsters answer by themselves unless the referee prefers to choose.</p> <p>Mandykin's
        7d4+2 beats an ogre's 4d8+1 exactly half the time.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.trip000000000000]{Trip}</p> <p><strong>This system's ruling:</strong>
        two monsters left to themselves break off after 20 failures.</p>
  - _id: prone00000000000
    name: Prone [E]
    type: text
    sort: 700
    flags:
      holmes: { rule: prone }
    text:
      content: >-
        <p>A prone creature cannot fight, and its armor class is 4 worse.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.standUp000000000]{Stand Up}</p> <p><strong>This system's
        ruling:</strong> standing up is the round's action.</p>
  - _id: wrestling0000000
    name: Wrestling [E]
    type: text
    sort: 800
    flags:
      holmes: { rule: wrestling }
    text:
      content: >-
        <p>The attacker picks Strength or Dexterity and steps into @UUID[.closeQuarters000]{close quarters}. Both
        make a @UUID[.hitDiceRoll00000]{hit dice roll}, adding their own modifier for that ability. If the attacker
        wins, they get what they were trying for. It does no damage.</p> <p>Macros:
        @UUID[Compendium.holmes.macros.Macro.wrestle000000000]{Wrestle}
        @UUID[Compendium.holmes.macros.Macro.pickUpWeapon0000]{Pick Up Weapon}</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>Wrestling takes the whole round.</li> <li>The attacker may try to pin, to
        disarm, to make the foe yield, to escape, or anything else they write in for the referee to judge.</li>
        <li>The pinned are at +4 armor class and can only wrestle their holder. Any win frees them, as does their holder
        moving off or falling helpless.</li> <li>The disarmed can use only fists and natural weapons. Picking up the
        weapon is the round's action.</li> <li>One who yields stops fighting. All three statuses end with the
        fight.</li> </ul>
  - _id: closeQuarters000
    name: Close Quarters [E]
    type: text
    sort: 900
    flags:
      holmes: { rule: close-quarters }
    text:
      content: >-
        <p>A shove, a trip or wrestling leaves the parties pressed together, in close quarters.</p> <p><strong>This
        system's ruling:</strong></p> <ul> <li>A combatant may step in from as far as 10 feet.</li> <li>Each token
        gets a marker naming its opponent. It ends when they move apart, when one dies or when the fight ends.
        Outside a fight it lasts a turn at most.</li>
        <li>Melee attacks on that opponent are modified by the weapon's length: short, medium or long. All three
        modifiers are 0 until the referee sets them.</li> <li>The rule's category is Extra.</li> </ul>
  - _id: throwSand0000000
    name: Throw Sand or Salt [P]
    type: text
    sort: 1000
    flags:
      holmes: { rule: throw-sand }
    text:
      content: >-
        <p>Make a missile attack at -4 on a target within 10 feet. If it hits, the target saves against paralysis or
        is blinded for 2 to 5 rounds. The blinded attack at -4, and their armor class is 2 worse.</p> <p>Sand is
        free. Salt spends a handful, hit or miss.</p> <p>Macros:
        @UUID[Compendium.holmes.macros.Macro.throwSand0000000]{Throw Sand}
        @UUID[Compendium.holmes.macros.Macro.throwSalt0000000]{Throw Salt}</p> <p><strong>This system's
        ruling:</strong> Holmes has no save against paralysis, so the save against being turned to stone is used.
        The referee can pick another.</p>
  - _id: feint00000000000
    name: Feint [P]
    type: text
    sort: 1100
    flags:
      holmes: { rule: feint }
    text:
      content: >-
        <p>A feint works only on a man-type creature. Declare it on your turn, and it is rolled when your
        opponent's turn comes.</p> <p>Roll a d20, take off your level, and add your opponent's level or hit dice
        and any bonus they have for Wisdom. They are fooled if the total is strictly under your Dexterity. They
        attack first, and you straight after.</p> <table> <thead> <tr><th>Opponent</th><th>Their attack</th><th>Your
        attack</th></tr> </thead> <tbody> <tr><td>Fooled</td><td>-2</td><td>+2</td></tr> <tr><td>Not
        fooled</td><td>+2</td><td>-2</td></tr> </tbody> </table> <p>Phenster played it with no penalty to the
        feinter who fails, and a setting does the same.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.feint00000000000]{Feint}</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>The feint lapses if either leaves the fight.</li> <li>It bears on all of the
        opponent's attacks on the feinter in that round.</li> <li>If the opponent does not
        attack, the feinter still may.</li> <li>That attack belongs to the round of the declaration, so a slower
        feinter acts again on their own turn.</li> <li>Outside a combat there are no turns to wait for, and the feint is
        rolled at once.</li> </ul>
  - _id: fistFighting0000
    name: Fist Fighting [E]
    type: text
    sort: 1200
    flags:
      holmes: { rule: fist-fighting }
    text:
      content: >-
        <p>A punch is a melee attack that does 1 point plus the Strength modifier. All of it is nonlethal, and may
        leave the target @UUID[.knockedOut000000]{knocked out}.</p> <p>A bottle, a chair leg or another makeshift
        weapon does 1d3 real damage.</p> <p>Macros: @UUID[Compendium.holmes.macros.Macro.punch00000000000]{Punch}
        @UUID[Compendium.holmes.macros.Macro.makeshiftWeapon0]{Makeshift Weapon}</p> <p><strong>This system's
        ruling:</strong> a punch that lands does at least 1 point.</p>
  - _id: knockedOut000000
    name: Knocked Out [E]
    type: text
    sort: 1300
    flags:
      holmes: { rule: knocked-out }
    text:
      content: >-
        <p>Nonlethal damage is counted apart from wounds. When it reaches a creature's current hit points, the
        creature is unconscious for 1d6 rounds.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.rest000000000000]{Rest}</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>A real wound that brings hit points down to the nonlethal damage also knocks a
        creature out.</li> <li>Waking, or a turn's rest, clears all nonlethal damage.</li> <li>The unconscious are
        at +4 armor class.</li> </ul>
  - _id: holdAction000000
    name: Hold Action [E]
    type: text
    sort: 1400
    flags:
      holmes: { rule: hold-action }
    text:
      content: >-
        <p>On your turn, target someone who has yet to act this round, and wait for them. Their place in the order becomes
        yours.</p> <p>Macro: @UUID[Compendium.holmes.macros.Macro.holdAction000000]{Hold Action}</p> <p><strong>This
        system's ruling:</strong> the holder acts just after the one waited for.</p>
  - _id: counterSpell0000
    name: Counter-Spell [P]
    type: text
    sort: 1500
    flags:
      holmes: { rule: counter-spell }
    text:
      content: >-
        <p>A magic-user who acts before another may declare a counter-spell on their own turn, and do
        nothing else that round.</p> <p>When that foe casts, the counter-speller gives up any one memorised
        magic-user spell. If
        it is of the same level or higher, the foe's spell has no effect. It is lost either way.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.counterSpell0000]{Counter-Spell}</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>The spell to give up is picked without knowing the level of the one being
        cast.</li> <li>The foe's spell is spent even when it is negated.</li> <li>Nothing is lost if the foe has not
        cast by the counter-speller's next turn.</li> <li>Clerics' spells and wands cannot be countered. Scrolls
        can.</li> <li>A monster that has a magic-user's spells counts as a magic-user.</li> </ul>
  - _id: abilityModifiers
    name: Ability Modifiers [E]
    type: text
    sort: 1600
    flags:
      holmes: { rule: ability-modifiers }
    text:
      content: >-
        <p>The series adds modifiers for Strength, Dexterity and Wisdom to the book's own. The book's Dexterity
        modifier to missiles applies whether this rule is on or off.</p> <p><strong>This system's ruling:</strong>
        the scores below, which the referee can change, and the rule's category. Monsters have no modifiers unless
        they are given scores.</p> <table> <thead>
        <tr><th>Ability</th><th>Modifies</th><th>3-6</th><th>15-16</th><th>17</th><th>18</th></tr> </thead> <tbody>
        <tr><td>Strength</td><td>Melee attacks and damage, shoves,
        wrestling</td><td>-1</td><td>+1</td><td>+2</td><td>+3</td></tr> <tr><td>Dexterity</td><td>Armor class,
        trips, wrestling</td><td>1 worse</td><td>1 better</td><td>1 better</td><td>1 better</td></tr>
        <tr><td>Wisdom</td><td>Saves against spells; seeing through a feint (bonus
        only)</td><td>-1</td><td>+1</td><td>+1</td><td>+1</td></tr> </tbody> </table>
  - _id: credits000000000
    name: Credits
    type: text
    sort: 1700
    text:
      content: >-
        <p>The house rules come from the series "Phenster's Pandemonium Society House Rules" at <a
        href="https://donjonlands.com">DONJON LANDS</a> (donjonlands.com). So do Mandykin, Beowulf, Jinx, Phenster
        and their fights with the ogre and the balrog. These pages restate the rules in our own words, and the
        articles are the authority.</p> <p>The game is the Basic Set of Dungeons &amp; Dragons (1977), edited by J.
        Eric Holmes. Its figures were gathered at second hand, some by way of BLUEHOLME, and an entry says so where
        they are unconfirmed. This system is not affiliated with the authors or publishers of any of these.</p>
        <p>Icons are by the artists of <a href="https://game-icons.net">game-icons.net</a>, under <a
        href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, recoloured and framed.</p>
