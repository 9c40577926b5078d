_id: wildLycanthropes
name: "Wilderness Kind: Lycanthropes"
img: systems/holmes/icons/werewolf.svg
description: >-
  <p>The terrains' tables lead here. The choice of monsters is this system's ruling. So are the numbers, most of which
  follow Old-School Essentials. Import this table and edit the copy to change what journeys meet.</p>
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: wildLycanthr0001
    range: [1, 2]
    type: document
    name: "Werewolf"
    documentUuid: Compendium.holmes.monsters.Actor.werewolf00000000
    img: systems/holmes/icons/werewolf.svg
    description: "<p>Number met: [[/r 2d6]]</p>"
  - _id: wildLycanthr0003
    range: [3, 3]
    type: document
    name: "Wereboar"
    documentUuid: Compendium.holmes.monsters.Actor.wereboar00000000
    img: systems/holmes/icons/boar--moon.svg
    description: "<p>Number met: [[/r 2d4]]</p>"
  - _id: wildLycanthr0004
    range: [4, 4]
    type: document
    name: "Wererat"
    documentUuid: Compendium.holmes.monsters.Actor.wererat000000000
    img: systems/holmes/icons/rat--moon.svg
    description: "<p>Number met: [[/r 2d8]]</p>"
  - _id: wildLycanthr0005
    range: [5, 5]
    type: document
    name: "Weretiger"
    documentUuid: Compendium.holmes.monsters.Actor.weretiger0000000
    img: systems/holmes/icons/tiger-head--moon.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildLycanthr0006
    range: [6, 6]
    type: document
    name: "Werebear"
    documentUuid: Compendium.holmes.monsters.Actor.werebear00000000
    img: systems/holmes/icons/bear-head--moon.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
