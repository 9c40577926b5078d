_id: draftHorse000000
name: Draft Horse
type: monster
img: systems/holmes/icons/horse-head--cartwheel.svg
folder: folderHorses0000
system:
  hitDice: 2+1
  hp: { value: 10, max: 10 }
  armorClass: 7
  move: 120
  capacity: 4500
  alignment: neutral
  morale: 6
  numberAppearing: "1"
  notes: >-
    <p>A patient horse for cart and plough.</p> <p>Its capacity and melee damage are this system's ruling. Not all of
    its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing by this system's ruling; morale from Old-School Essentials
    provenance: ruling
  kinds: { animal: true }
prototypeToken:
  name: Draft Horse
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/tokens/horse-head--cartwheel.svg
  lockRotation: true
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: hoof000000000000
    name: Hoof
    type: weapon
    img: systems/holmes/icons/hoof.svg
    system:
      description: <p>Its damage, length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d3
      attacks: 2
      length: short
      weightClass: heavy
      natural: true
