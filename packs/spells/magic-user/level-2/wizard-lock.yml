_id: wizardLock000000
name: Wizard Lock
type: spell
img: systems/holmes/icons/locked-door.svg
folder: folderMagic20000
system:
  description: >-
    <p>Locks a door or a lid for good. A knock spell, or a magic-user 3 levels above the caster, gets past it. The
    referee locks it.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures from BLUEHOLME and recalled
    provenance: unconfirmed
  list: magic-user
  level: 2
  range: 10
  duration: Permanent
