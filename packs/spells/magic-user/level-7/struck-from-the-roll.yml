_id: struckFromTheRol
name: Struck from the Roll
type: spell
img: systems/holmes/icons/quill-ink.svg
folder: folderMagic70000
system:
  description: >-
    <p>The caster writes down one creature and rules a line through it. It saves against spells at -4 or dies.</p>
    <p>It is lost lore, in no rulebook, and all its figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: magic-user
  level: 7
  mostTargets: 1
  range: 120
  duration: Instant
  lostLore: true
  powers:
    - { type: slay, poison: false, save: spell, saveBonus: -4 }
