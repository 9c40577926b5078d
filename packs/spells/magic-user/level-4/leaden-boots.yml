_id: leadenBoots00000
name: Leaden Boots
type: spell
img: systems/holmes/icons/sticky-boot.svg
folder: folderMagic40000
system:
  description: >-
    <p>Target up to six creatures. Each saves against spells at -2 or is pinned by the weight of its own feet.</p> <p>It is lost
    lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: magic-user
  level: 4
  mostTargets: 6
  range: 120
  duration: 2d4 rounds
  lostLore: true
  powers:
    - { type: condition, status: pinned, save: spell, saveBonus: -2, duration: 2d4, unit: rounds }
