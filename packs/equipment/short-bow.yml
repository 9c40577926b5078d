_id: shortBow00000000
name: Short Bow
type: weapon
img: systems/holmes/icons/bow-arrow.svg
system:
  description: >-
    <p>Shoots at +1 to 50 feet, with no modifier to 100 and at -1 to 150. Mark off arrows yourself.</p> <p>Its price
    and ranges are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  price: 1250
  melee: false
  range: { short: 50, medium: 100, long: 150 }
