_id: readLanguages000
name: Read Languages
type: script
scope: global
img: systems/holmes/icons/scroll-unfurled.svg
command: 'return game.holmes.thiefSkill({ skill: "readLanguages" });'
sort: 3070
ownership: { default: 2 }
