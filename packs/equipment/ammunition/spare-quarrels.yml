_id: spareQuarrels000
name: Spare Quarrels
type: gear
img: systems/holmes/icons/striking-arrows.svg
folder: folderAmmunition
system:
  description: <p>Thirty quarrels to refill a case.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 250
  quantity: 30
  bundle: 30
  powers:
    - { type: ammunition, fits: quarrel }
