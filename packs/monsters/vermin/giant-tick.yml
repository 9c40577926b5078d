_id: giantTick0000000
name: Giant Tick
type: monster
img: systems/holmes/icons/tick.svg
folder: folderVermin0000
system:
  hitDice: "3"
  hp: { value: 13, max: 13 }
  armorClass: 4
  move: 30
  alignment: neutral
  specialAbilities: 1
  notes: >-
    <p>It drops on a passer-by and holds fast.</p> <p><strong>For the referee:</strong> its bite carries disease.</p>
    <p>Not all of its figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
prototypeToken:
  name: Giant Tick
  texture:
    src: systems/holmes/icons/foes/tick.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: bite000000000000
    name: Bite
    type: weapon
    img: systems/holmes/icons/fangs.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d4
      length: short
      weightClass: ordinary
      natural: true
  - _id: drainBlood000000
    name: Drain Blood
    type: ability
    img: systems/holmes/icons/bleeding-wound.svg
    system:
      description: >-
        <p>Once it has bitten, use this each round in place of an attack: 4 damage.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: damage, dice: "4" }
