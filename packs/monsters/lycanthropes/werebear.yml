_id: werebear00000000
name: Werebear
type: monster
img: systems/holmes/icons/bear-head.svg
folder: folderLycanthrop
system:
  hitDice: "6"
  hp: { value: 27, max: 27 }
  armorClass: 2
  move: 90
  kinds: { lycanthrope: true }
  alignment: chaotic-good
  treasureType: C
  specialAbilities: 2
  notes: >-
    <p>A solitary shape-changer, slow to anger and terrible when roused.</p> <p><strong>For the referee:</strong> its
    wounds can pass on the curse. Decide who catches it.</p> <p>Its alignment and melee damage are this system's
    ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
prototypeToken:
  name: Werebear
  texture:
    src: systems/holmes/icons/foes/bear-head.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: maul000000000000
    name: Maul
    type: weapon
    img: systems/holmes/icons/claw-slashes.svg
    system:
      description: <p>Its damage, length and weight class are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d8
      length: short
      weightClass: heavy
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
