_id: enormousSpider00
name: Enormous Spider
type: monster
img: systems/holmes/icons/masked-spider--death-skull.svg
folder: folderVermin0000
system:
  hitDice: 6+6
  hp: { value: 33, max: 33 }
  armorClass: 3
  move: 90
  alignment: neutral
  specialAbilities: 2
  morale: 8
  numberAppearing: "1"
  notes: >-
    <p>A mindless spider that fills a passage from wall to wall.</p> <p>The series gives its hit dice, and that it is
    unintelligent. Its other figures are this system's ruling.</p>
  source:
    citation: >-
      DONJON LANDS, "Phenster's Pandemonium Society House Rules"; number appearing and morale by this system's ruling
    provenance: ruling
  kinds: { animal: true }
prototypeToken:
  name: Enormous Spider
  width: 2
  height: 2
  texture:
    src: systems/holmes/icons/foes/masked-spider--death-skull.svg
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
        <p>The victim saves against poison or dies.</p> <p>Its damage, length and weight class are this system's
        ruling.</p>
      source:
        citation: DONJON LANDS, "Phenster's Pandemonium Society House Rules"
        provenance: ruling
      carried: held
      damage: 2d8
      length: short
      weightClass: heavy
      natural: true
      powers:
        - { type: slay, poison: true, save: poison }
  - _id: web0000000000000
    name: Web
    type: ability
    img: systems/holmes/icons/spider-web.svg
    system:
      description: >-
        <p>It spins a web 10 feet square, which stays until it is burned. Whoever blunders in tears free in 2d4 turns,
        or in 2 rounds if as strong as a giant. Its own side passes freely.</p> <p>Its figures are this system's
        ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      range: 10
      area: square
      areaSize: 10
      powers:
        - type: zone
          sparesFriends: true
          holds: true
          flammable: true
          effects:
            - type: select
              might: ordinary
              effects:
                - { type: condition, status: pinned, duration: 2d4, unit: turns }
            - type: select
              might: mighty
              effects:
                - { type: condition, status: pinned, duration: "2", unit: rounds }
