_id: invisibleStalker
name: Invisible Stalker
type: monster
img: systems/holmes/icons/invisible.svg
folder: folderEnchanted0
system:
  hitDice: "8"
  hp: { value: 36, max: 36 }
  armorClass: 3
  move: 120
  kinds: { enchanted: true }
  specialAbilities: 1
  alignment: neutral
  morale: 12
  numberAppearing: "1"
  notes: >-
    <p>A tireless hunter from another plane. It stays invisible even when it attacks.</p> <p>Its figures are this
    system's ruling.</p>
  source:
    citation: >-
      Original D&D (1974); number appearing and morale by this system's ruling
    provenance: ruling
prototypeToken:
  name: Invisible Stalker
  texture:
    src: systems/holmes/icons/tokens/invisible.svg
  lockRotation: true
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: slam000000000000
    name: Slam
    type: weapon
    img: systems/holmes/icons/fist.svg
    system:
      description: <p>Its figures are this system's ruling.</p>
      source:
        citation: Original D&D (1974)
        provenance: ruling
      carried: held
      damage: 4d4
      length: short
      weightClass: heavy
      natural: true
effects:
  - _id: invisible0000000
    name: Invisible
    img: systems/holmes/icons/marks/invisible.svg
    statuses: [invisible]
