_id: dagger0000000000
name: Dagger
type: weapon
img: systems/holmes/icons/plain-dagger.svg
system:
  description: >-
    <p>The one weapon a magic-user may use. It is thrown when the target is out of reach.</p> <p>Its length is this
    system's ruling, and its price and ranges are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
  price: 150
  range: { short: 10, medium: 20, long: 30 }
  length: short
