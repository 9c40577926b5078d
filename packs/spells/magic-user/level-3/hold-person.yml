_id: holdPerson000000
name: Hold Person
type: spell
img: systems/holmes/icons/frozen-body.svg
folder: folderMagic30000
system:
  description: >-
    <p>Target up to four man-type creatures. Each saves against spells or is paralysed.</p> <p>The book does not
    describe the magic-user's version, so its figures are this system's ruling.</p>
  source:
    citation: Holmes Basic D&D (1977), which names it only; figures from BLUEHOLME
    provenance: ruling
  list: magic-user
  level: 3
  mostTargets: 4
  range: 120
  duration: 2 turns a level
  powers:
    - type: condition
      status: paralysed
      save: spell
      only: man-type
      duration: "2"
      unit: turns
      perLevel: true
