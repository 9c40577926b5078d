_id: web0000000000000
name: Web
type: spell
img: systems/holmes/icons/spider-web.svg
system:
  description: >-
    <p>Sticky strands fill a space 10 by 10 by 20 feet. A man tears free in 2d4 turns and a giant in 2 rounds, and
    fire burns them away. The referee says who is caught.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  level: 2
  range: 10
  duration: 48 turns
