_id: bugbear000000000
name: Bugbear
type: monster
img: systems/holmes/icons/sasquatch.svg
folder: folderHumanoids0
system:
  hitDice: 3+1
  hp: { value: 14, max: 14 }
  armorClass: 5
  move: 90
  manType: true
  kinds: { goblin-kind: true }
  alignment: chaotic-evil
  treasureType: B
  morale: 9
  numberAppearing: 2d4
  carriedTreasure: M
  notes: >-
    <p>A huge, hairy goblin that moves very quietly.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials; coins carried by this system's
      ruling
    provenance: unconfirmed
prototypeToken:
  name: Bugbear
  texture:
    src: systems/holmes/icons/foes/sasquatch.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: morningStar00000
    name: Morning Star
    type: weapon
    img: systems/holmes/icons/spiked-mace.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d4
      length: medium
      weightClass: heavy
      family: blunt
  - _id: stealth000000000
    name: Stealth
    type: ability
    img: systems/holmes/icons/hidden.svg
    system:
      description: <p>It surprises on 1-3.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: stealth, surprisesOn: 3 }
