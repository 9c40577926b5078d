_id: removeTrap000000
name: Remove Trap
type: script
scope: global
img: systems/holmes/icons/wolf-trap.svg
command: 'return game.holmes.thiefSkill({ skill: "removeTrap" });'
sort: 3020
ownership: { default: 2 }
