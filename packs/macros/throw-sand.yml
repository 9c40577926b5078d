_id: throwSand0000000
name: Throw Sand
type: script
scope: global
img: systems/holmes/icons/dust-cloud.svg
command: return game.holmes.throwSand();
sort: 1100
ownership: { default: 2 }
