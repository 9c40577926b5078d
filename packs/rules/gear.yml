_id: holmesGear000000
name: Gear and Containers
ownership: { default: 2 }
pages:
  - _id: packingAndGiving
    name: Packing and Giving
    type: text
    sort: 100
    text:
      content: >-
        <p>On the Gear tab, drag an item onto a container to pack it, onto a matching stack to merge them, and onto another
        sheet to give it. A container goes with all that is in it. Coins lie in the purse or in a container, and are
        moved as they are: nobody makes change.</p>
        <p>What is in a container is stowed. Containers nest 20 deep at most. Discarding one tips out its contents and
        coins, and loses nothing.</p>
        <p>Tidying your own pack makes no card; to take it back, drag it back. A gift has a card, with Undo.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Outside a fight nobody need stand near whoever, or
        whatever, they give to or take from. The referee keeps players out of a stash by hiding its token, or by giving
        them less than Observer permission. In a fight, things change hands within reach, and it costs no round.</li>
        <li>A character may take on more than they can move under. A beast or a stash takes no more than its capacity.</li>
        <li>A burning light cannot be packed.</li>
        <li>One suit, one helmet and one shield count at a time. A shield does not count while a two-handed weapon, a
        bow or a crossbow is in hand, and changing weapons costs no round.</li> </ul>
  - _id: carryingCapacity
    name: Carrying Capacities [E]
    type: text
    sort: 200
    flags: { holmes: { rule: carrying-capacities } }
    text:
      content: >-
        <p>A container holds only so many coins' weight. In a fight, taking something out of a haversack takes the
        round, and cannot be done under attack.</p>
        <p>With this off, containers hold anything, and all that is carried is at hand.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A pouch holds 50 coins, a small sack 100, a haversack
        200, a large sack or a backpack 300, saddlebags 600 and a chest 2,000. What is in an inner container also counts
        against those around it.</li> <li>Every container is as slow as a haversack, for coins as for gear, and what is
        packed cannot be swung, shot or thrown until it is taken out. Putting something away is free.</li> <li>The round
        is the carrier's, or the taker's when the carrier is helpless or not in the fight.</li> <li>Under attack is at
        close quarters, or next to a foe who is in the fight, in sight and able to act.</li> </ul>
        <p>The @UUID[Compendium.holmes.magic-items.Item.dungeonHaversack]{Dungeoneer's Haversack} is quicker.</p>
