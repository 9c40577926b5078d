_id: holmesSenses0000
name: Detections, Doors and Summons
ownership: { default: 2 }
pages:
  - _id: detections000000
    name: Detections
    type: text
    sort: 100
    text:
      content: >-
        <p>A detection tells what is in range on its card, to the caster's player and the referee alone. While it lasts,
        <strong>Sense again</strong> on the card or the token's HUD repeats it and spends nothing. To locate an
        object, press <strong>Name the object</strong> and type it.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>Walls stop the sensing of magic, good, evil, alignment
        and the invisible. They do not stop the sensing of minds, traps, secret doors or an object.</li> <li>A
        creature's alignment stands for its intent, and a cursed item is an evil thing.</li> <li>Of a hidden creature
        the caster learns only the way to it, and nothing of its magic or alignment.</li> <li>Locate Object passes over
        what the party carries, and knows an unidentified item by its looks. Any number of objects may be named while it
        lasts.</li> </ul>
  - _id: heldDoors0000000
    name: Held Doors
    type: text
    sort: 200
    text:
      content: >-
        <p>Knock, Hold Portal and Wizard Lock work on the door that is clicked, or else on the nearest in range. A held
        door is locked on the map, and cannot be forced or picked. Whoever may pass a wizard lock has a button for it
        beside the door. The referee ends a hold by unlocking the door.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>An open door swings shut when it is held.</li> <li>A
        Knock that is aimed at a bare wall is spent, whether or not a secret door is there.</li> </ul>
  - _id: summoning0000000
    name: Summoning and Teleporting
    type: text
    sort: 300
    text:
      content: >-
        <p>Summoned monsters appear round the point that is clicked. They are on the caster's side, and the caster's
        player commands them. They vanish when the spell ends.</p>
        <p><strong>This system's ruling:</strong></p> <ul> <li>A creature arrives in the nearest free space, within 6
        spaces of the point and never beyond a wall from it. A large one squeezes in if it must.</li> <li>The summoned act straight after their
        summoner.</li> <li>Animate Dead raises no player's character and no undead, and no corpse twice. The corpse
        stays, with what it carried.</li> <li>A teleporter who arrives too high takes 1d6 for each 10 feet.</li> </ul>
