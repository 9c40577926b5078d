_id: wildFlyers000000
name: "Wilderness Kind: Flyers"
img: systems/holmes/icons/pegasus.svg
description: >-
  <p>The terrains' tables lead here. The choice of monsters is this system's ruling. So are the numbers, most of which
  follow Old-School Essentials. Import this table and edit the copy to change what journeys meet.</p>
formula: 1d8
replacement: true
displayRoll: true
results:
  - _id: wildFlyers000001
    range: [1, 1]
    type: document
    name: "Pegasus"
    documentUuid: Compendium.holmes.monsters.Actor.pegasus000000000
    img: systems/holmes/icons/pegasus.svg
    description: "<p>Number met: [[/r 1d12]]</p>"
  - _id: wildFlyers000002
    range: [2, 2]
    type: document
    name: "Hippogriff"
    documentUuid: Compendium.holmes.monsters.Actor.hippogriff000000
    img: systems/holmes/icons/eagle-head--horseshoe.svg
    description: "<p>Number met: [[/r 2d8]]</p>"
  - _id: wildFlyers000003
    range: [3, 3]
    type: document
    name: "Griffon"
    documentUuid: Compendium.holmes.monsters.Actor.griffon000000000
    img: systems/holmes/icons/griffin-symbol.svg
    description: "<p>Number met: [[/r 2d8]]</p>"
  - _id: wildFlyers000004
    range: [4, 4]
    type: document
    name: "Harpy"
    documentUuid: Compendium.holmes.monsters.Actor.harpy00000000000
    img: systems/holmes/icons/harpy.svg
    description: "<p>Number met: [[/r 2d4]]</p>"
  - _id: wildFlyers000005
    range: [5, 5]
    type: document
    name: "Stirge"
    documentUuid: Compendium.holmes.monsters.Actor.stirge0000000000
    img: systems/holmes/icons/evil-bat.svg
    description: "<p>Number met: [[/r 3d12]]</p>"
  - _id: wildFlyers000006
    range: [6, 6]
    type: document
    name: "Gargoyle"
    documentUuid: Compendium.holmes.monsters.Actor.gargoyle00000000
    img: systems/holmes/icons/gargoyle.svg
    description: "<p>Number met: [[/r 2d4]]</p>"
  - _id: wildFlyers000007
    range: [7, 7]
    type: document
    name: "Manticore"
    documentUuid: Compendium.holmes.monsters.Actor.manticore0000000
    img: systems/holmes/icons/saber-toothed-cat-head--spiked-tail.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: wildFlyers000008
    range: [8, 8]
    type: document
    name: "Pixie"
    documentUuid: Compendium.holmes.monsters.Actor.pixie00000000000
    img: systems/holmes/icons/fairy.svg
    description: "<p>Number met: [[/r 10d4]]</p>"
