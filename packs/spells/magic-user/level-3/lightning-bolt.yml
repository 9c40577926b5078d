_id: lightningBolt000
name: Lightning Bolt
type: spell
img: systems/holmes/icons/focused-lightning.svg
folder: folderMagic30000
system:
  description: >-
    <p>Does 1d6 lightning damage for each level of the caster, or half on a save against spells. Target everyone in a
    line 60 feet long and 5 wide.</p> <p>The book does not describe this spell, so its figures are this system's
    ruling.</p>
  source:
    citation: Holmes Basic D&D (1977), which names it only; figures from BLUEHOLME
    provenance: ruling
  list: magic-user
  level: 3
  range: 240
  duration: Instant
  powers:
    - { type: damage, dice: 1d6, perLevel: true, save: spell, element: lightning }
