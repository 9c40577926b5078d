_id: giantRat00000000
name: Giant Rat
type: monster
img: systems/holmes/icons/rat.svg
folder: folderVermin0000
system:
  hitDice: 1/2
  hp: { value: 2, max: 2 }
  armorClass: 7
  move: 120
  alignment: neutral
  treasureType: C
  notes: >-
    <p>A filthy scavenger that comes in swarms.</p> <p><strong>For the referee:</strong> each bite has a 5% chance of
    carrying disease.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
prototypeToken:
  name: Giant Rat
  texture:
    src: systems/holmes/icons/foes/rat.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: bite000000000000
    name: Bite
    type: weapon
    img: systems/holmes/icons/fangs.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d3
      length: short
      weightClass: light
      natural: true
