_id: makeshiftWeapon0
name: Makeshift Weapon
type: script
scope: global
img: systems/holmes/icons/broken-bottle.svg
command: return game.holmes.makeshift();
sort: 1500
ownership: { default: 2 }
