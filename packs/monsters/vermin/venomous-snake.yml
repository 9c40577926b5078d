_id: venomousSnake000
name: Venomous Snake
type: monster
img: systems/holmes/icons/rattlesnake.svg
folder: folderVermin0000
system:
  hitDice: "1"
  hp: { value: 4, max: 4 }
  armorClass: 6
  move: 90
  specialAbilities: 1
  kinds: { animal: true, snake: true }
  alignment: neutral
  morale: 7
  numberAppearing: 1d6
  notes: >-
    <p>A snake with a deadly bite.</p> <p>Its figures are this system's ruling.</p>
  source:
    citation: >-
      Original D&D (1974); number appearing and morale by this system's ruling
    provenance: ruling
prototypeToken:
  name: Venomous Snake
  texture:
    src: systems/holmes/icons/tokens/rattlesnake.svg
  lockRotation: true
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: bite000000000000
    name: Bite
    type: weapon
    img: systems/holmes/icons/fangs.svg
    system:
      description: <p>The victim saves against poison or dies. Its figures are this system's ruling.</p>
      source:
        citation: Original D&D (1974)
        provenance: ruling
      carried: held
      damage: 1d4
      length: short
      weightClass: light
      natural: true
      powers:
        - { type: slay, poison: true, save: poison }
