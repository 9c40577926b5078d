_id: rustMonster00000
name: Rust Monster
type: monster
img: systems/holmes/icons/trilobite.svg
folder: folderFabulous00
system:
  hitDice: "5"
  hp: { value: 22, max: 22 }
  armorClass: 2
  move: 120
  alignment: neutral
  specialAbilities: 1
  notes: >-
    <p>A harmless-looking creature that smells iron and eats rust.</p> <p><strong>For the referee:</strong> remove the
    metal that it touches, or that touches it.</p> <p>Its alignment is this system's ruling. Not all of its other
    figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
prototypeToken:
  name: Rust Monster
  texture:
    src: systems/holmes/icons/foes/trilobite.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: feelers000000000
    name: Feelers
    type: weapon
    img: systems/holmes/icons/curled-tentacle.svg
    system:
      description: >-
        <p>A hit ruins metal armor, or a metal shield or weapon.</p> <p>Its length and weight class are this system's
        ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: "0"
      length: medium
      weightClass: light
      natural: true
