_id: combat0000000000
name: Combat
ownership: { default: 2 }
pages:
  - _id: encounters000000
    name: Surprise, Reaction and Initiative
    type: text
    sort: 100
    text:
      content: >-
        <h2>Surprise</h2> <p>Each side rolls a d6 and is surprised on 1 or 2. A surprised character drops what is held
        on a 6, and must pick it up. The referee selects one side, and may target the other.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.surprise00000000]{Surprise}</p> <p><em>Unconfirmed:</em> the chance of
        surprise.</p> <p><strong>This system's ruling:</strong> the surprised lose one round.</p> <h2>Reaction</h2>
        <p>Select a monster and roll 2d6 for all who are with it.</p> <table> <thead>
        <tr><th>2</th><th>3-5</th><th>6-8</th><th>9-11</th><th>12</th></tr> </thead> <tbody> <tr><td>Attacks at
        once</td><td>Hostile</td><td>Unsure: roll again after another offer</td><td>Agreeable</td><td>Eager to
        help</td></tr> </tbody> </table> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.reaction00000000]{Reaction}</p> <h2>Initiative</h2> <p>The highest
        Dexterity acts first. Scores within 2 of each other are settled by a d6. A monster with no Dexterity rolls 3d6
        for it. The order then stays for the whole fight.</p> <p><strong>This system's ruling:</strong></p> <ul>
        <li>Monsters of a kind share one Dexterity and one turn, unless the referee switches that setting off.</li>
        <li>Equal dice go to the higher Dexterity, and then to whoever had a place first.</li> <li>Combatants are
        placed from the quickest down, and latecomers after them. Each goes ahead of the first one they beat, but
        never ahead of someone more than 2 quicker.</li> </ul>
  - _id: attacks000000000
    name: Attacks
    type: text
    sort: 200
    text:
      content: >-
        <p>Target a foe and click a weapon: the attack is rolled and its damage applied. <strong>Shift-click</strong>
        to choose what the map cannot tell: cover, flank or rear, a backstab, ammunition, a battle axe's grip, or any
        other modifier.</p> <p>Roll a d20 and reach the number that the attacker's level or hit dice needs against the
        target's armor class. Armor class descends: none 9, leather 7, chain 5, plate 3, and 1 better with a shield.
        So +2 to armor class is a penalty. Partial cover is -2 to hit.</p> <p>A character's weapon does its own dice
        if its sheet gives any, or else those of its @UUID[.weaponClasses000]{class}. Monsters have their own dice,
        and make every attack they list, with a click for each or all at once as a group. A zombie strikes every
        second round.</p> <p>Nobody shoots into a melee, for fear of hitting a friend, and a magic-user who is in one
        casts no spell.</p> <p>Macros: @UUID[Compendium.holmes.macros.Macro.attack0000000000]{Attack},
        @UUID[Compendium.holmes.macros.Macro.groupAttack00000]{Group Attack},
        @UUID[Compendium.holmes.macros.Macro.closeIn000000000]{Close In}</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>Melee reaches 10 feet, and always reaches a neighbouring space.</li>
        <li>A creature is in melee while a foe who can fight stands next to it in the combat tracker's fight, or is in
        reach and has come to blows with it. A flask is a missile, but sand and salt
        are not, and a helpless target may be shot. A scroll counts as a spell, and a wand does not.</li>
        <li>Someone who closes in keeps off a trap that has been found.</li>
        <li>A monster's round is all its natural and held weapons for melee, or all for shooting. A stowed weapon is
        used instead of them.</li> <li>In a group attack nobody picks a foe who is hidden, invisible, knocked out,
        turned to stone or has yielded, and a helpless one only when there is no other. An archer picks among the
        nearest twelve.</li>
        <li>Height is measured along the slope, to the nearest space. A creature is as tall as it is wide.</li>
        <li>Whatever stops movement stops a blow or a touch. A missile or a spell is stopped only by what also stops
        sight, so it passes bars and windows.</li> <li>A
        penalty cannot bring a hit below 1 point of damage.</li> <li>The pinned and the helpless (unconscious, asleep,
        paralysed or petrified) are at +4 armor class. This does not add to being prone: only the worst counts.</li>
        <li>Monsters attack in these bands of hit dice: up to 1, 1+1, up to 3, up to 4, up to 6, up to 8 and a plus,
        up to 10 and a plus, and more.</li> </ul> <h2>Backstab</h2> <p>A thief who strikes from behind in melee is at
        +4, and multiplies the damage.</p> <table> <thead>
        <tr><th>Level</th><th>1-4</th><th>5-8</th><th>9-12</th><th>13-16</th></tr> </thead> <tbody>
        <tr><td>Damage</td><td>x2</td><td>x3</td><td>x4</td><td>x5</td></tr> </tbody> </table> <p><strong>This
        system's ruling:</strong> the +4 takes the place of the bonus for the rear.</p> <h2>Silver and magic</h2>
        <p>Some monsters are harmed only by silver or magic weapons, some only by magic ones, and some take half. The
        card says when a blow does nothing.</p> <p><strong>This system's ruling:</strong> any plus to hit or damage,
        or a mighty blow, makes a weapon magic, and a magic bow makes its arrows so.</p>
  - _id: missiles00000000
    name: Missiles
    type: text
    sort: 300
    text:
      content: >-
        <p>The distance is measured between the tokens. Missiles take +1 at short range and -1 at long. Dexterity of
        13 or more adds 1, 8 or less takes 1 off, and a halfling adds 1.</p> <table> <thead>
        <tr><th>Weapon</th><th>Short</th><th>Medium</th><th>Long</th></tr> </thead> <tbody> <tr><td>Short
        bow</td><td>50</td><td>100</td><td>150</td></tr> <tr><td>Horse bow, light crossbow,
        sling</td><td>60</td><td>120</td><td>180</td></tr> <tr><td>Long
        bow</td><td>70</td><td>140</td><td>210</td></tr> <tr><td>Composite bow, heavy
        crossbow</td><td>80</td><td>160</td><td>240</td></tr>
        <tr><td>Javelin</td><td>20</td><td>40</td><td>80</td></tr> <tr><td>Thrown axe, spear or
        dagger</td><td>10</td><td>20</td><td>30</td></tr> </tbody> </table> <p>Each shot spends one piece of
        ammunition: what is to hand first, and silver last. A weapon that can be thrown is thrown when its target is
        out of reach, and one is taken off its quantity. A monster that lists no ammunition has enough.</p> <p>Ranges
        are in feet. The referee judges ranges outdoors, low ceilings and what can be picked
        up afterwards.</p>
  - _id: parryAndFlight00
    name: Parrying and Fleeing
    type: text
    sort: 400
    text:
      content: >-
        <h2>Parry</h2> <p>Before a foe strikes, target them and declare a parry. Their next melee attack on you is at
        -2, and you lose your next attack. If they roll exactly the number needed, your weapon breaks and you take no
        damage. The @UUID[.riposte000000000]{riposte} rule adds to this.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.parry00000000000]{Parry}</p> <p><em>Unconfirmed:</em> the details, apart
        from the -2.</p> <h2>Flee</h2> <p>Each foe you break away from gets a free attack at +2, and your shield does
        not count. Monsters strike at once unless the referee prefers to choose, and a player's blow waits on the
        card. Then move your own token.</p> <p>Macro: @UUID[Compendium.holmes.macros.Macro.flee000000000000]{Flee}</p>
        <p><strong>This system's ruling:</strong> with nobody targeted, you flee from each neighbour on the other side,
        with no wall between. Tokens whose disposition is hostile are one side, and all the rest are the other.</p>
  - _id: oilAndHolyWater0
    name: Oil and Holy Water
    type: text
    sort: 500
    text:
      content: >-
        <p>A flask hits on 11 or more, whatever the armor class. It has the modifiers of any missile, and the ranges of
        a thrown axe: 10, 20 and 30 feet. It is spent, hit or miss.</p> <p>Oil only soaks its target. A second hit, with a flame, lights
        it: 1d8 damage at once, 2d8 a round later, and then it is out. Wights and mummies take half, and wraiths and
        spectres none. Holy water does the same damage to any undead with no flame, and none to anything else.</p>
        <p>A burning pool is 5 feet across, lasts 10 rounds and does 2d8. The referee applies that, and says whether a
        flame is to hand.</p> <p>Macros: @UUID[Compendium.holmes.macros.Macro.throwFlask000000]{Throw Flask}
        @UUID[Compendium.holmes.macros.Macro.ignite0000000000]{Set Alight}</p> <p><em>Unconfirmed:</em> the figures
        for thrown oil, and what the undead take from it.</p> <p><strong>This system's ruling:</strong></p> <ul>
        <li>The target's size makes no difference.</li> <li>Oil that nobody lights stays on its target for 10
        rounds.</li> </ul>
  - _id: specialAttacks00
    name: Special Attacks and Powers
    type: text
    sort: 600
    text:
      content: >-
        <p>A weapon's powers fall on whomever it hits, can harm and leaves alive. A breath or the like is an
        ability on the sheet: click it and aim it. It takes the round, and each target's save is
        rolled on the one card. A basilisk's gaze or a stench works by itself as the monster's turn begins. Against a
        gaze, mark a token as <strong>Averting eyes</strong>, or hold a mirror.</p> <table> <thead> <tr><th>Power</th><th>Does</th></tr> </thead> <tbody>
        <tr><td>Damage</td><td>One roll for all. A save halves it, rounded down.</td></tr> <tr><td>Breath</td><td>A
        dragon's does as much damage as it has hit points left.</td></tr> <tr><td>Poison</td><td>Kills unless the
        victim saves.</td></tr> <tr><td>Paralysis, petrification</td><td>Leaves the victim helpless unless they
        save.</td></tr> <tr><td>Level drain</td><td>Takes levels, with no save.</td></tr>
        <tr><td>Regeneration</td><td>Gives back hit points as each round of a fight starts, but not those lost to fire
        or acid.</td></tr> <tr><td>Magic missile</td><td>Needs a hit roll, with the ranges of a long bow.</td></tr>
        <tr><td>Sleep</td><td>No save. The weakest fall first, and a plus of 1 does not count against hit dice.
        Nothing over 4+1 sleeps.</td></tr> <tr><td>Invisibility</td><td>If
        it comes from a spell, it ends when its subject attacks.</td></tr> <tr><td>Enchantments and shields</td><td>Add to rolls, or stand in for a worse armor
        class, until their time is up.</td></tr> </tbody> </table> <p>The undead neither sleep nor are charmed. A
        status put on by a power works whichever house rules are off.</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>A drain takes levels from the higher class, and leaves the least experience for
        the new level. Hit points go in proportion, and a monster loses only those. Losing the last level is
        death.</li> <li>The dead do not regenerate.</li> <li>Among sleepers of mixed sizes, each uses up its share of
        what the dice for its size allow.</li> <li>A wound wakes a sleeper whom it does not kill.</li> <li>A
        manoeuvre, a thrown flask, and a spell or an ability turned on a foe are attacks that end invisibility, hit or
        miss.</li> <li>Magic armor adds its plus to itself, and not to a shield spell.</li> <li>With the
        prone rule off, someone whom a spell knocks down is up again a round later.</li> </ul>
  - _id: weaponClasses000
    name: Weapon Classes [H]
    type: text
    sort: 700
    flags:
      holmes: { rule: weapon-classes }
    text:
      content: >-
        <p>Every weapon strikes once a round, and does damage by its weight. Two-handed weapons act last.</p> <table>
        <thead> <tr><th>Class</th><th>Damage</th><th>By a setting</th><th>Weapons</th></tr> </thead> <tbody>
        <tr><td>Light</td><td>d6-1, at least 1</td><td>d4</td><td>Dagger, sling</td></tr>
        <tr><td>Ordinary</td><td>d6</td><td>d6</td><td>Mace, spear, long spear, hand axe, short sword, javelin, arrow,
        light crossbow</td></tr> <tr><td>Heavy</td><td>d6+1</td><td>d8</td><td>Sword, battle axe, flail, morning star,
        lance, pike, pole arm, heavy crossbow</td></tr>
        <tr><td>Extra-heavy</td><td>d6+2</td><td>d10</td><td>Two-handed sword, halberd</td></tr> </tbody> </table>
        <p><strong>With this off,</strong> every weapon does d6 at the book's rate. A dagger strikes twice a round.
        The two-handed sword, battle axe, halberd, flail, morning star, pole arm and light crossbow strike every
        second round, and the heavy crossbow every fourth. That list of slow weapons is unconfirmed.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Whoever holds a two-handed weapon when initiative is
        rolled is placed last. Someone who takes one up later must wait for the others.</li> <li>At the book's rates,
        a slow weapon takes up the rounds between its blows.</li> </ul>
  - _id: naturalHits00000
    name: Natural Hits [E]
    type: text
    sort: 800
    flags:
      holmes: { rule: natural-hits }
    text:
      content: >-
        <p>An attack roll that shows 20 always hits, and one that shows 1 always misses. Saving throws are not
        affected.</p> <p><strong>With this off,</strong> only the total counts.</p>
  - _id: criticalHits0000
    name: Critical Hits [P]
    type: text
    sort: 900
    flags:
      holmes: { rule: critical-hits }
    text:
      content: >-
        <p>A hit that shows 20 does twice the maximum damage: 14 for a sword's d6+1.</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>The weapon's own damage is doubled. Bonuses for Strength and magic are added
        once.</li> <li>Flasks, salt and spells have no critical hits.</li> </ul>
  - _id: riposte000000000
    name: Riposte [E]
    type: text
    sort: 1000
    flags:
      holmes: { rule: riposte }
    text:
      content: >-
        <p>Someone who @UUID[.parryAndFlight00]{parries} a lighter weapon, or a light weapon with another, may strike
        back on their next turn if the foe misses. The strike waits on the card. If the foe hits, the attack is lost
        as usual.</p> <p>A parrying weapon can break only when it is the lighter of the two.</p> <p><strong>With this
        off,</strong> a parry always costs the attack, and any weapon can break.</p> <p><strong>This system's
        ruling:</strong> a fist is light, and the riposte is lost after the parrier's next turn.</p>
  - _id: flankAndRear0000
    name: Flank and Rear [E]
    type: text
    sort: 1100
    flags:
      holmes: { rule: flank-and-rear }
    text:
      content: >-
        <p>An attack from the rear is at +2, and so is one on the flank of someone who is sprinting. Shift-click the
        attack to choose.</p> <p><strong>This system's ruling:</strong></p> <ul> <li>Any other flank attack is at +1,
        which the referee can change.</li> <li>The attacker says where the blow comes from. It is not guessed from a
        token's facing.</li> </ul>
  - _id: morale0000000000
    name: Morale [E]
    type: text
    sort: 1200
    flags:
      holmes: { rule: morale }
    text:
      content: >-
        <p>Monsters and hirelings may break and run. Select them and check their morale. Each step of fatigue
        lowers it by 1.</p> <p><strong>With this off,</strong> the referee decides who
        runs, as the book has no rule.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.morale0000000000]{Morale}</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>2d6 at or under the score holds. Those who share a score share a roll.</li>
        <li>A creature with no score of its own has 7, which the referee can change.</li> <li>Those who break are
        marked as fleeing, and do not attack, until the fight ends.</li> <li>A check is suggested at the monsters'
        first death and when half of them are dead. It is never forced.</li> <li>Monsters that flee or yield are
        overcome, and give their experience.</li> </ul>
  - _id: warHammer0000000
    name: War Hammer [E]
    type: text
    sort: 1300
    flags:
      holmes: { rule: war-hammer }
    text:
      content: >-
        <p>A war hammer does d6, and can be thrown 30 feet like a hand axe.</p> <p><strong>This system's
        ruling:</strong> with this off it cannot be thrown.</p>
  - _id: handAndAHalfAxe0
    name: Hand-and-a-Half Axe [E]
    type: text
    sort: 1400
    flags:
      holmes: { rule: hand-and-a-half-axe }
    text:
      content: >-
        <p>A battle axe in one hand does d6+1 and strikes in the usual order. In two hands it does d6+2 and acts last.
        Set the grip on its sheet, or Shift-click the attack to change it for one blow.</p> <p><strong>With this
        off,</strong> the grip makes no difference, and the axe follows its @UUID[.weaponClasses000]{class} or the
        book.</p>
  - _id: magicSwordDamage
    name: Magic Sword Damage [E]
    type: text
    sort: 1500
    flags:
      holmes: { rule: magic-sword-damage }
    text:
      content: >-
        <p>A magic sword's plus adds to its damage as well as to the hit roll.</p> <p><strong>With this off,</strong>
        it adds only to the hit roll, except against a foe that the sword names. A sword +1, +3 against dragons then
        does 3 more to a dragon, and no more to anything else.</p>
  - _id: salt000000000000
    name: Salt [P]
    type: text
    sort: 1600
    flags:
      holmes: { rule: salt }
    text:
      content: >-
        <p>A handful of salt does d8 to a zombie. It hits as @UUID[.oilAndHolyWater0]{thrown oil} does, within 10
        feet, and is spent, hit or miss. A bag of 12 handfuls costs 1 gp.</p> <p>Macro:
        @UUID[Compendium.holmes.macros.Macro.saltZombie000000]{Salt the Zombie}</p>
