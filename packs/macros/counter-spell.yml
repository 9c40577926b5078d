_id: counterSpell0000
name: Counter-Spell
type: script
scope: global
img: systems/holmes/icons/magic-shield.svg
command: return game.holmes.counterSpell();
sort: 1000
ownership: { default: 2 }
