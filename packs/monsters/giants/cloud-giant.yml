_id: cloudGiant000000
name: Cloud Giant
type: monster
img: systems/holmes/icons/giant--fluffy-cloud.svg
folder: folderGiants0000
system:
  hitDice: 12+2
  hp: { value: 56, max: 56 }
  armorClass: 4
  move: 120
  manType: true
  kinds: { giant: true }
  alignment: neutral
  treasureType: E + 5000 gp
  specialAbilities: 1
  morale: 10
  numberAppearing: 1d2
  carriedTreasure: 1d6 × 1000 gp
  notes: >-
    <p>A lord of the heights, whose keen nose finds hidden visitors.</p> <p>Its alignment and standing as man-type are
    this system's ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials; coins carried from the 1974
      rules
    provenance: ruling
prototypeToken:
  name: Cloud Giant
  width: 3
  height: 3
  texture:
    src: systems/holmes/icons/foes/giant--fluffy-cloud.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: greatClub0000000
    name: Great Club
    type: weapon
    img: systems/holmes/icons/wood-club.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 6d6
      length: long
      weightClass: extra-heavy
      family: blunt
      powers:
        - { type: wooden }
  - _id: thrownRock000000
    name: Thrown Rock
    type: weapon
    img: systems/holmes/icons/thrown-charcoal.svg
    system:
      description: <p>Thrown in place of a blow.</p> <p>Its damage and ranges are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d6
      melee: false
      range: { short: 70, medium: 140, long: 200 }
