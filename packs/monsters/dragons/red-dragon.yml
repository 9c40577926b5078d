_id: redDragon0000000
name: Red Dragon
type: monster
img: systems/holmes/icons/dragon-head--flame.svg
folder: folderDragons000
system:
  hitDice: "10"
  hp: { value: 45, max: 45 }
  armorClass: 2
  move: 90
  fly: 240
  kinds: { dragon: true }
  alignment: chaotic-evil
  treasureType: H
  specialAbilities: 1
  morale: 10
  numberAppearing: 1d4
  notes: >-
    <p>The greediest and fiercest of dragons. It has 9 to 11 hit dice; this one has 10.</p> <p>It breathes in about
    half of its rounds, three times a day at most. By its age it has 1 (very young) to 8 (very old) hit points a
    die.</p> <p>Its melee damage is this system's ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: ruling
prototypeToken:
  name: Red Dragon
  width: 3
  height: 3
  texture:
    src: systems/holmes/icons/foes/dragon-head--flame.svg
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
      damage: 4d6
      length: short
      weightClass: heavy
      natural: true
  - _id: fireBreath000000
    name: Fire Breath
    type: ability
    img: systems/holmes/icons/dragon-breath.svg
    system:
      description: >-
        <p>A cone 90 feet long and 30 wide. It does as much damage as the dragon has hit points, or half on a save
        against dragon breath.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      range: 90
      usesPerDay: 3
      powers:
        - { type: damage, ownHitPoints: true, save: breath, element: fire }
      area: cone
      areaSize: 90
      areaWidth: 30
