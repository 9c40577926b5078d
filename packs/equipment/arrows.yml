_id: arrows0000000000
name: Arrows
type: gear
img: systems/holmes/icons/quiver.svg
system:
  description: >-
    <p>A quiver of twenty. Mark them off as they are shot.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  quantity: 20
  bundle: 20
  price: 500
