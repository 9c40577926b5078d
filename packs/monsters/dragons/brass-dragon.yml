_id: brassDragon00000
name: Brass Dragon
type: monster
img: systems/holmes/icons/drakkar-dragon--night-sleep.svg
folder: folderDragons000
system:
  hitDice: "7"
  hp: { value: 31, max: 31 }
  armorClass: 2
  move: 90
  fly: 240
  kinds: { dragon: true }
  alignment: neutral
  treasureType: H
  specialAbilities: 1
  morale: 8
  numberAppearing: 1d4
  notes: >-
    <p>A desert dragon that would rather rout a foe than kill one. Some are chaotic good. It has 6 to 8 hit dice; this
    one has 7.</p> <p>It breathes in about half of its rounds, three times a day at most. By its age it has 1 (very
    young) to 8 (very old) hit points a die.</p> <p>Its melee damage is this system's ruling. Not all of its other
    figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing from the 1974 rules; morale by this system's ruling
    provenance: ruling
prototypeToken:
  name: Brass Dragon
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/drakkar-dragon--night-sleep.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: claw000000000000
    name: Claw
    type: weapon
    img: systems/holmes/icons/claw-slashes.svg
    system:
      description: <p>Its damage, length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d4
      attacks: 2
      length: short
      weightClass: ordinary
      natural: true
  - _id: bite000000000000
    name: Bite
    type: weapon
    img: systems/holmes/icons/fangs.svg
    system:
      description: <p>Its damage, length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 3d6
      length: short
      weightClass: heavy
      natural: true
  - _id: sleepGas00000000
    name: Sleep Gas
    type: ability
    img: systems/holmes/icons/sleepy.svg
    system:
      description: >-
        <p>A cloud 40 feet across. Each creature in it saves against dragon breath or sleeps for 1d6 turns.</p> <p>Its
        range, size and duration are this system's ruling, and so is that two of the day's three breaths are of this
        gas.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      range: 50
      usesPerDay: 2
      powers:
        - { type: condition, status: asleep, save: breath, duration: 1d6, unit: turns }
      area: circle
      areaSize: 20
  - _id: fearGas000000000
    name: Fear Gas
    type: ability
    img: systems/holmes/icons/screaming.svg
    system:
      description: >-
        <p>A cloud 40 feet across. Each creature in it saves against dragon breath or flees for 1d6 turns.</p> <p>Its
        range, size and duration are this system's ruling, and so is that one of the day's three breaths is of this
        gas.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      range: 50
      usesPerDay: 1
      powers:
        - type: condition
          status: fleeing
          fear: true
          save: breath
          duration: 1d6
          unit: turns
      area: circle
      areaSize: 20
