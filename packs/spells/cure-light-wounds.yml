_id: cureLightWounds0
name: Cure Light Wounds
type: spell
img: systems/holmes/icons/healing.svg
system:
  description: <p>A touch heals 1d6+1 hit points. It does nothing for the dead.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: book
  list: cleric
  duration: Instant
  powers:
    - { type: heal, dice: 1d6+1 }
