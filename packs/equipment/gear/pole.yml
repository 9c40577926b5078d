_id: pole000000000000
name: Pole
type: gear
img: systems/holmes/icons/bo.svg
folder: folderGear000000
system:
  description: >-
    <p>Ten feet of wood, for prodding what you would rather not touch.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 50
