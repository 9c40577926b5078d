_id: holmesFootwork00
name: Footwork and Long Weapons
ownership: { default: 2 }
pages:
  - _id: maneuver00000000
    name: Maneuver [E]
    type: text
    sort: 100
    flags: { holmes: { rule: maneuver } }
    text:
      content: >-
        <p>In melee one may step into an open space behind or to either side, and the foe may follow. The token HUD has
        a button for each way, and the card one for each foe who can follow.</p> <p>Turning one's back or being
        distracted gives each foe a free attack as on someone who flees: +2, and no shield counts. Press <strong>Drop
        your guard</strong> for whoever did so.</p> <p>Macros:
        @UUID[Compendium.holmes.macros.Macro.maneuver00000000]{Step Back} and
        @UUID[Compendium.holmes.macros.Macro.dropGuard0000000]{Drop Your Guard}.</p> <p><strong>This system's
        ruling:</strong></p> <ul> <li>A step is taken on one's own turn and spends no action. Following is free, until
        the follower's next turn is over.</li> <li>Back, left and right are seen facing the target, or with no target
        the foes beside.</li> <li>The referee says what counts as a distraction.</li> </ul>
  - _id: multipleAttacks0
    name: Multiple Attacks [P]
    type: text
    sort: 200
    flags: { holmes: { rule: multiple-attacks } }
    text:
      content: >-
        <p>A weapon two classes lighter than the foe's strikes twice a round, and one three classes lighter three times.
        A dagger strikes twice against a sword, and three times against a halberd. Click
        the weapon again for each further blow.</p> <p><strong>This system's ruling:</strong></p> <ul> <li>The figures are a reader's proposal that the
        series takes up, and the rule's category is Pandemonium.</li> <li>Only melee weapons in hand are compared.
        Claws, fists and bows have no class.</li> <li>The further blows fall on the same turn. A free attack is always
        one blow.</li> <li>With weapon classes off, a dagger's second blow is one of these, and a slow weapon gains
        none.</li> </ul>
  - _id: phalanx000000000
    name: Phalanx Formation [E]
    type: text
    sort: 300
    flags: { holmes: { rule: phalanx } }
    text:
      content: >-
        <p>A long thrusting weapon attacks from behind allies. One of 8 feet reaches through one rank, of 12 feet three,
        of 16 four, and of 20 five. Target the foe and attack as usual. A weapon's sheet has its thrusting length.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A spear, a pole arm and a halberd count as 8 feet, a long
        spear as 12 and a pike as 16.</li> <li>A rank is one space deep. An ally in the line must be able to fight and
        have the foe in reach, and no foe or wall may be between.</li> <li>Any weapon still strikes a foe who is within
        the usual melee reach.</li> </ul>
  - _id: weaponLengths000
    name: Weapon Lengths [E]
    type: text
    sort: 400
    flags: { holmes: { rule: weapon-lengths } }
    text:
      content: >-
        <p>A short sword is 2 feet long at most, and counts as short in close quarters. A spear is 6 to 9 feet, and can
        be thrown. A long spear is 10 to 15 feet and a pike longer still. From 10 feet a weapon is long, takes both
        hands and cannot be thrown, so a shield does not count beside it.</p> <p>With this off, a weapon is held and
        thrown as its sheet says, and a long spear takes one hand.</p>
  - _id: criticalMiss0000
    name: Critical Miss [E]
    type: text
    sort: 500
    flags: { holmes: { rule: critical-miss } }
    text:
      content: >-
        <p>A miss on an unmodified 1 costs the attacker's next action. The token is marked as stumbling until that round
        is over.</p> <p><strong>This system's ruling:</strong></p> <ul> <li>Any attacks left in the round of the miss
        are still made, and so are parries and free attacks.</li> <li>Outside a fight there is no action to lose.</li>
        </ul>
  - _id: balance000000000
    name: Balance [P]
    type: text
    sort: 600
    flags: { holmes: { rule: balance } }
    text:
      content: >-
        <p>Losing one's balance on rubble, a slope, stairs or other uneven ground calls for a d20 at or under Dexterity.
        A failure is a fall.</p> <p>Draw a region over such ground and give it the <strong>Uneven Ground</strong>
        behavior, and the roll is made with the attack. To call for it at any other time, run
        @UUID[Compendium.holmes.macros.Macro.keepBalance00000]{Keep Your Balance} for the selected tokens.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Every miss on an unmodified 1 is a loss of balance.</li>
        <li>A creature with no Dexterity has 10.</li> </ul>
