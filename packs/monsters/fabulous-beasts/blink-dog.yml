_id: blinkDog00000000
name: Blink Dog
type: monster
img: systems/holmes/icons/sitting-dog--sparkles.svg
folder: folderFabulous00
system:
  hitDice: "4"
  hp: { value: 18, max: 18 }
  armorClass: 5
  move: 120
  alignment: lawful-good
  treasureType: C
  specialAbilities: 1
  morale: 6
  numberAppearing: 1d6
  notes: >-
    <p>A clever pack dog that vanishes and reappears a few paces away.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: unconfirmed
prototypeToken:
  name: Blink Dog
  texture:
    src: systems/holmes/icons/tokens/sitting-dog--sparkles.svg
  lockRotation: true
  disposition: 0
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
      damage: 1d6
      length: short
      weightClass: ordinary
      natural: true
  - _id: blink00000000000
    name: Blink
    type: ability
    img: systems/holmes/icons/teleport.svg
    system:
      description: >-
        <p>It vanishes, and reappears up to 40 feet away.</p> <p>The distance is this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      mostTargets: 0
      powers:
        - { type: teleport, farthest: 40 }
