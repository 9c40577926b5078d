_id: passTurn00000000
name: Pass a Turn
type: script
scope: global
img: systems/holmes/icons/sundial.svg
command: "return game.holmes.passTime({ turns: 1 });"
sort: 1900
ownership: { default: 2 }
