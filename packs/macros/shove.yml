_id: shove00000000000
name: Shove
type: script
scope: global
img: systems/holmes/icons/push.svg
command: return game.holmes.shove();
sort: 300
ownership: { default: 2 }
