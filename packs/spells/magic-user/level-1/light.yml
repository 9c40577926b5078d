_id: light00000000000
name: Light
type: spell
img: systems/holmes/icons/candle-light.svg
folder: folderMagic10000
system:
  description: >-
    <p>Lights a circle 30 feet across. The referee places the light.</p> <p>Its duration is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); duration recalled
    provenance: unconfirmed
  list: magic-user
  level: 1
  mostTargets: 0
  range: 120
  duration: 6 turns, plus 1 a level
  powers:
    - { type: boon, duration: "6", unit: turns, plusLevel: true }
