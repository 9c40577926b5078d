_id: shieldWallPush00
name: Shield Wall Push
type: script
scope: global
img: systems/holmes/icons/shield-bash.svg
command: return game.holmes.shieldWallPush();
sort: 1200
ownership: { default: 2 }
