_id: chimera000000000
name: Chimera
type: monster
img: systems/holmes/icons/lion--ram-profile.svg
folder: folderFabulous00
system:
  hitDice: "9"
  hp: { value: 40, max: 40 }
  armorClass: 4
  move: 120
  fly: 180
  alignment: chaotic-evil
  treasureType: F
  specialAbilities: 1
  morale: 9
  numberAppearing: 1d2
  notes: >-
    <p>A winged beast with the heads of a goat, a lion and a dragon.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: unconfirmed
prototypeToken:
  name: Chimera
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/lion--ram-profile.svg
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
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d3
      attacks: 2
      length: short
      weightClass: ordinary
      natural: true
  - _id: goatsHorns000000
    name: Goat's Horns
    type: weapon
    img: systems/holmes/icons/bull-horns.svg
    system:
      description: <p>Its length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d4
      length: medium
      weightClass: heavy
      natural: true
  - _id: lionsBite0000000
    name: Lion's Bite
    type: weapon
    img: systems/holmes/icons/fangs.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d4
      length: short
      weightClass: heavy
      natural: true
  - _id: dragonsBite00000
    name: Dragon's Bite
    type: weapon
    img: systems/holmes/icons/croc-jaws.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 3d4
      length: short
      weightClass: heavy
      natural: true
  - _id: fireBreath000000
    name: Fire Breath
    type: ability
    img: systems/holmes/icons/dragon-breath.svg
    system:
      description: >-
        <p>In half of all rounds the dragon's head breathes and does not bite: a cone 50 feet long and 10 wide, for
        3d8, or half on a save against dragon breath.</p> <p>Its shape and saving throw are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      range: 50
      usesPerDay: 3
      powers:
        - { type: damage, dice: 3d8, save: breath, element: fire }
      area: cone
      areaSize: 50
      areaWidth: 10
