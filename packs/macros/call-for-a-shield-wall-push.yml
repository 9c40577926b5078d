_id: callShieldWall00
name: Call for a Shield Wall Push
type: script
scope: global
img: systems/holmes/icons/rally-the-troops.svg
command: "return game.holmes.shieldWallPush({ askForHelp: true });"
sort: 1300
ownership: { default: 2 }
