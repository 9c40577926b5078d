_id: mummy00000000000
name: Mummy
type: monster
img: systems/holmes/icons/mummy-head.svg
folder: folderUndead0000
system:
  hitDice: 5+1
  hp: { value: 23, max: 23 }
  armorClass: 3
  move: 60
  alignment: lawful-evil
  treasureType: D
  specialAbilities: 2
  undead: mummy
  notes: >-
    <p>A wrapped and dried tomb guardian. It burns well.</p> <p><strong>For the referee:</strong> note who has the
    rot, and slow their healing until it is cured.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
prototypeToken:
  name: Mummy
  texture:
    src: systems/holmes/icons/foes/mummy-head.svg
  lockRotation: true
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1: { attribute: hp }
items:
  - _id: slam000000000000
    name: Slam
    type: weapon
    img: systems/holmes/icons/fist.svg
    system:
      description: >-
        <p>The wound rots.</p> <p>Its length and weight class are this system's ruling. The rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d12
      length: short
      weightClass: ordinary
      natural: true
  - _id: hardToHarm000000
    name: Hard to Harm
    type: ability
    img: systems/holmes/icons/magic-shield.svg
    system:
      description: <p>Only magic weapons harm it, and they do half damage.</p> <p>This is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: unconfirmed
      powers:
        - { type: resistance, hazard: mundane }
        - { type: resistance, hazard: weapons, half: true }
