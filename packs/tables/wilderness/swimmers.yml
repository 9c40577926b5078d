_id: wildSwimmers0000
name: "Wilderness Kind: Swimmers"
img: systems/holmes/icons/lizardman.svg
description: >-
  <p>The terrains' tables lead here. The choice of monsters is this system's ruling. So are the numbers, most of which
  follow Old-School Essentials. Import this table and edit the copy to change what journeys meet.</p>
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: wildSwimmers0001
    range: [1, 2]
    type: document
    name: "Lizard Man"
    documentUuid: Compendium.holmes.monsters.Actor.lizardMan0000000
    img: systems/holmes/icons/lizardman.svg
    description: "<p>Number met: [[/r 6d6]]</p>"
  - _id: wildSwimmers0003
    range: [3, 3]
    type: document
    name: "Giant Rat"
    documentUuid: Compendium.holmes.monsters.Actor.giantRat00000000
    img: systems/holmes/icons/rat.svg
    description: "<p>Number met: [[/r 3d10]]</p>"
  - _id: wildSwimmers0004
    range: [4, 4]
    type: document
    name: "Snake"
    documentUuid: Compendium.holmes.monsters.Actor.snake00000000000
    img: systems/holmes/icons/snake.svg
    description: "<p>Number met: [[/r 1d8]]</p>"
  - _id: wildSwimmers0005
    range: [5, 5]
    type: document
    name: "Venomous Snake"
    documentUuid: Compendium.holmes.monsters.Actor.venomousSnake000
    img: systems/holmes/icons/rattlesnake.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: wildSwimmers0006
    range: [6, 6]
    type: document
    name: "Hydra"
    documentUuid: Compendium.holmes.monsters.Actor.hydra00000000000
    img: systems/holmes/icons/hydra.svg
    description: "<p>Number met: 1</p>"
