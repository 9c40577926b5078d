_id: standUp000000000
name: Stand Up
type: script
scope: global
img: systems/holmes/icons/person.svg
command: return game.holmes.standUp();
sort: 800
ownership: { default: 2 }
