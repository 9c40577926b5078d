_id: whiteDragon00000
name: White Dragon
type: monster
img: systems/holmes/icons/wyvern--snowflake-1.svg
folder: folderDragons000
system:
  hitDice: "6"
  hp: { value: 27, max: 27 }
  armorClass: 2
  move: 90
  fly: 240
  kinds: { dragon: true }
  alignment: chaotic-evil
  treasureType: H
  specialAbilities: 1
  morale: 8
  numberAppearing: 1d4
  notes: >-
    <p>A dragon of the cold lands. Some are neutral. It has 5 to 7 hit dice; this one has 6.</p> <p>It breathes in
    about half of its rounds, three times a day at most. By its age it has 1 (very young) to 8 (very old) hit points a
    die.</p> <p>Its melee damage is this system's ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: ruling
prototypeToken:
  name: White Dragon
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/wyvern--snowflake-1.svg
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
      damage: 2d8
      length: short
      weightClass: heavy
      natural: true
  - _id: coldBreath000000
    name: Cold Breath
    type: ability
    img: systems/holmes/icons/ice-spell-cast.svg
    system:
      description: >-
        <p>A cone 80 feet long and 30 wide. It does as much damage as the dragon has hit points, or half on a save
        against dragon breath.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      range: 80
      usesPerDay: 3
      powers:
        - { type: damage, ownHitPoints: true, save: breath, element: cold }
      area: cone
      areaSize: 80
      areaWidth: 30
