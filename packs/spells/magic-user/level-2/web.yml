_id: web0000000000000
name: Web
type: spell
img: systems/holmes/icons/spider-web.svg
folder: folderMagic20000
system:
  description: >-
    <p>Sticky strands fill a space 10 by 10 by 20 feet. Target those inside: they are pinned for the 2d4 turns that a
    man needs to tear free.</p> <p>The referee frees a giant after 2 rounds, and anyone whose strands are burned
    away.</p>
    <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures from BLUEHOLME and recalled
    provenance: unconfirmed
  list: magic-user
  level: 2
  range: 10
  duration: 48 turns
  powers:
    - { type: condition, status: pinned, duration: 2d4, unit: turns }
