_id: callForShove0000
name: Call for a Shove
type: script
scope: global
img: systems/holmes/icons/shouting.svg
command: "return game.holmes.shove({ askForHelp: true });"
sort: 400
ownership: { default: 2 }
