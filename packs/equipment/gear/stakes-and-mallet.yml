_id: stakesAndMallet0
name: Stakes and Mallet
type: gear
img: systems/holmes/icons/stake-hammer.svg
folder: folderGear000000
system:
  description: >-
    <p>Three wooden stakes and the means to drive them into a vampire.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 150
