_id: saltZombie000000
name: Salt the Zombie
type: script
scope: global
img: systems/holmes/icons/shambling-zombie.svg
command: return game.holmes.saltZombie();
sort: 2400
ownership: { default: 2 }
