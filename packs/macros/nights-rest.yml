_id: nightsRest000000
name: Night's Rest
type: script
scope: global
img: systems/holmes/icons/night-sleep.svg
command: "return game.holmes.nightsRest();"
sort: 3400
ownership: { default: 2 }
