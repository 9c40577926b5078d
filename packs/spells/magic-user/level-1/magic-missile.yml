_id: magicMissile0000
name: Magic Missile
type: spell
img: systems/holmes/icons/energy-arrow.svg
folder: folderMagic10000
system:
  description: >-
    <p>A conjured arrow does 1d6+1 damage to one target. The caster must roll to hit, as with a long bow.</p>
    <p>Its range and damage are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures recalled
    provenance: unconfirmed
  list: magic-user
  level: 1
  mostTargets: 1
  range: 150
  duration: Instant
  powers:
    - { type: damage, dice: 1d6+1, hitRoll: true }
