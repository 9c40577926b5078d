_id: wererat000000000
name: Wererat
type: monster
img: systems/holmes/icons/seated-mouse.svg
folder: folderLycanthrop
system:
  hitDice: "3"
  hp: { value: 13, max: 13 }
  armorClass: 7
  move: 120
  kinds: { lycanthrope: true }
  alignment: lawful-evil
  treasureType: C
  specialAbilities: 2
  notes: >-
    <p>A sly shape-changer of sewers and cellars.</p> <p><strong>For the referee:</strong> its wounds can pass on the
    curse. Decide who catches it.</p> <p>Its alignment and melee damage are this system's ruling. Not all of its other
    figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
prototypeToken:
  name: Wererat
  texture:
    src: systems/holmes/icons/foes/seated-mouse.svg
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
      description: <p>Its damage, length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d4
      length: short
      weightClass: ordinary
      natural: true
  - _id: onlySilverOrMagi
    name: Only Silver or Magic Harms It
    type: ability
    img: systems/holmes/icons/magic-shield.svg
    system:
      description: >-
        <p>Weapons that are neither silver nor magic do it no harm.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: resistance, hazard: common }
