_id: giantsLullaby000
name: Giant's Lullaby
type: spell
img: systems/holmes/icons/sleepy.svg
folder: folderMagic60000
system:
  description: >-
    <p>Target up to four creatures of any size. Each saves against spells at -2 or falls asleep. The undead pay it no
    heed.</p> <p>It is lost lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: magic-user
  level: 6
  mostTargets: 4
  range: 240
  duration: 4d4 turns
  lostLore: true
  powers:
    - type: condition
      status: asleep
      save: spell
      saveBonus: -2
      spares: undead
      duration: 4d4
      unit: turns
