_id: morale0000000000
name: Morale
type: script
scope: global
img: systems/holmes/icons/flying-flag.svg
command: return game.holmes.morale();
sort: 2500
ownership: { default: 2 }
