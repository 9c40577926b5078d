_id: bendTheKnee00000
name: Bend the Knee
type: spell
img: systems/holmes/icons/kneeling.svg
folder: folderCleric4000
system:
  description: >-
    <p>Target up to eight creatures. Each saves against spells at -2 or is thrown prone.</p> <p>It is lost lore, in no rulebook, and
    all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 4
  mostTargets: 8
  range: 60
  duration: Instant
  lostLore: true
  powers:
    - { type: condition, status: prone, save: spell, saveBonus: -2 }
