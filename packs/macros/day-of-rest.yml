_id: dayOfRest0000000
name: Day of Rest
type: script
scope: global
img: systems/holmes/icons/bed.svg
command: "return game.holmes.nightsRest({ days: 1 });"
sort: 3410
ownership: { default: 2 }
