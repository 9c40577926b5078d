_id: wildAnimals00000
name: "Wilderness Kind: Animals"
img: systems/holmes/icons/ant.svg
description: >-
  <p>The terrains' tables lead here. The choice of monsters is this system's ruling. So are the numbers, most of which
  follow Old-School Essentials. Import this table and edit the copy to change what journeys meet.</p>
formula: 1d12
replacement: true
displayRoll: true
results:
  - _id: wildAnimals00001
    range: [1, 1]
    type: document
    name: "Giant Ant"
    documentUuid: Compendium.holmes.monsters.Actor.giantAnt00000000
    img: systems/holmes/icons/ant.svg
    description: "<p>Number met: [[/r 4d6]]</p>"
  - _id: wildAnimals00002
    range: [2, 2]
    type: document
    name: "Giant Rat"
    documentUuid: Compendium.holmes.monsters.Actor.giantRat00000000
    img: systems/holmes/icons/rat.svg
    description: "<p>Number met: [[/r 3d10]]</p>"
  - _id: wildAnimals00003
    range: [3, 3]
    type: document
    name: "Giant Centipede"
    documentUuid: Compendium.holmes.monsters.Actor.giantCentipede00
    img: systems/holmes/icons/centipede.svg
    description: "<p>Number met: [[/r 1d8]]</p>"
  - _id: wildAnimals00004
    range: [4, 4]
    type: document
    name: "Fire Beetle"
    documentUuid: Compendium.holmes.monsters.Actor.fireBeetle000000
    img: systems/holmes/icons/scarab-beetle.svg
    description: "<p>Number met: [[/r 2d6]]</p>"
  - _id: wildAnimals00005
    range: [5, 5]
    type: document
    name: "Huge Spider"
    documentUuid: Compendium.holmes.monsters.Actor.hugeSpider000000
    img: systems/holmes/icons/long-legged-spider.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: wildAnimals00006
    range: [6, 6]
    type: document
    name: "Giant Tick"
    documentUuid: Compendium.holmes.monsters.Actor.giantTick0000000
    img: systems/holmes/icons/tick.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: wildAnimals00007
    range: [7, 7]
    type: document
    name: "Venomous Snake"
    documentUuid: Compendium.holmes.monsters.Actor.venomousSnake000
    img: systems/holmes/icons/rattlesnake.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: wildAnimals00008
    range: [8, 8]
    type: document
    name: "Light Horse"
    documentUuid: Compendium.holmes.monsters.Actor.lightHorse000000
    img: systems/holmes/icons/horse-head.svg
    description: "<p>Number met: [[/r 2d6]]</p>"
  - _id: wildAnimals00009
    range: [9, 9]
    type: document
    name: "Owl Bear"
    documentUuid: Compendium.holmes.monsters.Actor.owlBear000000000
    img: systems/holmes/icons/owl--paw-print.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildAnimals00010
    range: [10, 10]
    type: document
    name: "Blink Dog"
    documentUuid: Compendium.holmes.monsters.Actor.blinkDog00000000
    img: systems/holmes/icons/sitting-dog--sparkles.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: wildAnimals00011
    range: [11, 11]
    type: document
    name: "Displacer Beast"
    documentUuid: Compendium.holmes.monsters.Actor.displacerBeast00
    img: systems/holmes/icons/feline.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildAnimals00012
    range: [12, 12]
    type: document
    name: "Unicorn"
    documentUuid: Compendium.holmes.monsters.Actor.unicorn000000000
    img: systems/holmes/icons/unicorn.svg
    description: "<p>Number met: [[/r 1d8]]</p>"
