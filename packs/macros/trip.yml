_id: trip000000000000
name: Trip
type: script
scope: global
img: systems/holmes/icons/foot-trip.svg
command: return game.holmes.trip();
sort: 200
ownership: { default: 2 }
