_id: takeTheTour00000
name: Take the Tour
type: script
scope: global
img: systems/holmes/icons/footsteps.svg
command: "return game.holmes.startTour();"
sort: 30400
ownership: { default: 2 }
