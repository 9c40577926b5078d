_id: detectMagic00000
name: Detect Magic
type: spell
img: systems/holmes/icons/magic-swirl.svg
system:
  description: <p>The caster senses what is enchanted within range. The referee says what is found.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: book
  range: 60
  duration: 2 turns
