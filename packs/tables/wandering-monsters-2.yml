_id: wanderingLevel02
name: Wandering Monsters, Level 2
img: systems/holmes/icons/footprint.svg
description: >-
  <p>After every third turn on dungeon level 2, roll a d6: on a 6, draw from this table. The turn tracker does both when
  this table is chosen on it.</p> <p>The check is the book's. The monsters and their numbers are this system's
  ruling.</p>
formula: 1d12
replacement: true
displayRoll: true
sort: 200
results:
  - _id: level2Result0001
    range: [1, 1]
    type: document
    name: Hobgoblin
    documentUuid: Compendium.holmes.monsters.Actor.hobgoblin0000000
    img: systems/holmes/icons/horned-helm.svg
    description: "<p>Number met: [[/r 1d6+1]]</p>"
  - _id: level2Result0002
    range: [2, 2]
    type: document
    name: Gnoll
    documentUuid: Compendium.holmes.monsters.Actor.gnoll00000000000
    img: systems/holmes/icons/hyena-head.svg
    description: "<p>Number met: [[/r 1d4+1]]</p>"
  - _id: level2Result0003
    range: [3, 3]
    type: document
    name: Zombie
    documentUuid: Compendium.holmes.monsters.Actor.zombie0000000000
    img: systems/holmes/icons/shambling-zombie.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: level2Result0004
    range: [4, 4]
    type: document
    name: Ghoul
    documentUuid: Compendium.holmes.monsters.Actor.ghoul00000000000
    img: systems/holmes/icons/half-dead.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level2Result0005
    range: [5, 5]
    type: document
    name: Lizard Man
    documentUuid: Compendium.holmes.monsters.Actor.lizardMan0000000
    img: systems/holmes/icons/lizardman.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level2Result0006
    range: [6, 6]
    type: document
    name: Troglodyte
    documentUuid: Compendium.holmes.monsters.Actor.troglodyte000000
    img: systems/holmes/icons/troglodyte.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level2Result0007
    range: [7, 7]
    type: document
    name: Giant Ant
    documentUuid: Compendium.holmes.monsters.Actor.giantAnt00000000
    img: systems/holmes/icons/ant.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level2Result0008
    range: [8, 8]
    type: document
    name: Huge Spider
    documentUuid: Compendium.holmes.monsters.Actor.hugeSpider000000
    img: systems/holmes/icons/long-legged-spider.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level2Result0009
    range: [9, 9]
    type: document
    name: Orc
    documentUuid: Compendium.holmes.monsters.Actor.orc0000000000000
    img: systems/holmes/icons/orc-head.svg
    description: "<p>Number met: [[/r 2d4+2]]</p>"
  - _id: level2Result0010
    range: [10, 10]
    type: document
    name: Elf
    documentUuid: Compendium.holmes.monsters.Actor.elf0000000000000
    img: systems/holmes/icons/elf-helmet.svg
    description: "<p>Number met: [[/r 1d6+1]]</p>"
  - _id: level2Result0011
    range: [11, 11]
    type: document
    name: Giant Tick
    documentUuid: Compendium.holmes.monsters.Actor.giantTick0000000
    img: systems/holmes/icons/tick.svg
    description: "<p>Number met: [[/r 1d2]]</p>"
  - _id: level2Result0012
    range: [12, 12]
    type: document
    name: Gelatinous Cube
    documentUuid: Compendium.holmes.monsters.Actor.gelatinousCube00
    img: systems/holmes/icons/ice-cube.svg
    description: "<p>Number met: 1</p>"
