_id: wildGiants000000
name: "Wilderness Kind: Giants and Their Kin"
img: systems/holmes/icons/imp-laugh.svg
description: >-
  <p>The terrains' tables lead here. The choice of monsters is this system's ruling. So are the numbers, most of which
  follow Old-School Essentials. Import this table and edit the copy to change what journeys meet.</p>
formula: 1d12
replacement: true
displayRoll: true
results:
  - _id: wildGiants000001
    range: [1, 1]
    type: document
    name: "Kobold"
    documentUuid: Compendium.holmes.monsters.Actor.kobold0000000000
    img: systems/holmes/icons/imp-laugh.svg
    description: "<p>Number met: [[/r 6d10]]</p>"
  - _id: wildGiants000002
    range: [2, 2]
    type: document
    name: "Goblin"
    documentUuid: Compendium.holmes.monsters.Actor.goblin0000000000
    img: systems/holmes/icons/goblin-head.svg
    description: "<p>Number met: [[/r 6d10]]</p>"
  - _id: wildGiants000003
    range: [3, 3]
    type: document
    name: "Orc"
    documentUuid: Compendium.holmes.monsters.Actor.orc0000000000000
    img: systems/holmes/icons/orc-head.svg
    description: "<p>Number met: [[/r 10d6]]</p>"
  - _id: wildGiants000004
    range: [4, 4]
    type: document
    name: "Hobgoblin"
    documentUuid: Compendium.holmes.monsters.Actor.hobgoblin0000000
    img: systems/holmes/icons/horned-helm.svg
    description: "<p>Number met: [[/r 4d6]]</p>"
  - _id: wildGiants000005
    range: [5, 5]
    type: document
    name: "Gnoll"
    documentUuid: Compendium.holmes.monsters.Actor.gnoll00000000000
    img: systems/holmes/icons/hyena-head.svg
    description: "<p>Number met: [[/r 3d6]]</p>"
  - _id: wildGiants000006
    range: [6, 6]
    type: document
    name: "Bugbear"
    documentUuid: Compendium.holmes.monsters.Actor.bugbear000000000
    img: systems/holmes/icons/sasquatch.svg
    description: "<p>Number met: [[/r 5d4]]</p>"
  - _id: wildGiants000007
    range: [7, 7]
    type: document
    name: "Ogre"
    documentUuid: Compendium.holmes.monsters.Actor.ogre000000000000
    img: systems/holmes/icons/ogre.svg
    description: "<p>Number met: [[/r 2d6]]</p>"
  - _id: wildGiants000008
    range: [8, 8]
    type: document
    name: "Troll"
    documentUuid: Compendium.holmes.monsters.Actor.troll00000000000
    img: systems/holmes/icons/troll.svg
    description: "<p>Number met: [[/r 1d8]]</p>"
  - _id: wildGiants000009
    range: [9, 9]
    type: document
    name: "Hill Giant"
    documentUuid: Compendium.holmes.monsters.Actor.hillGiant0000000
    img: systems/holmes/icons/caveman.svg
    description: "<p>Number met: [[/r 2d4]]</p>"
  - _id: wildGiants000010
    range: [10, 10]
    type: document
    name: "Gnome"
    documentUuid: Compendium.holmes.monsters.Actor.gnome00000000000
    img: systems/holmes/icons/bad-gnome.svg
    description: "<p>Number met: [[/r 5d8]]</p>"
  - _id: wildGiants000011
    range: [11, 11]
    type: document
    name: "Dwarf"
    documentUuid: Compendium.holmes.monsters.Actor.dwarf00000000000
    img: systems/holmes/icons/miner.svg
    description: "<p>Number met: [[/r 5d8]]</p>"
  - _id: wildGiants000012
    range: [12, 12]
    type: document
    name: "Elf"
    documentUuid: Compendium.holmes.monsters.Actor.elf0000000000000
    img: systems/holmes/icons/elf-helmet.svg
    description: "<p>Number met: [[/r 2d12]]</p>"
