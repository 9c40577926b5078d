_id: throwFlask000000
name: Throw Flask
type: script
scope: global
img: systems/holmes/icons/molotov.svg
command: return game.holmes.throwFlask();
sort: 2200
ownership: { default: 2 }
