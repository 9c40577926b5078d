_id: grayOoze00000000
name: Gray Ooze
type: monster
img: systems/holmes/icons/transparent-slime.svg
folder: folderSlimes0000
system:
  hitDice: "3"
  hp: { value: 13, max: 13 }
  armorClass: 8
  move: 10
  alignment: neutral
  specialAbilities: 1
  notes: >-
    <p>It looks like wet stone until it moves.</p> <p><strong>For the referee:</strong> it eats metal armor and
    weapons.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
prototypeToken:
  name: Gray Ooze
  texture:
    src: systems/holmes/icons/foes/transparent-slime.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: ooze000000000000
    name: Ooze
    type: weapon
    img: systems/holmes/icons/dripping-goo.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d8
      length: short
      weightClass: ordinary
      natural: true
  - _id: proofAgainstFire
    name: Proof Against Fire and Cold
    type: ability
    img: systems/holmes/icons/shield-reflect.svg
    system:
      description: <p>Fire and cold do it no harm.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: resistance, hazard: fire }
        - { type: resistance, hazard: cold }
