_id: giantSpider00000
name: Giant Spider
type: monster
img: systems/holmes/icons/angular-spider--spider-web.svg
folder: folderVermin0000
system:
  hitDice: 4+4
  hp: { value: 22, max: 22 }
  armorClass: 4
  move: 30
  alignment: chaotic-evil
  treasureType: C
  specialAbilities: 2
  morale: 8
  numberAppearing: 1d3
  notes: >-
    <p>A cunning spinner that waits above its web.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale by this system's ruling
    provenance: unconfirmed
  kinds: { animal: true }
prototypeToken:
  name: Giant Spider
  texture:
    src: systems/holmes/icons/foes/angular-spider--spider-web.svg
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
        <p>The victim saves against poison or dies.</p> <p>Its length and weight class are this system's ruling. The
        rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d4
      length: short
      weightClass: ordinary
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
