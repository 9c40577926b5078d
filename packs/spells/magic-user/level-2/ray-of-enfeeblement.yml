_id: rayOfEnfeeblemen
name: Ray of Enfeeblement
type: spell
img: systems/holmes/icons/sinusoidal-beam.svg
folder: folderMagic20000
system:
  description: >-
    <p>One creature saves against spells or is marked as enchanted. While the mark lasts, the referee takes 4 from its
    Strength and a quarter from the damage it does.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures at second hand
    provenance: unconfirmed
  list: magic-user
  level: 2
  mostTargets: 1
  range: 30
  duration: 1 round a level
  powers:
    - { type: condition, status: enchanted, save: spell, duration: "1", unit: rounds, perLevel: true }
