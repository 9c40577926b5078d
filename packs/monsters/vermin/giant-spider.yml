_id: giantSpider00000
name: Giant Spider
type: monster
img: systems/holmes/icons/angular-spider.svg
folder: folderVermin0000
system:
  hitDice: 4+4
  hp: { value: 22, max: 22 }
  armorClass: 4
  move: 30
  alignment: chaotic-evil
  treasureType: C
  specialAbilities: 2
  notes: >-
    <p>A cunning spinner that waits above its web.</p> <p><strong>For the referee:</strong> whoever blunders into its
    web is stuck until cut or burned free.</p> <p>Not all of its figures are confirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
prototypeToken:
  name: Giant Spider
  texture:
    src: systems/holmes/icons/foes/angular-spider.svg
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
        <p>The victim saves against poison or dies.</p> <p>Its length and weight class are this system's ruling. The
        rest is unconfirmed.</p>
      source:
        citation: Holmes Basic D&D (1977)
        provenance: ruling
      carried: held
      damage: 2d4
      length: short
      weightClass: ordinary
      natural: true
      powers:
        - { type: slay, poison: true, save: poison }
