_id: levelUp000000000
name: Level Up
type: script
scope: global
img: systems/holmes/icons/upgrade.svg
command: return game.holmes.levelUp();
sort: 3100
ownership: { default: 2 }
