_id: werewolf00000000
name: Werewolf
type: monster
img: systems/holmes/icons/werewolf.svg
folder: folderLycanthrop
system:
  hitDice: "4"
  hp: { value: 18, max: 18 }
  armorClass: 5
  move: 150
  kinds: { lycanthrope: true }
  alignment: chaotic-evil
  treasureType: C
  specialAbilities: 2
  notes: >-
    <p>A person by day and a wolf by night. It hunts in packs.</p> <p><strong>For the referee:</strong> its wounds can
    pass on the curse. Decide who catches it.</p> <p>Its alignment is this system's ruling. Not all of its other
    figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
prototypeToken:
  name: Werewolf
  texture:
    src: systems/holmes/icons/foes/werewolf.svg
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
      damage: 2d4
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
