_id: rest000000000000
name: Rest
type: script
scope: global
img: systems/holmes/icons/campfire.svg
command: return game.holmes.rest();
sort: 1700
ownership: { default: 2 }
