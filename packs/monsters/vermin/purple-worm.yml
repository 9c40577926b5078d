_id: purpleWorm000000
name: Purple Worm
type: monster
img: systems/holmes/icons/leeching-worm.svg
folder: folderVermin0000
system:
  hitDice: "15"
  hp: { value: 67, max: 67 }
  armorClass: 6
  move: 60
  alignment: neutral
  treasureType: D
  specialAbilities: 2
  morale: 12
  numberAppearing: 1d2
  notes: >-
    <p>A vast burrower with a gaping mouth and a poisoned tail.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing from Old-School Essentials; morale from the 1974 rules
    provenance: unconfirmed
prototypeToken:
  name: Purple Worm
  width: 3
  height: 3
  texture:
    src: systems/holmes/icons/foes/leeching-worm.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: bite000000000000
    name: Bite
    type: weapon
    img: systems/holmes/icons/fangs.svg
    system:
      description: >-
        <p>A roll of 20, or a hit by 4 or more, swallows a victim of any size. The victim dies in 6 turns unless the
        worm is killed first.</p> <p>The figures for swallowing are the 1974 game's. Its length and weight class are
        this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d12
      length: short
      weightClass: extra-heavy
      natural: true
      powers:
        - type: when
          onRoll: 20
          margin: 4
          effects:
            - type: hold
              status: swallowed
              delay: "6"
              unit: turns
              effects:
                - { type: slay, poison: false, save: "" }
  - _id: sting00000000000
    name: Sting
    type: weapon
    img: systems/holmes/icons/scorpion-tail.svg
    system:
      description: >-
        <p>The victim saves against poison or dies.</p> <p>Its length and weight class are this system's ruling. The
        rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d12
      length: medium
      weightClass: heavy
      natural: true
      powers:
        - { type: slay, poison: true, save: poison }
