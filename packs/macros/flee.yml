_id: flee000000000000
name: Flee
type: script
scope: global
img: systems/holmes/icons/run.svg
command: return game.holmes.flee();
sort: 2100
ownership: { default: 2 }
