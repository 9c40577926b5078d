_id: dwarf00000000000
name: Dwarf
type: monster
img: systems/holmes/icons/miner.svg
folder: folderMen0000000
system:
  hitDice: "1"
  hp: { value: 4, max: 4 }
  armorClass: 4
  move: 60
  manType: true
  alignment: lawful-good
  treasureType: G
  morale: 8
  numberAppearing: 1d6
  carriedTreasure: M
  notes: >-
    <p>A stout miner in mail. Some are neutral. A company follows a leader of level 2 to 7.</p> <p>Not all of its
    figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials; coins carried by this system's
      ruling
    provenance: unconfirmed
prototypeToken:
  name: Dwarf
  texture:
    src: systems/holmes/icons/tokens/miner.svg
  lockRotation: true
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: axe0000000000000
    name: Axe
    type: weapon
    img: systems/holmes/icons/battle-axe.svg
    system:
      description: <p>Its length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d8
      length: medium
      weightClass: heavy
