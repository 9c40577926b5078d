_id: wanderingLevel01
name: Wandering Monsters, Level 1
img: systems/holmes/icons/footprint.svg
description: >-
  <p>After every third turn on dungeon level 1, roll a d6: on a 6, draw from this table. The turn tracker does both when
  this table is chosen on it.</p> <p>The check is the book's. The monsters and their numbers are this system's
  ruling.</p>
formula: 1d12
replacement: true
displayRoll: true
sort: 100
results:
  - _id: level1Result0001
    range: [1, 1]
    type: document
    name: Kobold
    documentUuid: Compendium.holmes.monsters.Actor.kobold0000000000
    img: systems/holmes/icons/imp-laugh.svg
    description: "<p>Number met: [[/r 3d4]]</p>"
  - _id: level1Result0002
    range: [2, 2]
    type: document
    name: Goblin
    documentUuid: Compendium.holmes.monsters.Actor.goblin0000000000
    img: systems/holmes/icons/goblin-head.svg
    description: "<p>Number met: [[/r 2d4]]</p>"
  - _id: level1Result0003
    range: [3, 3]
    type: document
    name: Orc
    documentUuid: Compendium.holmes.monsters.Actor.orc0000000000000
    img: systems/holmes/icons/orc-head.svg
    description: "<p>Number met: [[/r 1d4+1]]</p>"
  - _id: level1Result0004
    range: [4, 4]
    type: document
    name: Skeleton
    documentUuid: Compendium.holmes.monsters.Actor.skeleton00000000
    img: systems/holmes/icons/skeleton.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: level1Result0005
    range: [5, 5]
    type: document
    name: Giant Rat
    documentUuid: Compendium.holmes.monsters.Actor.giantRat00000000
    img: systems/holmes/icons/rat.svg
    description: "<p>Number met: [[/r 2d6]]</p>"
  - _id: level1Result0006
    range: [6, 6]
    type: document
    name: Giant Centipede
    documentUuid: Compendium.holmes.monsters.Actor.giantCentipede00
    img: systems/holmes/icons/centipede.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level1Result0007
    range: [7, 7]
    type: document
    name: Bandit
    documentUuid: Compendium.holmes.monsters.Actor.bandit0000000000
    img: systems/holmes/icons/hooded-assassin.svg
    description: "<p>Number met: [[/r 1d4+1]]</p>"
  - _id: level1Result0008
    range: [8, 8]
    type: document
    name: Berserker
    documentUuid: Compendium.holmes.monsters.Actor.berserker0000000
    img: systems/holmes/icons/barbarian.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level1Result0009
    range: [9, 9]
    type: document
    name: Stirge
    documentUuid: Compendium.holmes.monsters.Actor.stirge0000000000
    img: systems/holmes/icons/evil-bat.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level1Result0010
    range: [10, 10]
    type: document
    name: Fire Beetle
    documentUuid: Compendium.holmes.monsters.Actor.fireBeetle000000
    img: systems/holmes/icons/scarab-beetle.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level1Result0011
    range: [11, 11]
    type: document
    name: Large Spider
    documentUuid: Compendium.holmes.monsters.Actor.largeSpider00000
    img: systems/holmes/icons/hanging-spider.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level1Result0012
    range: [12, 12]
    type: document
    name: Dwarf
    documentUuid: Compendium.holmes.monsters.Actor.dwarf00000000000
    img: systems/holmes/icons/miner.svg
    description: "<p>Number met: [[/r 1d4+1]]</p>"
