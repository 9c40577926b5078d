_id: pickUpWeapon0000
name: Pick Up Weapon
type: script
scope: global
img: systems/holmes/icons/drop-weapon.svg
command: return game.holmes.pickUpWeapon();
sort: 1600
ownership: { default: 2 }
