_id: feint00000000000
name: Feint
type: script
scope: global
img: systems/holmes/icons/sword-clash.svg
command: return game.holmes.feint();
sort: 600
ownership: { default: 2 }
