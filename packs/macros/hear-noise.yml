_id: hearNoise0000000
name: Hear Noise
type: script
scope: global
img: systems/holmes/icons/human-ear.svg
command: 'return game.holmes.thiefSkill({ skill: "hearNoise" });'
sort: 3080
ownership: { default: 2 }
