_id: climb00000000000
name: Climb Sheer Surfaces
type: script
scope: global
img: systems/holmes/icons/mountain-climbing.svg
command: 'return game.holmes.thiefSkill({ skill: "climb" });'
sort: 3060
ownership: { default: 2 }
