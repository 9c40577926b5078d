_id: moveSilently0000
name: Move Silently
type: script
scope: global
img: systems/holmes/icons/footsteps.svg
command: 'return game.holmes.thiefSkill({ skill: "moveSilently" });'
sort: 3040
ownership: { default: 2 }
