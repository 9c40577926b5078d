_id: wrestle000000000
name: Wrestle
type: script
scope: global
img: systems/holmes/icons/grab.svg
command: return game.holmes.wrestle();
sort: 500
ownership: { default: 2 }
