_id: manticore0000000
name: Manticore
type: monster
img: systems/holmes/icons/saber-toothed-cat-head--spiked-tail.svg
folder: folderFabulous00
system:
  hitDice: 6+1
  hp: { value: 28, max: 28 }
  armorClass: 4
  move: 120
  fly: 180
  alignment: lawful-evil
  treasureType: D
  specialAbilities: 1
  morale: 9
  numberAppearing: 1d2
  notes: >-
    <p>A winged lion with a man's face and a tail full of spikes.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: unconfirmed
prototypeToken:
  name: Manticore
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/saber-toothed-cat-head--spiked-tail.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: clawsAndBite0000
    name: Claws and Bite
    type: weapon
    img: systems/holmes/icons/claw-slashes.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d6
      attacks: 3
      length: short
      weightClass: ordinary
      natural: true
  - _id: tailSpikes000000
    name: Tail Spikes
    type: weapon
    img: systems/holmes/icons/spiked-tail.svg
    system:
      description: >-
        <p>Six at a time, to 180 feet. It has 24, which are its charges.</p> <p>Its damage and shorter ranges are this
        system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d6
      melee: false
      range: { short: 60, medium: 120, long: 180 }
      attacks: 6
      natural: true
      charges: 24
