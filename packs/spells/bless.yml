_id: bless00000000000
name: Bless
type: spell
img: systems/holmes/icons/prayer.svg
system:
  description: >-
    <p>Cast before a fight, it gives allies +1 to attack and to morale. The referee applies the bonus.</p> <p>Its
    figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  list: cleric
  level: 2
  range: 60
  duration: 6 turns
