_id: randomCharacter0
name: Random Character
type: script
scope: global
img: systems/holmes/icons/rolling-dices.svg
command: "return game.holmes.randomCharacter({ level: 1 });"
sort: 3900
ownership: { default: 2 }
