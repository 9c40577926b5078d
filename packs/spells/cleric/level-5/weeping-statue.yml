_id: weepingStatue000
name: Weeping Statue
type: spell
img: systems/holmes/icons/tear-tracks.svg
folder: folderCleric5000
system:
  description: >-
    <p>A creature that was turned to stone sheds a tear and is flesh again, healed of 2d6 hit points.</p> <p>It is
    lost lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 5
  mostTargets: 1
  range: 0
  duration: Instant
  lostLore: true
  powers:
    - { type: cure, status: petrified }
    - { type: heal, dice: 2d6 }
