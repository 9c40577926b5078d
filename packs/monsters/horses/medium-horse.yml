_id: mediumHorse00000
name: Medium Horse
type: monster
img: systems/holmes/icons/horse-head--saddle.svg
folder: folderHorses0000
system:
  hitDice: 2+1
  hp: { value: 10, max: 10 }
  armorClass: 7
  move: 180
  capacity: 3750
  alignment: neutral
  morale: 9
  numberAppearing: "1"
  notes: >-
    <p>A war horse for a rider in mail.</p> <p>Its capacity and melee damage are this system's ruling. Not all of its
    other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing by this system's ruling; morale from Old-School Essentials
    provenance: ruling
  kinds: { animal: true }
prototypeToken:
  name: Medium Horse
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/tokens/horse-head--saddle.svg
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
      damage: 1d6
      attacks: 2
      length: short
      weightClass: heavy
      natural: true
