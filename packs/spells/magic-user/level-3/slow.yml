_id: slow000000000000
name: Slow
type: spell
img: systems/holmes/icons/snail.svg
folder: folderMagic30000
system:
  description: >-
    <p>Up to 24 creatures each save against spells or are marked as enchanted. While the mark lasts, the referee
    halves their moves and attacks.</p> <p>The book does not describe this spell, so its figures are this system's
    ruling.</p>
  source:
    citation: Holmes Basic D&D (1977), which names it only
    provenance: ruling
  list: magic-user
  level: 3
  mostTargets: 24
  range: 240
  duration: 3 turns
  powers:
    - { type: condition, status: enchanted, save: spell, duration: "3", unit: turns }
