_id: weretiger0000000
name: Weretiger
type: monster
img: systems/holmes/icons/tiger-head.svg
folder: folderLycanthrop
system:
  hitDice: "5"
  hp: { value: 22, max: 22 }
  armorClass: 3
  move: 120
  kinds: { lycanthrope: true }
  alignment: neutral
  treasureType: C
  specialAbilities: 2
  notes: >-
    <p>A patient shape-changer that stalks alone.</p> <p><strong>For the referee:</strong> its wounds can pass on the
    curse. Decide who catches it.</p> <p>Its alignment and melee damage are this system's ruling. Not all of its other
    figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
prototypeToken:
  name: Weretiger
  texture:
    src: systems/holmes/icons/foes/tiger-head.svg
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
      damage: 2d6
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
