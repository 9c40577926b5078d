_id: hippogriff000000
name: Hippogriff
type: monster
img: systems/holmes/icons/eagle-head--horseshoe.svg
folder: folderFabulous00
system:
  hitDice: 3+1
  hp: { value: 14, max: 14 }
  armorClass: 5
  move: 180
  fly: 360
  alignment: neutral
  morale: 8
  numberAppearing: 2d8
  notes: >-
    <p>Half eagle and half horse, and a fierce mount.</p> <p>Its lack of treasure is this system's ruling. Not all of
    its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: ruling
prototypeToken:
  name: Hippogriff
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/eagle-head--horseshoe.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: talon00000000000
    name: Talon
    type: weapon
    img: systems/holmes/icons/bird-claw.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d6
      attacks: 2
      length: short
      weightClass: ordinary
      natural: true
  - _id: beak000000000000
    name: Beak
    type: weapon
    img: systems/holmes/icons/eagle-head.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d10
      length: short
      weightClass: heavy
      natural: true
