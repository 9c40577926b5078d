_id: elf0000000000000
name: Elf
type: monster
img: systems/holmes/icons/elf-helmet.svg
folder: folderMen0000000
system:
  hitDice: 1+1
  hp: { value: 5, max: 5 }
  armorClass: 5
  move: 120
  manType: true
  alignment: chaotic-good
  treasureType: E
  morale: 8
  numberAppearing: 1d4
  carriedTreasure: M
  notes: >-
    <p>A keen-eyed warrior of the woods. Some are neutral.</p> <p>A ghoul cannot paralyse it. About one in fifty is a
    leader: a fighter of level 2 to 4 and a magic-user of level 2 to 8.</p> <p>Not all of its figures are
    confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials; coins carried by this system's
      ruling
    provenance: unconfirmed
  kinds: { elf: true }
prototypeToken:
  name: Elf
  texture:
    src: systems/holmes/icons/tokens/elf-helmet.svg
  lockRotation: true
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: sword00000000000
    name: Sword
    type: weapon
    img: systems/holmes/icons/broadsword.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d10
      length: medium
      weightClass: heavy
      family: sword
  - _id: longBow000000000
    name: Long Bow
    type: weapon
    img: systems/holmes/icons/bowman.svg
    system:
      description: <p>In the 1974 rules half have bows. Its arrows are not counted.</p> <p>Its damage is this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977); the bow from the 1974 rules
        provenance: ruling
      carried: stowed
      damage: 1d6
      melee: false
      ammunition: arrow
      range: { short: 70, medium: 140, long: 210 }
