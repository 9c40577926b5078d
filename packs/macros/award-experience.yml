_id: awardExperience0
name: Award Experience
type: script
scope: global
img: systems/holmes/icons/laurels-trophy.svg
command: return game.holmes.awardExperience();
sort: 3090
ownership: { default: 2 }
