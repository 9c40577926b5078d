_id: stormGiant000000
name: Storm Giant
type: monster
img: systems/holmes/icons/giant--power-lightning.svg
folder: folderGiants0000
system:
  hitDice: "15"
  hp: { value: 67, max: 67 }
  armorClass: 4
  move: 150
  manType: true
  kinds: { giant: true }
  alignment: chaotic-good
  treasureType: E + 5000 gp
  specialAbilities: 2
  morale: 10
  numberAppearing: "1"
  carriedTreasure: 1d6 × 1000 gp
  notes: >-
    <p>The greatest of the giants. The weather does as it bids.</p> <p>Its move, alignment and standing as man-type
    are this system's ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials; coins carried from the 1974
      rules
    provenance: ruling
prototypeToken:
  name: Storm Giant
  width: 3
  height: 3
  texture:
    src: systems/holmes/icons/foes/giant--power-lightning.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: greatSword000000
    name: Great Sword
    type: weapon
    img: systems/holmes/icons/two-handed-sword.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 7d6
      length: long
      weightClass: extra-heavy
      family: sword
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
  - _id: weather000000000
    name: Weather
    type: ability
    img: systems/holmes/icons/lightning-storm.svg
    system:
      description: <p>The weather does as it bids.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: judged, text: "Say what weather comes, and what it does." }
