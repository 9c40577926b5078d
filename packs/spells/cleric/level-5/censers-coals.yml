_id: censersCoals0000
name: Censer's Coals
type: spell
img: systems/holmes/icons/fire-bowl.svg
folder: folderCleric5000
system:
  description: >-
    <p>Embers from an unseen altar do 1d4 fire damage for each level of the caster, or half on a save against spells.
    Target any foes within 20 feet of one spot; they never burn a friend.</p> <p>It is lost lore, in no rulebook, and
    all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: cleric
  level: 5
  range: 60
  duration: Instant
  lostLore: true
  powers:
    - { type: damage, dice: 1d4, perLevel: true, save: spell, element: fire }
