_id: sharedLoaf000000
name: Shared Loaf
type: spell
img: systems/holmes/icons/sliced-bread.svg
folder: folderCleric3000
system:
  description: >-
    <p>The caster breaks bread with up to six creatures, and each is healed 1d6+1 hit points.</p> <p>It is lost lore,
    in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 3
  mostTargets: 6
  range: 10
  duration: Instant
  lostLore: true
  powers:
    - { type: heal, dice: 1d6+1 }
