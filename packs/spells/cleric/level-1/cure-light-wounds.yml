_id: cureLightWounds0
name: Cure Light Wounds
type: spell
img: systems/holmes/icons/healing.svg
folder: folderCleric1000
system:
  description: <p>A touch heals 1d6+1 hit points. It does nothing for the dead.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: book
  list: cleric
  level: 1
  mostTargets: 1
  range: 0
  duration: Instant
  powers:
    - { type: heal, dice: 1d6+1 }
