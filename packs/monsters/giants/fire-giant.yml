_id: fireGiant0000000
name: Fire Giant
type: monster
img: systems/holmes/icons/giant--flame.svg
folder: folderGiants0000
system:
  hitDice: 11+3
  hp: { value: 52, max: 52 }
  armorClass: 4
  move: 120
  manType: true
  kinds: { giant: true }
  alignment: lawful-evil
  treasureType: E + 5000 gp
  specialAbilities: 1
  morale: 9
  numberAppearing: 1d2
  carriedTreasure: 1d6 × 1000 gp
  notes: >-
    <p>A squat, sooty smith of the volcanoes.</p> <p>Its alignment
    and standing as man-type are this system's ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials; coins carried from the 1974
      rules
    provenance: ruling
prototypeToken:
  name: Fire Giant
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/giant--flame.svg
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
      damage: 5d6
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
  - _id: proofAgainstFire
    name: Proof Against Fire
    type: ability
    img: systems/holmes/icons/shield-reflect.svg
    system:
      description: <p>Fire does it no harm.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: resistance, hazard: fire }
