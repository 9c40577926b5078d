_id: wanderingLevel03
name: Wandering Monsters, Level 3
img: systems/holmes/icons/footprint.svg
description: >-
  <p>After every third turn on dungeon level 3, roll a d6: on a 6, draw from this table. The turn tracker does both when
  this table is chosen on it.</p> <p>The check is the book's. The monsters and their numbers are this system's
  ruling.</p>
formula: 1d12
replacement: true
displayRoll: true
sort: 300
results:
  - _id: level3Result0001
    range: [1, 1]
    type: document
    name: Bugbear
    documentUuid: Compendium.holmes.monsters.Actor.bugbear000000000
    img: systems/holmes/icons/sasquatch.svg
    description: "<p>Number met: [[/r 1d4+1]]</p>"
  - _id: level3Result0002
    range: [2, 2]
    type: document
    name: Ogre
    documentUuid: Compendium.holmes.monsters.Actor.ogre000000000000
    img: systems/holmes/icons/ogre.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level3Result0003
    range: [3, 3]
    type: document
    name: Wight
    documentUuid: Compendium.holmes.monsters.Actor.wight00000000000
    img: systems/holmes/icons/raise-zombie.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level3Result0004
    range: [4, 4]
    type: document
    name: Wererat
    documentUuid: Compendium.holmes.monsters.Actor.wererat000000000
    img: systems/holmes/icons/rat--moon.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level3Result0005
    range: [5, 5]
    type: document
    name: Shadow
    documentUuid: Compendium.holmes.monsters.Actor.shadow0000000000
    img: systems/holmes/icons/shadow-follower.svg
    description: "<p>Number met: [[/r 1d4]]</p>"
  - _id: level3Result0006
    range: [6, 6]
    type: document
    name: Harpy
    documentUuid: Compendium.holmes.monsters.Actor.harpy00000000000
    img: systems/holmes/icons/harpy.svg
    description: "<p>Number met: [[/r 1d3]]</p>"
  - _id: level3Result0007
    range: [7, 7]
    type: document
    name: Doppleganger
    documentUuid: Compendium.holmes.monsters.Actor.doppleganger0000
    img: systems/holmes/icons/duality-mask.svg
    description: "<p>Number met: [[/r 1d2]]</p>"
  - _id: level3Result0008
    range: [8, 8]
    type: document
    name: Gargoyle
    documentUuid: Compendium.holmes.monsters.Actor.gargoyle00000000
    img: systems/holmes/icons/gargoyle.svg
    description: "<p>Number met: [[/r 1d2]]</p>"
  - _id: level3Result0009
    range: [9, 9]
    type: document
    name: Carrion Crawler
    documentUuid: Compendium.holmes.monsters.Actor.carrionCrawler00
    img: systems/holmes/icons/caterpillar.svg
    description: "<p>Number met: 1</p>"
  - _id: level3Result0010
    range: [10, 10]
    type: document
    name: Giant Spider
    documentUuid: Compendium.holmes.monsters.Actor.giantSpider00000
    img: systems/holmes/icons/angular-spider--spider-web.svg
    description: "<p>Number met: 1</p>"
  - _id: level3Result0011
    range: [11, 11]
    type: document
    name: Gray Ooze
    documentUuid: Compendium.holmes.monsters.Actor.grayOoze00000000
    img: systems/holmes/icons/transparent-slime.svg
    description: "<p>Number met: 1</p>"
  - _id: level3Result0012
    range: [12, 12]
    type: document
    name: Ochre Jelly
    documentUuid: Compendium.holmes.monsters.Actor.ochreJelly000000
    img: systems/holmes/icons/slime.svg
    description: "<p>Number met: 1</p>"
