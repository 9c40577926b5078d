_id: throwSalt0000000
name: Throw Salt
type: script
scope: global
img: systems/holmes/icons/salt-shaker.svg
command: return game.holmes.throwSalt();
sort: 100
ownership: { default: 2 }
