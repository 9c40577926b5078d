_id: lastCandle000000
name: Last Candle
type: spell
img: systems/holmes/icons/candle-skull.svg
folder: folderCleric6000
system:
  description: >-
    <p>The caster names one creature and pinches out a flame. It saves against death ray at -2 or dies.</p> <p>It is
    lost lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 6
  mostTargets: 1
  range: 60
  duration: Instant
  lostLore: true
  powers:
    - { type: slay, poison: false, save: poison, saveBonus: -2 }
