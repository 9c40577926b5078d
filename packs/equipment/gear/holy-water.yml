_id: holyWater0000000
name: Holy Water
type: gear
img: systems/holmes/icons/holy-water.svg
folder: folderGear000000
system:
  description: >-
    <p>One vial. Thrown on the undead, it does 1d8 damage, and 2d8 the next round. It harms nobody else.</p> <p>These
    figures and its price are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules
    provenance: unconfirmed
  price: 1250
  powers:
    - { type: splash, dice: 1d8, nextRound: 2d8, needsFlame: false, only: undead }
