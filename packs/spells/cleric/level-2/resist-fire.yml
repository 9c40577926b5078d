_id: resistFire000000
name: Resist Fire
type: spell
img: systems/holmes/icons/fire-shield.svg
folder: folderCleric2000
system:
  description: >-
    <p>One creature saves at +2 against fire, and takes 1 less from each die of fire damage. The referee applies
    both.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures recalled
    provenance: unconfirmed
  list: cleric
  level: 2
  mostTargets: 1
  range: 30
  duration: 6 turns
  powers:
    - { type: boon, duration: "6", unit: turns }
