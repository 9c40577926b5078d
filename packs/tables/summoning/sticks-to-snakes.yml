_id: summonedSnakes00
name: Sticks to Snakes
img: systems/holmes/icons/wood-stick.svg
folder: folderSummoning0
description: >-
  <p>The spell draws once from this table, or from your imported copy of it.</p>
formula: 1d2
replacement: true
displayRoll: true
results:
  - _id: result0000000001
    range: [1, 1]
    type: document
    name: Snake
    documentUuid: Compendium.holmes.monsters.Actor.snake00000000000
    img: systems/holmes/icons/snake.svg
  - _id: result0000000002
    range: [2, 2]
    type: document
    name: Venomous Snake
    documentUuid: Compendium.holmes.monsters.Actor.venomousSnake000
    img: systems/holmes/icons/rattlesnake.svg
