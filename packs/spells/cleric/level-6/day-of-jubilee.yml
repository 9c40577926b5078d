_id: dayOfJubilee0000
name: Day of Jubilee
type: spell
img: systems/holmes/icons/dove.svg
folder: folderCleric6000
system:
  description: >-
    <p>Up to eight creatures are each healed 4d6+4 hit points, and freed from blindness, paralysis and charm.</p>
    <p>It is lost lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 6
  mostTargets: 8
  range: 30
  duration: Instant
  lostLore: true
  powers:
    - { type: heal, dice: 4d6+4 }
    - { type: cure, status: blinded }
    - { type: cure, status: paralysed }
    - { type: cure, status: charmed }
