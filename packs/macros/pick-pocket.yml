_id: pickPocket000000
name: Pick Pocket
type: script
scope: global
img: systems/holmes/icons/snatch.svg
command: 'return game.holmes.thiefSkill({ skill: "pickPocket" });'
sort: 3030
ownership: { default: 2 }
