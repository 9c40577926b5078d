_id: surprise00000000
name: Surprise
type: script
scope: global
img: systems/holmes/icons/surprised.svg
command: return game.holmes.surprise();
sort: 2700
ownership: { default: 2 }
