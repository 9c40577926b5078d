_id: parry00000000000
name: Parry
type: script
scope: global
img: systems/holmes/icons/sword-break.svg
command: return game.holmes.parry();
sort: 2000
ownership: { default: 2 }
