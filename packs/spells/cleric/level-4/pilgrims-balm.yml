_id: pilgrimsBalm0000
name: Pilgrim's Balm
type: spell
img: systems/holmes/icons/health-potion.svg
folder: folderCleric4000
system:
  description: >-
    <p>A touch heals 3d6+3 hit points and gives sight back to the blinded.</p> <p>It is lost lore, in no rulebook, and
    all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 4
  mostTargets: 1
  range: 0
  duration: Instant
  lostLore: true
  powers:
    - { type: heal, dice: 3d6+3 }
    - { type: cure, status: blinded }
