_id: sculptorsShortcu
name: Sculptor's Shortcut
type: spell
img: systems/holmes/icons/stone-bust.svg
folder: folderMagic60000
system:
  description: >-
    <p>Target up to three creatures. Each saves against being turned to stone or stands as a statue until the spell
    ends.</p> <p>It is lost lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: magic-user
  level: 6
  mostTargets: 3
  range: 60
  duration: 2d6 turns
  lostLore: true
  powers:
    - { type: condition, status: petrified, save: stone, duration: 2d6, unit: turns }
