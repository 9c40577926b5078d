_id: orcArcher0000000
name: Orc Archer
type: monster
img: systems/holmes/icons/orc-head--high-shot.svg
folder: folderHumanoids0
system:
  hitDice: "1"
  hp: { value: 4, max: 4 }
  armorClass: 7
  move: 90
  manType: true
  kinds: { goblin-kind: true, orc: true }
  alignment: chaotic-evil
  treasureType: D
  morale: 6
  numberAppearing: 1d4
  carriedTreasure: K
  notes: >-
    <p>An orc with a bow, to mix into a band of orcs. The bow and the number appearing are this system's ruling.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); morale from Old-School Essentials; number appearing by this system's ruling; coins carried by this system's
      ruling
    provenance: unconfirmed
prototypeToken:
  name: Orc Archer
  texture:
    src: systems/holmes/icons/foes/orc-head--high-shot.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: shortSword000000
    name: Short Sword
    type: weapon
    img: systems/holmes/icons/gladius.svg
    system:
      description: <p>Its length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d6
      length: medium
      weightClass: ordinary
      family: sword
  - _id: shortBow00000000
    name: Short Bow
    type: weapon
    img: systems/holmes/icons/bow-arrow.svg
    system:
      description: <p>Its arrows are not counted.</p> <p>The bow and its damage are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: stowed
      damage: 1d6
      melee: false
      ammunition: arrow
      range: { short: 50, medium: 100, long: 150 }
  - _id: hatesDaylight000
    name: Hates Daylight
    type: ability
    img: systems/holmes/icons/sunbeams.svg
    system:
      description: <p>It is at -1 to hit in daylight.</p>
      source:
        citation: Holmes Basic D&D (1977); figure from the 1974 rules
        provenance: unconfirmed
      powers:
        - { type: sunShy, value: -1 }
