_id: hide000000000000
name: Hide in Shadows
type: script
scope: global
img: systems/holmes/icons/hidden.svg
command: 'return game.holmes.thiefSkill({ skill: "hide" });'
sort: 3050
ownership: { default: 2 }
