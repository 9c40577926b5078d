_id: attack0000000000
name: Attack
type: script
scope: global
img: systems/holmes/icons/crossed-swords.svg
command: return game.holmes.attack();
sort: 700
ownership: { default: 2 }
