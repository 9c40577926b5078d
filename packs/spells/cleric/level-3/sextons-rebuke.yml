_id: sextonsRebuke000
name: Sexton's Rebuke
type: spell
img: systems/holmes/icons/spade.svg
folder: folderCleric3000
system:
  description: >-
    <p>Target up to six of the undead. Each saves against spells or is pinned by the pull of its grave.</p> <p>It is lost lore, in
    no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 3
  mostTargets: 6
  range: 60
  duration: 2d4 rounds
  lostLore: true
  powers:
    - { type: condition, status: pinned, save: spell, only: undead, duration: 2d4, unit: rounds }
