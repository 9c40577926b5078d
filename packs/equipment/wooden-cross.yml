_id: woodenCross00000
name: Wooden Cross
type: gear
img: systems/holmes/icons/gothic-cross.svg
system:
  description: <p>A plain holy symbol.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: unconfirmed
  price: 100
