_id: ogresLair0000000
name: The Ogre's Lair
img: systems/holmes/assets/ogres-lair.svg
caption: <p>Salt, a trip and a long way down.</p>
description: >-
  <p>Three short fights on one map: Mandykin against an ogre, four heroes against a balrog at the edge of the Pit,
  and a duel of magic-users. Importing brings the scene, eight actors, their party, a chest behind a stuck door,
  the macros, the rules and a note on what to try.</p> <p>Down the stair is the Lost Property Office, a dark dungeon
  of eight rooms with its own staff, key and wandering table. The Staff Room is for trying areas, group attacks and
  a trap, and the note starts a five-minute tour.</p>
  <p>Every player owns the five heroes, so play can start at once. The first two fights come from "Dirty
  Fighting" at DONJON LANDS.</p>
folders:
  - { _id: folderHeroes0000, name: Heroes, type: Actor, color: "#1d4f91", sorting: m }
  - { _id: folderFoes000000, name: Foes, type: Actor, color: "#1d4f91", sorting: m }
  - { _id: folderOffice0000, name: Lost Property, type: Actor, color: "#1d4f91", sorting: m }
  - { _id: folderMacros0000, name: Holmes, type: Macro, color: "#1d4f91", sorting: m }
  - { _id: folderJournal000, name: Holmes, type: JournalEntry, color: "#1d4f91", sorting: m }
actors:
  - from: Compendium.holmes.characters.Actor.mandykin00000000
    folder: folderHeroes0000
    sort: 100
    ownership: { default: 3 }
  - from: Compendium.holmes.characters.Actor.beowulf000000000
    folder: folderHeroes0000
    sort: 200
    ownership: { default: 3 }
  - from: Compendium.holmes.characters.Actor.jinx000000000000
    folder: folderHeroes0000
    sort: 300
    ownership: { default: 3 }
  - from: Compendium.holmes.characters.Actor.phenster00000000
    folder: folderHeroes0000
    sort: 400
    ownership: { default: 3 }
  - from: Compendium.holmes.characters.Actor.friar00000000000
    folder: folderHeroes0000
    sort: 500
    ownership: { default: 3 }
  - from: Compendium.holmes.monsters.Actor.ogre000000000000
    folder: folderFoes000000
    sort: 100
    ownership: { default: 0 }
  - from: Compendium.holmes.monsters.Actor.balrog0000000000
    folder: folderFoes000000
    sort: 200
    ownership: { default: 0 }
  - from: Compendium.holmes.characters.Actor.rivalMagicUser00
    folder: folderFoes000000
    sort: 300
    ownership: { default: 0 }
  - _id: theParty00000000
    name: The Party
    type: party
    img: systems/holmes/icons/three-friends.svg
    folder: folderHeroes0000
    sort: 50
    ownership: { default: 1 }
    system:
      members:
        - Actor.beowulf000000000
        - Actor.jinx000000000000
        - Actor.phenster00000000
        - Actor.mandykin00000000
        - Actor.friar00000000000
      notes: <p>The articles give no marching order. This one is this system's ruling.</p>
      source: { citation: The sample encounter, provenance: ruling }
    prototypeToken:
      name: The Party
      actorLink: true
      texture:
        src: systems/holmes/icons/tokens/three-friends.svg
      lockRotation: true
      disposition: 1
      sight: { enabled: true }
  - _id: storeChest000000
    name: Old Chest
    type: stash
    img: systems/holmes/icons/chest.svg
    ownership: { default: 2 }
    system:
      purse: { gp: 40, sp: 120 }
      capacity: 2000
      notes: <p>Someone's savings. The chest is not in the articles, and is this system's ruling.</p>
      source: { citation: The sample encounter, provenance: ruling }
    prototypeToken: &oldChest
      <<: &stashToken { actorLink: true, lockRotation: true, disposition: 0, displayName: 30 }
      name: Old Chest
      texture: { src: systems/holmes/icons/tokens/chest.svg }
  - from: &skeleton Compendium.holmes.monsters.Actor.skeleton00000000
    _id: claimant00000000
    name: Patient Claimant
    folder: folderOffice0000
    sort: 100
    ownership: { default: 0 }
    prototypeToken: { name: Patient Claimant }
  - from: Compendium.holmes.monsters.Actor.zombie0000000000
    _id: clerk00000000000
    name: Clerk
    folder: folderOffice0000
    sort: 200
    ownership: { default: 0 }
    prototypeToken: { name: Clerk }
  - from: &kobold Compendium.holmes.monsters.Actor.kobold0000000000
    _id: sorter0000000000
    name: Sorter
    folder: folderOffice0000
    sort: 300
    ownership: { default: 0 }
    prototypeToken: { name: Sorter }
  - from: Compendium.holmes.monsters.Actor.ghoul00000000000
    _id: registrar0000000
    name: Registrar
    folder: folderOffice0000
    sort: 400
    ownership: { default: 0 }
    prototypeToken: { name: Registrar }
  - _id: inTray0000000000
    name: In-Tray
    type: stash
    img: systems/holmes/icons/tied-scroll.svg
    folder: folderOffice0000
    sort: 500
    ownership: { default: 0 }
    system:
      notes: <p>What it holds is this system's ruling.</p>
      source: { citation: The sample dungeon, provenance: ruling }
    prototypeToken: &inTray
      <<: *stashToken
      name: In-Tray
      texture: { src: systems/holmes/icons/tokens/tied-scroll.svg }
    items:
      - from: Compendium.holmes.magic-items.Item.scrollOneSpell00
        system:
          powers:
            - type: activated
              spends: writing
              users: magic-user
              effects:
                - { type: spell, name: Knock, identity: knock00000000000, list: magic-user, level: 2, range: 60 }
  - _id: unclaimed0000000
    name: Unclaimed Property
    type: stash
    img: systems/holmes/icons/locked-chest.svg
    folder: folderOffice0000
    sort: 600
    ownership: { default: 0 }
    system:
      purse: { gp: 300, sp: 450 }
      notes: <p>What it holds is this system's ruling.</p>
      source: { citation: The sample dungeon, provenance: ruling }
    prototypeToken: &unclaimed
      <<: *stashToken
      name: Unclaimed Property
      texture: { src: systems/holmes/icons/tokens/locked-chest.svg }
    items:
      - _id: garnets000000000
        name: Garnet
        type: gear
        img: systems/holmes/icons/cut-diamond.svg
        system:
          treasure: gem
          quantity: 3
          price: 50000
          appraised: false
          description: <p>Its worth is this system's ruling.</p>
          source: { citation: The sample dungeon, provenance: ruling }
      - _id: wishingCoins0000
        name: Wishing Coin
        type: gear
        img: systems/holmes/icons/two-coins.svg
        system:
          treasure: coin
          quantity: 60
          price: 50
          ancient: true
          description: <p>Its worth is this system's ruling.</p>
          source: { citation: The sample dungeon, provenance: ruling }
      - from: Compendium.holmes.magic-items.Item.potionHealing000
        system: { identified: false, carried: stowed }
      - from: Compendium.holmes.magic-items.Item.swordPlus1000000
        system: { identified: false, carried: stowed }
      - from: Compendium.holmes.magic-items.Item.ringWeakness0000
        system: { identified: false, carried: stowed }
  - _id: plinth0000000000
    name: Plinth
    type: stash
    img: systems/holmes/icons/ionic-column.svg
    folder: folderOffice0000
    sort: 700
    ownership: { default: 0 }
    system:
      notes: <p>What it holds is this system's ruling.</p>
      source: { citation: The sample dungeon, provenance: ruling }
    prototypeToken: &plinth
      <<: *stashToken
      name: Plinth
      texture: { src: systems/holmes/icons/tokens/ionic-column.svg }
    items:
      - from: Compendium.holmes.magic-items.Item.rodOfIcbms000000
        system: { identified: false, carried: stowed }
macros:
  - from: Compendium.holmes.macros.Macro.throwSalt0000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.trip000000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.shove00000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.callForShove0000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.wrestle000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.feint00000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.attack0000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.standUp000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.holdAction000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.counterSpell0000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.throwSand0000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.shieldWallPush00
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.callShieldWall00
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.punch00000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.makeshiftWeapon0
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.pickUpWeapon0000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.rest000000000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.passRound0000000
    folder: folderMacros0000
  - from: Compendium.holmes.macros.Macro.passTurn00000000
    folder: folderMacros0000
journal:
  - _id: refereesNote0000
    name: "The Ogre's Lair: Referee's Note"
    folder: folderJournal000
    ownership: { default: 0 }
    pages:
      - _id: whatToTry0000000
        name: What to Try
        type: text
        text:
          content: >-
            <p>New here? @UUID[Compendium.holmes.macros.Macro.takeTheTour00000]{Take the Tour}, in five minutes.</p>
            <p>Select the token that acts, target its foe (point at it and press T), and run a macro. The links
            below run them too. Undo on a card takes its result back, so each fight can be played again.</p>
            <h2>Mandykin and the ogre</h2> <ol> <li>Select @UUID[Actor.mandykin00000000]{Mandykin} and target the
            @UUID[Actor.ogre000000000000]{Ogre}.</li> <li>@UUID[Macro.throwSalt0000000]{Throw Salt}. If she hits and
            it fails its save, it is blinded for 2 to 5 rounds.</li> <li>@UUID[Macro.trip000000000000]{Trip}. Her
            7d4+2 beats its 4d8+1 half the time. If she fails, it tries to trip her.</li>
            <li>@UUID[Macro.wrestle000000000]{Wrestle} to pin it, or start a combat and try a
            @UUID[Macro.feint00000000000]{Feint}.</li> </ol> <h2>The balrog and the Pit</h2> <ol> <li>Select
            Beowulf, Jinx, Phenster and Friar, target the @UUID[Actor.balrog0000000000]{Balrog}, and
            @UUID[Macro.shove00000000000]{Shove}. In the article they rolled 88 against 49.</li> <li>Or let one
            player @UUID[Macro.callForShove0000]{Call for a Shove}, and the others join from the card.</li> <li>A
            win moves it one space, out over the Pit. The fall is yours to narrate, and so are its parting
            Immolation and Whip, which are on its sheet. Only magic weapons harm it. Delete its token when it has
            fallen, which ends the close quarters.</li> </ol> <h2>The rival</h2>
            <ol> <li>Put @UUID[Actor.phenster00000000]{Phenster} and the @UUID[Actor.rivalMagicUser00]{Rival
            Magic-User} in a combat and roll initiative. Phenster goes first.</li> <li>On his count, target the
            rival and @UUID[Macro.counterSpell0000]{Counter-Spell}.</li> <li>On the rival's count, target Phenster
            and cast from the rival's sheet. Phenster's player picks a spell to give up, not knowing what is
            coming.</li> </ol> <h2>The storeroom</h2> <ol> <li>Open @UUID[Actor.theParty00000000]{The Party} for
            the marching order, the light left and the turn tracker.</li> <li>Light a torch from a hero's token.
            To see what it lights, switch on Token Vision in the scene's settings.</li> <li>Bring a hero up to the
            storeroom's door, and force it from the token.</li> <li>Open the
            @UUID[Actor.storeChest000000]{Old Chest} and take its coins. Every player may, so make them get there
            first.</li> </ol> <h2>A crowd, an area and a trap</h2>
            <p>View @UUID[Scene.staffRoom0000000]{The Staff Room}, where three heroes have interrupted the kobolds'
            tea.</p> <ol> <li>Select all the kobolds, and target nobody.
            @UUID[Compendium.holmes.macros.Macro.closeIn000000000]{Close In} moves them, and
            @UUID[Compendium.holmes.macros.Macro.groupAttack00000]{Group Attack} rolls all their blows on one card.
            Undo both.</li> <li>On Phenster's sheet, cast Fire Ball, and click just behind the kobolds. Undo it, and
            cast Web in front of them. The web stays, and pins whoever walks in.</li> <li>The square west of Mandykin is
            a trapdoor, which only you can see. Drag a hero onto it to spring it. Or select her and
            @UUID[Compendium.holmes.macros.Macro.findTraps0000000]{Find Traps}, reveal it from the card, and
            @UUID[Compendium.holmes.macros.Macro.removeTrap000000]{Remove Trap}.</li> </ol>
            <h2>The stair</h2> <p>It leads down to
            @UUID[JournalEntry.officeKey0000000]{The Lost Property Office}, which uses the rest of the system.</p>
            <p>Every player owns all five heroes. To give each their own, change the actors'
            ownership.</p>
  - from: Compendium.holmes.rules.JournalEntry.holmesRules00000
    folder: folderJournal000
  - _id: officeKey0000000
    name: "The Lost Property Office: Referee's Key"
    folder: folderJournal000
    ownership: { default: 0 }
    pages:
      - _id: officeStart00000
        name: Going Down
        type: text
        sort: 100
        text:
          content: >-
            <p>Everything that falls into the Pit is somebody's, and Hell is particular about title. So there is an
            office, a little way down, where it is all caught, ticketed and kept. Nothing has ever been given
            back.</p> <ol> <li>When the heroes take the stair in the Hall of the Pit, activate
            @UUID[Scene.lostProperty0000]{The Lost Property Office} and drag them from the Actors sidebar into room 1.
            Players see nothing until they have a token there.</li> <li>Open the
            @UUID[Compendium.holmes.macros.Macro.turnTracker00000]{Turn Tracker} and choose
            @UUID[RollTable.officeWanderers0]{Staff and Visitors} as its table. Press Next turn as they explore: it
            burns their torches and makes the wandering checks.</li> <li>To roll, select the tokens concerned and
            click a link in this key.</li> </ol> <p>Read the quoted lines aloud. The dungeon is this system's own, and
            every figure in it is this system's ruling.</p>
      - _id: officeRoom100000
        name: 1. Landing
        type: text
        sort: 200
        text:
          content: >-
            <blockquote><p>A lamp burns over a doormat. The mat says ABANDON HOPE, and under that, HATS AND
            UMBRELLAS.</p></blockquote> <ul> <li>Only a few rooms have lamps. Have someone
            @UUID[Compendium.holmes.macros.Macro.light00000000000]{light a torch}.</li> <li>Whoever succeeds at
            @UUID[Compendium.holmes.macros.Macro.listen0000000000]{Listen} by the east door hears a clock that ticks,
            but seldom.</li> <li>The door is stuck. Stand beside it and
            @UUID[Compendium.holmes.macros.Macro.forceDoor0000000]{Force Door}.</li> </ul>
      - _id: officeRoom200000
        name: 2. Waiting Room
        type: text
        sort: 300
        text:
          content: >-
            <blockquote><p>Four skeletons sit on benches, each holding a numbered ticket. A slate on the wall says NOW
            SERVING 3. The lowest ticket is 4,006.</p></blockquote> <ul> <li>Each
            @UUID[Actor.claimant00000000]{Patient Claimant} was alive on arrival. They ignore anyone who sits down,
            and attack anyone who makes for the east door out of turn.</li> <li>Select Friar, target them, and
            @UUID[Compendium.holmes.macros.Macro.turnUndead000000]{Turn Undead}. At his level he destroys them
            outright, and any that are left move up the queue.</li> </ul>
      - _id: officeRoom300000
        name: 3. Enquiries
        type: text
        sort: 400
        text:
          content: >-
            <blockquote><p>Behind a counter, a grey man in sleeve garters is bringing a stamp down on a form. It
            should land some time today.</p></blockquote> <ul> <li>The @UUID[Actor.clerk00000000000]{Clerk} is a
            zombie. Select him and roll his @UUID[Compendium.holmes.macros.Macro.reaction00000000]{Reaction}. At best he
            sends them to Complaints, and at worst he comes round the counter.</li> <li>A notice forbids food and, twice
            underlined, seasoning. Select Mandykin, who has salt, target him, and
            @UUID[Compendium.holmes.macros.Macro.saltZombie000000]{Salt the Zombie}.</li> <li>The passage south is
            strewn with caltrops, which only you can see. Mention them to anyone who looks down. A token dragged
            across at speed is rolled for, and one with the status Treading warily, or going
            at the party's exploring pace, is safe.</li> </ul>
      - _id: officeRoom400000
        name: 4. Complaints
        type: text
        sort: 500
        text:
          content: >-
            <blockquote><p>A bare, spotless room. On the far wall is a brass box with a slot just wide enough for a
            hand, and the words YOUR OPINION MATTERS.</p></blockquote> <ul> <li>There is a needle in the slot.
            Mandykin may @UUID[Compendium.holmes.macros.Macro.findTraps0000000]{Find Traps} and then
            @UUID[Compendium.holmes.macros.Macro.removeTrap000000]{Remove Trap}.</li> <li>For anyone who reaches in
            first, @UUID[Compendium.holmes.macros.Macro.springTrap000000]{Spring a Trap}. If it springs, they [[/save
            poison]]{save against poison} to halve [[/r 1d6]] damage. <strong>Needle</strong>, on the
            card, rolls both. The office has never had
            the same complaint twice.</li> <li>The mat inside the door, which says WELCOME, is the lid of a pit. It rolls
            for itself when a token steps on it.</li> <li>A [[/check strength]]{Strength check} wrenches the box open. The one slip inside reads:
            “The Registrar keeps the good things behind his pigeonholes.”</li> </ul>
      - _id: officeRoom500000
        name: 5. Sorting Floor
        type: text
        sort: 600
        text:
          content: >-
            <blockquote><p>A red glow falls from a hole in the roof, and now and then so does a boot. The heap beneath
            it has been sorted into hats, bones and left boots. Something is counting in the dark.</p></blockquote>
            <ul> <li>Four kobolds, each a @UUID[Actor.sorter0000000000]{Sorter}, work here. Select the heroes,
            target the kobolds, and roll @UUID[Compendium.holmes.macros.Macro.surprise00000000]{Surprise}. Three keep to
            the dark, where they see 60 feet. The foreman stands in the glow, which spoils his dark sight: select each to compare.</li>
            <li>They like to [[/manoeuvre trip]]{trip} a visitor and file the boots. Check
            @UUID[Compendium.holmes.macros.Macro.morale0000000000]{Morale} when one falls.</li> <li>Their own caltrops
            can be answered: Mandykin can @UUID[Compendium.holmes.macros.Macro.strewCaltrops000]{Strew Caltrops}
            behind her.</li> <li>If the balrog went into the Pit, it is here on the heap with a ticket tied to its
            toe, too ashamed to fight.</li> </ul>
      - _id: officeRoom600000
        name: 6. Registrar
        type: text
        sort: 700
        text:
          content: >-
            <blockquote><p>Pigeonholes line two walls. By a green candle, a thin gentleman is finishing his lunch,
            which still has its ticket.</p></blockquote> <ul> <li>The @UUID[Actor.registrar0000000]{Registrar} is a
            ghoul. Claimants who reach him are processed. When he is dead, press Roll treasure on his token's sheet,
            and Place it at the body.</li> <li>His @UUID[Actor.inTray0000000000]{In-Tray} holds a scroll of Knock,
            marked “Pending”. Drag it to Phenster, who clicks it to unroll it. On his Spells tab he can cast it once,
            or Copy it into his book.</li> <li>There is a secret door in the west wall, behind the second square of
            pigeonholes from the north. If a @UUID[Compendium.holmes.macros.Macro.search0000000000]{Search} there
            succeeds, open it for them.</li> </ul>
      - _id: officeRoom700000
        name: 7. Unclaimed
        type: text
        sort: 800
        text:
          content: >-
            <blockquote><p>Parcels to the ceiling, and one good chest. Every label gives the same address, and it is
            further down.</p></blockquote> <ul> <li>Open @UUID[Actor.unclaimed0000000]{Unclaimed Property} and press
            Let the players loot it. It holds 300 gp, 450 sp, 60 ancient coins from a wishing well that went too deep,
            and three garnets. Select the chest, or whoever has taken them, and
            @UUID[Compendium.holmes.macros.Macro.appraise00000000]{Appraise}.</li> <li>The
            potion, sword and ring are unidentified, and players see only their looks. Let them sip, swing and try on.
            The first two are a Potion of Healing and a Sword +1.</li> <li>The ring is a cursed Ring of Weakness. It
            is the only thing here that was dropped on purpose.</li> </ul>
      - _id: officeRoom800000
        name: 8. Dead Letters
        type: text
        sort: 900
        text:
          content: >-
            <blockquote><p>At the foot of the last stair, a striped line is painted round a plinth. On it lies an iron
            rod. Its label says DO NOT RETURN TO SENDER.</p></blockquote> <ul> <li>The
            @UUID[Actor.plinth0000000000]{Plinth} holds the Rod of ICBMs. Nothing guards it. The staff hope very much
            that somebody will take it away. Press Let the players loot it.</li> <li>Players see only an Iron Rod,
            until someone tries it and you press Reveal on the card.</li> <li>Then its bearer clicks it and names a
            place, you confirm it, and three turns later
            everything within a mile of that place is gone. The office is less than a mile from anywhere that the
            heroes are likely to be angry with. You @UUID[Compendium.holmes.macros.Macro.reviewBlast00000]{Review the
            Blast} before it lands, and can undo it.</li> </ul>
      - _id: officeTown000000
        name: Back in Town
        type: text
        sort: 1000
        text:
          content: >-
            <p>Nobody in town asks where it all came from, though one man recognises his hat.</p> <ol> <li>Drag the
            coins and garnets to @UUID[Actor.theParty00000000]{The Party}, where they become its shared loot.</li>
            <li>Open the @UUID[Compendium.holmes.macros.Macro.moneyChanger0000]{Money Changer}, choose The Party as its
            customer, and change the wishing coins, as no shop will have them.</li> <li>Sell the garnets and buy torches
            at the @UUID[Compendium.holmes.macros.Macro.shop000000000000]{Shop}.</li>
            <li>@UUID[Compendium.holmes.macros.Macro.divideTheLoot000]{Divide the Loot}, which gives experience for it.
            @UUID[Compendium.holmes.macros.Macro.awardExperience0]{Award Experience} for the monsters. One
            visit raises none of these heroes, but you may select one and
            @UUID[Compendium.holmes.macros.Macro.levelUp000000000]{Level Up} anyway.</li>
            <li>@UUID[Compendium.holmes.macros.Macro.hireAFollower000]{Hire a Follower} to stand in the queue next
            time.</li> <li>Drop a @UUID[Compendium.holmes.equipment.Item.laboratory000000]{Laboratory} on Phenster,
            select him, and open the @UUID[Compendium.holmes.macros.Macro.workshop00000000]{Workshop} to order a scroll
            of a first-level spell. In a Boomtown, that is all that his share will buy.</li>
            <li>In the @UUID[Compendium.holmes.macros.Macro.turnTracker00000]{Turn Tracker}, enter the
            days that the work needs, untick Eat rations, and press Stay and rest. Press Take it on the
            card.</li> </ol>
tables:
  - _id: officeWanderers0
    name: Staff and Visitors
    img: systems/holmes/icons/footprint.svg
    description: <p>What wanders the Lost Property Office. It is this system's ruling.</p>
    formula: 1d6
    replacement: true
    displayRoll: true
    results:
      - _id: officeResult0001
        range: [1, 2]
        weight: 2
        type: document
        name: Sorter
        documentUuid: Actor.sorter0000000000
        img: systems/holmes/icons/imp-laugh.svg
        description: "<p>Number met: [[/r 1d4+1]], carrying one very long ladder.</p>"
      - _id: officeResult0002
        range: [3, 4]
        weight: 2
        type: document
        name: Patient Claimant
        documentUuid: Actor.claimant00000000
        img: systems/holmes/icons/skeleton.svg
        description: "<p>Number met: [[/r 1d3]], looking for the right window.</p>"
      - _id: officeResult0003
        range: [5, 5]
        weight: 1
        type: document
        name: Giant Rat
        documentUuid: Compendium.holmes.monsters.Actor.giantRat00000000
        img: systems/holmes/icons/rat.svg
        description: "<p>Number met: [[/r 1d6]], fat on paperwork.</p>"
      - _id: officeResult0004
        range: [6, 6]
        weight: 1
        type: document
        name: Clerk
        documentUuid: Actor.clerk00000000000
        img: systems/holmes/icons/shambling-zombie.svg
        description: "<p>Number met: [[/r 1d2]], from the night shift, on their way to lunch.</p>"
scenes:
  - _id: ogresLairScene00
    name: The Ogre's Lair
    active: false
    width: 2400
    height: 1400
    padding: 0
    background:
      src: systems/holmes/assets/ogres-lair.svg
    thumb: systems/holmes/assets/ogres-lair.svg
    backgroundColor: "#f6f3e8"
    initial: { x: 1200, y: 700, scale: 0.55 }
    grid: { type: 1, size: 100, distance: 5, units: ft, color: "#1d4f91", alpha: 0.1 }
    tokenVision: false
    fog: { exploration: false }
    journal: refereesNote0000
    tokens:
      - _id: tokenMandykin000
        actor: Compendium.holmes.characters.Actor.mandykin00000000
        x: 400
        y: 700
      - _id: tokenOgre0000000
        actor: Compendium.holmes.monsters.Actor.ogre000000000000
        x: 500
        y: 700
      - _id: tokenPhenster000
        actor: Compendium.holmes.characters.Actor.phenster00000000
        x: 1500
        y: 500
      - _id: tokenBeowulf0000
        actor: Compendium.holmes.characters.Actor.beowulf000000000
        x: 1500
        y: 600
      - _id: tokenJinx0000000
        actor: Compendium.holmes.characters.Actor.jinx000000000000
        x: 1500
        y: 700
      - _id: tokenFriar000000
        actor: Compendium.holmes.characters.Actor.friar00000000000
        x: 1500
        y: 800
      - _id: tokenBalrog00000
        actor: Compendium.holmes.monsters.Actor.balrog0000000000
        x: 1600
        y: 600
      - _id: tokenRival000000
        actor: Compendium.holmes.characters.Actor.rivalMagicUser00
        x: 2100
        y: 500
      - { <<: *oldChest, _id: tokenChest000000, actorId: storeChest000000, x: 1000, y: 400 }
    walls:
      - { _id: wall000000000001, c: [900, 600, 1200, 600] }
      - { _id: wall000000000002, c: [1200, 600, 1200, 400] }
      - { _id: wall000000000003, c: [1200, 200, 2100, 200] }
      - { _id: wall000000000004, c: [2100, 200, 2300, 400] }
      - { _id: wall000000000005, c: [2300, 400, 2300, 1000] }
      - { _id: wall000000000006, c: [2300, 1000, 2100, 1200] }
      - { _id: wall000000000007, c: [2100, 1200, 1500, 1200] }
      - { _id: wall000000000008, c: [1500, 1200, 1500, 1300] }
      - { _id: wall000000000009, c: [1500, 1300, 1300, 1300] }
      - { _id: wall000000000010, c: [1300, 1300, 1300, 1200] }
      - { _id: wall000000000011, c: [1300, 1200, 1200, 1200] }
      - { _id: wall000000000012, c: [1200, 1200, 1200, 800] }
      - { _id: wall000000000013, c: [1200, 800, 900, 800] }
      - { _id: wall000000000014, c: [900, 800, 840, 960] }
      - { _id: wall000000000015, c: [840, 960, 700, 1080] }
      - { _id: wall000000000016, c: [700, 1080, 480, 1120] }
      - { _id: wall000000000017, c: [480, 1120, 260, 1060] }
      - { _id: wall000000000018, c: [260, 1060, 120, 880] }
      - { _id: wall000000000019, c: [120, 880, 100, 620] }
      - { _id: wall000000000020, c: [100, 620, 180, 400] }
      - { _id: wall000000000021, c: [180, 400, 380, 290] }
      - { _id: wall000000000022, c: [380, 290, 620, 300] }
      - { _id: wall000000000023, c: [620, 300, 820, 420] }
      - { _id: wall000000000024, c: [820, 420, 900, 600] }
      - { _id: wall000000000025, c: [1200, 300, 1200, 200] }
      - { _id: wall000000000026, c: [1200, 300, 1000, 300] }
      - { _id: wall000000000027, c: [1000, 300, 1000, 500] }
      - { _id: wall000000000028, c: [1000, 500, 1200, 500] }
      - { _id: storeDoor0000000, c: [1200, 300, 1200, 400], door: 1, ds: 2 }
      - { _id: portcullis000000, c: [1100, 600, 1100, 800], door: 1, light: 0, sight: 0, sound: 0 }
  - _id: lostProperty0000
    name: The Lost Property Office
    active: false
    navOrder: 1
    width: 3000
    height: 2200
    padding: 0
    background:
      src: systems/holmes/assets/lost-property.svg
    thumb: systems/holmes/assets/lost-property.svg
    backgroundColor: "#f6f3e8"
    initial: { x: 900, y: 600, scale: 0.7 }
    grid: { type: 1, size: 100, distance: 5, units: ft, color: "#1d4f91", alpha: 0.1 }
    tokenVision: true
    environment: { darknessLevel: 1, globalLight: { enabled: false } }
    journal: officeKey0000000
    tokens:
      - { _id: tokenClaimant100, name: Claimant 4006, actor: *skeleton, x: 900, y: 200 }
      - { _id: tokenClaimant200, name: Claimant 4007, actor: *skeleton, x: 1300, y: 200 }
      - { _id: tokenClaimant300, name: Claimant 4008, actor: *skeleton, x: 1000, y: 600 }
      - { _id: tokenClaimant400, name: Claimant 4009, actor: *skeleton, x: 1300, y: 700 }
      - { _id: tokenClerk000000, actor: Compendium.holmes.monsters.Actor.zombie0000000000, x: 2200, y: 500 }
      - { _id: tokenSorter10000, name: Sorter 1, actor: *kobold, x: 1700, y: 1300 }
      - { _id: tokenSorter20000, name: Sorter 2, actor: *kobold, x: 1900, y: 1400 }
      - { _id: tokenSorter30000, name: Sorter 3, actor: *kobold, x: 2200, y: 1400 }
      - { _id: tokenSorter40000, name: Foreman, actor: *kobold, x: 2500, y: 1100 }
      - { _id: tokenRegistrar00, actor: Compendium.holmes.monsters.Actor.ghoul00000000000, x: 1100, y: 1300 }
      - { <<: *inTray, _id: tokenInTray00000, actorId: inTray0000000000, x: 1300, y: 1400 }
      - { <<: *unclaimed, _id: tokenUnclaimed00, actorId: unclaimed0000000, x: 400, y: 900 }
      - { <<: *plinth, _id: tokenPlinth00000, actorId: plinth0000000000, x: 400, y: 1800 }
    lights:
      - _id: landingLamp00000
        x: 230
        y: 330
        config:
          { bright: 10, dim: 20, color: "#ffb45a", alpha: 0.25, animation: { type: torch, speed: 2, intensity: 3 } }
      - _id: clerksLamp000000
        x: 2125
        y: 550
        config:
          { bright: 10, dim: 25, color: "#ffd98a", alpha: 0.25, animation: { type: torch, speed: 2, intensity: 3 } }
      - _id: pitGlow000000000
        x: 2550
        y: 1150
        config:
          { bright: 0, dim: 10, color: "#ff5a2a", alpha: 0.25, animation: { type: pulse, speed: 2, intensity: 3 } }
      - _id: registrarCandle0
        x: 1200
        y: 1410
        config:
          { bright: 5, dim: 15, color: "#b8e6a0", alpha: 0.25, animation: { type: torch, speed: 2, intensity: 3 } }
      - _id: deadLetterGlow00
        x: 450
        y: 1850
        config:
          { bright: 5, dim: 15, color: "#ff3030", alpha: 0.25, animation: { type: pulse, speed: 2, intensity: 3 } }
    regions:
      - _id: officeCaltrops00
        name: Caltrops
        color: "#b3402a"
        visibility: 1
        elevation: { bottom: 0, top: 1 }
        shapes:
          - { type: polygon, points: [1800, 800, 2000, 800, 2000, 1000, 1800, 1000] }
        behaviors:
          - { _id: caltrops00000000, name: Caltrops, type: caltrops }
      - _id: officePit0000000
        name: Pit
        color: "#b3402a"
        visibility: 1
        shapes:
          - { type: polygon, points: [2500, 300, 2600, 300, 2600, 400, 2500, 400] }
        behaviors:
          - _id: pit0000000000000
            name: Pit
            type: trap
            system:
              text: The mat drops away.
              resets: true
              stonework: true
              effects: [{ type: damage, dice: 1d6 }]
      - _id: officeNeedle0000
        name: Needle
        color: "#b3402a"
        visibility: 1
        shapes:
          - { type: polygon, points: [2700, 350, 2800, 350, 2800, 450, 2700, 450] }
        behaviors:
          - _id: needle0000000000
            name: Needle
            type: trap
            system:
              text: Something in the slot takes the complaint personally.
              springsOn: 0
              resets: true
              effects: [{ type: damage, dice: 1d6, save: poison }]
    walls:
      - { _id: officeWall000001, c: [300, 100, 500, 100] }
      - { _id: officeWall000002, c: [500, 100, 500, 300] }
      - { _id: officeWall000003, c: [500, 300, 600, 300] }
      - { _id: officeWall000004, c: [600, 300, 600, 400] }
      - { _id: officeWall000005, c: [600, 400, 800, 400] }
      - { _id: officeWall000006, c: [800, 400, 800, 200] }
      - { _id: officeWall000007, c: [800, 200, 1500, 200] }
      - { _id: officeWall000008, c: [1500, 200, 1500, 400] }
      - { _id: officeWall000009, c: [1500, 400, 1700, 400] }
      - { _id: officeWall000010, c: [1700, 400, 1700, 200] }
      - { _id: officeWall000011, c: [1700, 200, 2300, 200] }
      - { _id: officeWall000012, c: [2300, 200, 2300, 300] }
      - { _id: officeWall000013, c: [2300, 300, 2500, 300] }
      - { _id: officeWall000014, c: [2500, 300, 2500, 200] }
      - { _id: officeWall000015, c: [2500, 200, 2800, 200] }
      - { _id: officeWall000016, c: [2800, 200, 2800, 600] }
      - { _id: officeWall000017, c: [2800, 600, 2500, 600] }
      - { _id: officeWall000018, c: [2500, 600, 2500, 400] }
      - { _id: officeWall000019, c: [2500, 400, 2300, 400] }
      - { _id: officeWall000020, c: [2300, 400, 2300, 700] }
      - { _id: officeWall000021, c: [2300, 700, 2000, 700] }
      - { _id: officeWall000022, c: [2000, 700, 2000, 1000] }
      - { _id: officeWall000023, c: [2000, 1000, 2160, 970] }
      - { _id: officeWall000024, c: [2160, 970, 2340, 920] }
      - { _id: officeWall000025, c: [2340, 920, 2560, 950] }
      - { _id: officeWall000026, c: [2560, 950, 2730, 1070] }
      - { _id: officeWall000027, c: [2730, 1070, 2810, 1270] }
      - { _id: officeWall000028, c: [2810, 1270, 2760, 1480] }
      - { _id: officeWall000029, c: [2760, 1480, 2600, 1630] }
      - { _id: officeWall000030, c: [2600, 1630, 2360, 1690] }
      - { _id: officeWall000031, c: [2360, 1690, 2120, 1640] }
      - { _id: officeWall000032, c: [2120, 1640, 1920, 1670] }
      - { _id: officeWall000033, c: [1920, 1670, 1720, 1580] }
      - { _id: officeWall000034, c: [1720, 1580, 1620, 1440] }
      - { _id: officeWall000035, c: [1620, 1440, 1600, 1300] }
      - { _id: officeWall000036, c: [1600, 1300, 1400, 1300] }
      - { _id: officeWall000037, c: [1400, 1300, 1400, 1500] }
      - { _id: officeWall000038, c: [1400, 1500, 900, 1500] }
      - { _id: officeWall000039, c: [900, 1500, 900, 1200] }
      - { _id: officeWall000040, c: [900, 1200, 700, 1200] }
      - { _id: officeWall000041, c: [700, 1200, 700, 1300] }
      - { _id: officeWall000042, c: [700, 1300, 500, 1300] }
      - { _id: officeWall000043, c: [500, 1300, 500, 1600] }
      - { _id: officeWall000044, c: [500, 1600, 560, 1600] }
      - { _id: officeWall000045, c: [560, 1600, 700, 1740] }
      - { _id: officeWall000046, c: [700, 1740, 700, 1960] }
      - { _id: officeWall000047, c: [700, 1960, 560, 2100] }
      - { _id: officeWall000048, c: [560, 2100, 340, 2100] }
      - { _id: officeWall000049, c: [340, 2100, 200, 1960] }
      - { _id: officeWall000050, c: [200, 1960, 200, 1740] }
      - { _id: officeWall000051, c: [200, 1740, 340, 1600] }
      - { _id: officeWall000052, c: [340, 1600, 400, 1600] }
      - { _id: officeWall000053, c: [400, 1600, 400, 1300] }
      - { _id: officeWall000054, c: [400, 1300, 200, 1300] }
      - { _id: officeWall000055, c: [200, 1300, 200, 900] }
      - { _id: officeWall000056, c: [200, 900, 700, 900] }
      - { _id: officeWall000057, c: [700, 900, 700, 1100] }
      - { _id: officeWall000058, c: [700, 1100, 900, 1100] }
      - { _id: officeWall000059, c: [900, 1100, 900, 1000] }
      - { _id: officeWall000060, c: [900, 1000, 1400, 1000] }
      - { _id: officeWall000061, c: [1400, 1000, 1400, 1200] }
      - { _id: officeWall000062, c: [1400, 1200, 1600, 1200] }
      - { _id: officeWall000063, c: [1600, 1200, 1660, 1080] }
      - { _id: officeWall000064, c: [1660, 1080, 1800, 1000] }
      - { _id: officeWall000065, c: [1800, 1000, 1800, 700] }
      - { _id: officeWall000066, c: [1800, 700, 1700, 700] }
      - { _id: officeWall000067, c: [1700, 700, 1700, 500] }
      - { _id: officeWall000068, c: [1700, 500, 1500, 500] }
      - { _id: officeWall000069, c: [1500, 500, 1500, 800] }
      - { _id: officeWall000070, c: [1500, 800, 800, 800] }
      - { _id: officeWall000071, c: [800, 800, 800, 500] }
      - { _id: officeWall000072, c: [800, 500, 600, 500] }
      - { _id: officeWall000073, c: [600, 500, 600, 700] }
      - { _id: officeWall000074, c: [600, 700, 200, 700] }
      - { _id: officeWall000075, c: [200, 700, 200, 300] }
      - { _id: officeWall000076, c: [200, 300, 300, 300] }
      - { _id: officeWall000077, c: [300, 300, 300, 100] }
      - { _id: waitingDoor00000, c: [800, 400, 800, 500], door: 1, ds: 2 }
      - { _id: enquiriesDoor000, c: [1700, 400, 1700, 500], door: 1 }
      - { _id: complaintsDoor00, c: [2500, 300, 2500, 400], door: 1 }
      - { _id: registrarDoor000, c: [1400, 1200, 1400, 1300], door: 1 }
      - { _id: secretDoor000000, c: [900, 1100, 900, 1200], door: 2 }
      - { _id: deadLetterDoor00, c: [400, 1300, 500, 1300], door: 1 }
  - _id: staffRoom0000000
    name: The Staff Room
    active: false
    navOrder: 2
    width: 1600
    height: 1000
    padding: 0
    background:
      src: systems/holmes/assets/staff-room.svg
    thumb: systems/holmes/assets/staff-room.svg
    backgroundColor: "#f6f3e8"
    initial: { x: 800, y: 500, scale: 0.55 }
    grid: { type: 1, size: 100, distance: 5, units: ft, color: "#1d4f91", alpha: 0.1 }
    tokenVision: false
    journal: refereesNote0000
    tokens:
      - { _id: staffJinx0000000, actor: Compendium.holmes.characters.Actor.jinx000000000000, x: 700, y: 400 }
      - { _id: staffPhenster000, actor: Compendium.holmes.characters.Actor.phenster00000000, x: 700, y: 600 }
      - { _id: staffMandykin000, actor: Compendium.holmes.characters.Actor.mandykin00000000, x: 400, y: 600 }
      - { _id: staffSorter10000, name: Sorter 1, actor: *kobold, x: 800, y: 400 }
      - { _id: staffSorter20000, name: Sorter 2, actor: *kobold, x: 1000, y: 400 }
      - { _id: staffSorter30000, name: Sorter 3, actor: *kobold, x: 1000, y: 500 }
      - { _id: staffSorter40000, name: Sorter 4, actor: *kobold, x: 1000, y: 600 }
      - { _id: staffSorter50000, name: Sorter 5, actor: *kobold, x: 1100, y: 400 }
      - { _id: staffSorter60000, name: Sorter 6, actor: *kobold, x: 1100, y: 600 }
    regions:
      - _id: staffTrapdoor000
        name: Trapdoor
        color: "#b3402a"
        visibility: 1
        shapes:
          - { type: polygon, points: [300, 600, 400, 600, 400, 700, 300, 700] }
        behaviors:
          - _id: trapdoor00000000
            name: Trapdoor
            type: trap
            system:
              text: The floor swings down into the laundry.
              springsOn: 6
              resets: true
              effects: [{ type: damage, dice: 1d6 }]
    walls:
      - { _id: staffWall0000001, c: [200, 200, 1400, 200] }
      - { _id: staffWall0000002, c: [1400, 200, 1400, 900] }
      - { _id: staffWall0000003, c: [1400, 900, 200, 900] }
      - { _id: staffWall0000004, c: [200, 900, 200, 200] }
