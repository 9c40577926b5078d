_id: turnUndead000000
name: Turn Undead
type: script
scope: global
img: systems/holmes/icons/holy-symbol.svg
command: return game.holmes.turnUndead();
sort: 3000
ownership: { default: 2 }
