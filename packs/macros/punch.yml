_id: punch00000000000
name: Punch
type: script
scope: global
img: systems/holmes/icons/punch.svg
command: return game.holmes.punch();
sort: 1400
ownership: { default: 2 }
