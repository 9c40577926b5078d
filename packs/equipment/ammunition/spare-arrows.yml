_id: spareArrows00000
name: Spare Arrows
type: gear
img: systems/holmes/icons/arrow-cluster.svg
folder: folderAmmunition
system:
  description: <p>Twenty arrows to refill a quiver.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 250
  quantity: 20
  bundle: 20
  powers:
    - { type: ammunition, fits: arrow }
