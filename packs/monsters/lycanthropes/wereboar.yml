_id: wereboar00000000
name: Wereboar
type: monster
img: systems/holmes/icons/boar.svg
folder: folderLycanthrop
system:
  hitDice: 4+1
  hp: { value: 19, max: 19 }
  armorClass: 4
  move: 120
  kinds: { lycanthrope: true }
  alignment: neutral
  treasureType: C
  specialAbilities: 2
  notes: >-
    <p>A shape-changer, ill-tempered in either form.</p> <p><strong>For the referee:</strong> its wounds can pass on
    the curse. Decide who catches it.</p> <p>Its alignment is this system's ruling. Not all of its other figures are
    confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
prototypeToken:
  name: Wereboar
  texture:
    src: systems/holmes/icons/foes/boar.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: tusks00000000000
    name: Tusks
    type: weapon
    img: systems/holmes/icons/boar-tusks.svg
    system:
      description: <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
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
