_id: passRound0000000
name: Pass a Round
type: script
scope: global
img: systems/holmes/icons/stopwatch.svg
command: "return game.holmes.passTime({ rounds: 1 });"
sort: 1800
ownership: { default: 2 }
