_id: quarrels00000000
name: Quarrels
type: gear
img: systems/holmes/icons/arrow-flights.svg
folder: folderAmmunition
system:
  description: <p>A case of thirty, for either crossbow. Each shot spends one.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 500
  quantity: 30
  bundle: 30
  powers:
    - { type: ammunition, fits: quarrel }
