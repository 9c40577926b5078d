_id: owlBear000000000
name: Owl Bear
type: monster
img: systems/holmes/icons/owl--paw-print.svg
folder: folderFabulous00
system:
  hitDice: "5"
  hp: { value: 22, max: 22 }
  armorClass: 5
  move: 120
  alignment: neutral
  treasureType: C
  morale: 9
  numberAppearing: 1d4
  notes: >-
    <p>A bear with an owl's beak and a vile temper.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: unconfirmed
prototypeToken:
  name: Owl Bear
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/owl--paw-print.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: clawsAndBeak0000
    name: Claws and Beak
    type: weapon
    img: systems/holmes/icons/claw-slashes.svg
    system:
      description: <p>Its length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d8
      attacks: 3
      length: short
      weightClass: ordinary
      natural: true
