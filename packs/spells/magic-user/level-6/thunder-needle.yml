_id: thunderNeedle000
name: Thunder Needle
type: spell
img: systems/holmes/icons/lightning-helix.svg
folder: folderMagic60000
system:
  description: >-
    <p>A whole storm is drawn through one point. The caster rolls to hit one creature, as with a missile, and does
    1d10 lightning damage for each level, with no saving throw.</p> <p>It is lost lore, in no rulebook, and all its
    figures are this system's ruling.</p>
  source:
    citation: This system's own spell
    provenance: ruling
  list: magic-user
  level: 6
  mostTargets: 1
  range: 240
  duration: Instant
  lostLore: true
  powers:
    - { type: damage, dice: 1d10, perLevel: true, hitRoll: true, element: lightning }
