_id: wildDragons00000
name: "Wilderness Kind: Dragons and Their Kin"
img: systems/holmes/icons/wyvern.svg
description: >-
  <p>The terrains' tables lead here. The choice of monsters is this system's ruling. So are the numbers, most of which
  follow Old-School Essentials. Import this table and edit the copy to change what journeys meet.</p>
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: wildDragons00001
    range: [1, 1]
    type: document
    name: "White Dragon"
    documentUuid: Compendium.holmes.monsters.Actor.whiteDragon00000
    img: systems/holmes/icons/wyvern--snowflake-1.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildDragons00002
    range: [2, 2]
    type: document
    name: "Black Dragon"
    documentUuid: Compendium.holmes.monsters.Actor.blackDragon00000
    img: systems/holmes/icons/spiked-dragon-head--drop.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildDragons00003
    range: [3, 3]
    type: document
    name: "Brass Dragon"
    documentUuid: Compendium.holmes.monsters.Actor.brassDragon00000
    img: systems/holmes/icons/drakkar-dragon--night-sleep.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildDragons00004
    range: [4, 4]
    type: document
    name: "Red Dragon"
    documentUuid: Compendium.holmes.monsters.Actor.redDragon0000000
    img: systems/holmes/icons/dragon-head--flame.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildDragons00005
    range: [5, 5]
    type: document
    name: "Basilisk"
    documentUuid: Compendium.holmes.monsters.Actor.basilisk00000000
    img: systems/holmes/icons/horned-reptile.svg
    description: "<p>Number met: [[/r 1d6]]</p>"
  - _id: wildDragons00006
    range: [6, 6]
    type: document
    name: "Cockatrice"
    documentUuid: Compendium.holmes.monsters.Actor.cockatrice000000
    img: systems/holmes/icons/rooster.svg
    description: "<p>Number met: [[/r 1d8]]</p>"
  - _id: wildDragons00007
    range: [7, 7]
    type: document
    name: "Chimera"
    documentUuid: Compendium.holmes.monsters.Actor.chimera000000000
    img: systems/holmes/icons/lion--ram-profile.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildDragons00008
    range: [8, 8]
    type: document
    name: "Hydra"
    documentUuid: Compendium.holmes.monsters.Actor.hydra00000000000
    img: systems/holmes/icons/hydra.svg
    description: "<p>Number met: 1</p>"
