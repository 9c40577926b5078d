_id: holdAction000000
name: Hold Action
type: script
scope: global
img: systems/holmes/icons/hourglass.svg
command: return game.holmes.holdAction();
sort: 900
ownership: { default: 2 }
