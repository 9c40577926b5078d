_id: sleep00000000000
name: Sleep
type: spell
img: systems/holmes/icons/night-sleep.svg
system:
  description: >-
    <p>Puts creatures to sleep with no saving throw: 2d8 of up to 1+1 hit dice, 2d6 of up to 2+1, 1d6 of up to 3+1,
    or one of up to 4+1.</p> <p>Every target falls asleep, so settle with the referee who is affected before you
    cast.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  range: 240
  duration: 4d4 turns
  powers:
    - { type: condition, status: asleep, duration: 4d4, unit: turns }
