_id: matinsBell000000
name: Matins Bell
type: spell
img: systems/holmes/icons/ringing-bell.svg
folder: folderCleric3000
system:
  description: >-
    <p>A bell rings from nowhere. Every target wakes, and is freed from paralysis and from charm.</p> <p>It is lost
    lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 3
  range: 30
  duration: Instant
  lostLore: true
  powers:
    - { type: cure, status: asleep }
    - { type: cure, status: paralysed }
    - { type: cure, status: charmed }
