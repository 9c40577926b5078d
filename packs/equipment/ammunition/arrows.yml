_id: arrows0000000000
name: Arrows
type: gear
img: systems/holmes/icons/quiver.svg
folder: folderAmmunition
system:
  description: <p>A quiver of twenty, for any bow. Each shot spends one.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 500
  quantity: 20
  bundle: 20
  powers:
    - { type: ammunition, fits: arrow }
