_id: wererat000000000
name: Wererat
type: monster
img: systems/holmes/icons/rat--moon.svg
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
  morale: 8
  numberAppearing: 1d8
  notes: >-
    <p>A sly shape-changer of sewers and cellars.</p> <p>Wolfsbane drives it off.</p> <p>Its melee damage is this
    system's ruling. Not all of its other figures are confirmed.</p>
  source:
    citation: >-
      Holmes Basic D&D (1977); number appearing and morale from Old-School Essentials
    provenance: ruling
prototypeToken:
  name: Wererat
  texture:
    src: systems/holmes/icons/foes/rat--moon.svg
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
      description: >-
        <p>A man-type victim whom it leaves with half their hit points or fewer catches lycanthropy, and changes in
        2d12 days unless the disease is cured. The changed have its alignment, and as a curse its bite and its proof
        against ordinary weapons.</p> <p>The time is the 1974 game's. What the change gives, and its damage, length
        and weight class, are this system's ruling.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 1d4
      length: short
      weightClass: ordinary
      natural: true
      powers:
        - type: when
          hitPointsLeft: 50
          effects:
            - type: disease
              name: Lycanthropy
              only: man-type
              spares: lycanthrope
              duration: 2d12
              unit: days
              secret: true
              effects:
                - { type: realign, alignment: lawful-evil }
                - type: boon
                  curse: true
                  traits:
                    - { type: bite, dice: 1d4 }
                    - { type: resistance, hazard: common }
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
  - _id: humanForm0000000
    name: Human Form
    type: ability
    img: systems/holmes/icons/person.svg
    system:
      description: >-
        <p>It takes human shape, in which ordinary weapons harm it. It is a beast again once the enchantment is taken
        off.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: book
      mostTargets: 0
      powers:
        - type: boon
          traits:
            - { type: vulnerable, hazard: common }
