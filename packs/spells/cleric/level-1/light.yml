_id: lightCleric00000
name: Light
type: spell
img: systems/holmes/icons/candlebright.svg
folder: folderCleric1000
system:
  description: >-
    <p>Lights a circle 30 feet across. The referee places the light.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures from BLUEHOLME and recalled
    provenance: unconfirmed
  list: cleric
  level: 1
  mostTargets: 0
  range: 120
  duration: 12 turns
  powers:
    - { type: boon, duration: "12", unit: turns }
