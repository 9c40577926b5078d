_id: openLock00000000
name: Open Lock
type: script
scope: global
img: systems/holmes/icons/lockpicks.svg
command: 'return game.holmes.thiefSkill({ skill: "openLock" });'
sort: 3010
ownership: { default: 2 }
